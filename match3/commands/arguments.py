"""Reads a command's arguments as people type them."""

import re
from typing import Any

from match3.course.lesson import number_of
from match3.course.loader import COURSE
from match3.text import Texts


class Refused(ValueError):
    """The command cannot be carried out, for the reason given."""


def parse_steps(typed: str, texts: Texts) -> list[int]:
    """Step numbers as people type them: "10", "9 - 11", "1, 3, 9..11", and "b1-b3" for the basics."""
    steps, order = set[int](), list(COURSE.folders)
    for piece in re.split(r"[,;\s]+", re.sub(r"\s*(?:[-–—:]|\.\.)\s*", "-", typed).strip(" ,;.")):
        found = re.fullmatch(r"([bB][0-9]|0*[0-9]{1,2})(?:-([bB][0-9]|0*[0-9]{1,2}))?", piece[:12])
        ends = [number_of(found[1]), number_of(found[2] or found[1])] if found else [-1]
        span = order[order.index(ends[0]) : order.index(ends[1]) + 1] if set(ends) <= set(order) else []
        if not span:
            raise Refused(texts("cli.bad_steps", typed=typed, last=max(COURSE.numbers)))
        steps.update(span)
    return sorted(steps, key=order.index)


def whole_number(typed: str) -> Any:
    """What is no number stays text, to be refused with the limits."""
    return int(found[1]) if (found := re.fullmatch(r"\s*\+?([0-9]{1,9})\.?\s*", typed)) else typed
