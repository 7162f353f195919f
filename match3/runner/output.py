"""Sends what code prints to the budget that it runs under. With no budget, nothing changes."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any

from match3.runner.budget import current

MOST_PRINTED = 2000


class AskedForInput(Exception):
    """`input()` would wait for ever, for nobody types during a check or a move."""


class KeptOutput:
    """Shows nothing, and keeps the beginning as text. Each method stands in for the `original` of its name."""

    def __init__(self) -> None:
        self.text = ""

    def write(self, original: Any, text: str) -> int:
        if (room := MOST_PRINTED - len(self.text)) >= 0:
            self.text += text if len(text) <= room else f"{text[:room]}\n..."
        return len(text)

    def publish(self, original: Any, data: dict[str, Any], *arguments: Any, **options: Any) -> None:
        self.write(None, f"{data.get('text/plain', '')}\n")

    def flush(self, original: Any) -> None:
        """Nothing was sent."""

    def clear_output(self, original: Any, wait: bool = False) -> None:
        """What is on the page is not this code's to clear."""

    def input(self, original: Any, *arguments: Any, **options: Any) -> str:
        raise AskedForInput("input()")

    getpass = input


def divert(owner: object, name: str) -> None:
    """Have the method of this name in the current budget's `output`, if there is one, take calls of `owner.name`."""
    original: Callable[..., Any] | None = getattr(owner, name, None)
    if original is None or getattr(original, "diverts", None) is not None:
        return

    @wraps(original, updated=())
    def diverted(*arguments: Any, **options: Any) -> Any:
        __tracebackhide__ = True
        if stand_in := getattr(current().output, name, None):
            return stand_in(original, *arguments, **options)
        return original(*arguments, **options)

    diverted.__dict__["diverts"] = name
    with suppress(AttributeError):
        setattr(owner, name, diverted)


def divert_streams() -> None:
    """The streams themselves stay, since logging holds on to the one that it first saw."""
    for stream in (sys.stdout, sys.stderr):
        if not hasattr(getattr(stream, "write", None), "diverts"):
            divert(stream, "write")
            divert(stream, "flush")


def open_figures() -> list[int]:
    pyplot = sys.modules.get("matplotlib.pyplot")
    return pyplot.get_fignums() if pyplot and hasattr(pyplot, "get_fignums") else []


def close_figures(keep: list[int]) -> None:
    """A notebook would draw every open figure when the cell ends."""
    for number in open_figures():
        if number not in keep:
            sys.modules["matplotlib.pyplot"].close(number)
