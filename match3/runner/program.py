"""Runs a whole program, with what a user would type, and keeps what the user would see."""

import random
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from io import StringIO
from typing import Any

from match3.runner.source import Source

MOST_SHOWN = 20_000  # characters


class _NothingTyped(BaseException):
    """Ends a program at an `input()` that has no answer yet."""


class Terminal:
    """Stands in for `input` and `print`."""

    def __init__(self, typed: Sequence[str]) -> None:
        self.typed, self.asked = list(typed), 0
        self.printed = ""
        self.screen = ""  # with the questions and their answers too
        self.question: str | None = None  # the first that nothing was typed for

    def input(self, prompt: object = "", /) -> str:
        if self.asked == len(self.typed):
            self.question = str(prompt) if self.question is None else self.question
            raise _NothingTyped
        self.asked += 1
        self.screen += f"{prompt}{self.typed[self.asked - 1]}\n"
        return self.typed[self.asked - 1]

    def print(self, *values: object, **options: Any) -> None:
        print(*values, **options)  # a crash is reported with this
        self.keep(*values, **options)

    def keep(self, *values: object, **options: Any) -> None:
        if self.question is None and len(self.screen) < MOST_SHOWN and options.get("file") is None:
            options["file"] = text = StringIO()
            print(*values, **options)
            self.printed += text.getvalue()[:MOST_SHOWN]
            self.screen += text.getvalue()[:MOST_SHOWN]

    def run(self, program: Callable[..., object], seed: object) -> None:
        """`program` takes the names that its code is to find. The same seed draws the same random numbers."""
        state = random.getstate()
        random.seed(str(seed))
        try:
            with suppress(_NothingTyped, SystemExit):
                program(input=self.input, print=self.print, exit=sys.exit, quit=sys.exit)
        finally:
            random.setstate(state)


def program_source(name: str, code: str, first_line: int = 1) -> Source:
    numbers = range(first_line, first_line + code.count("\n") + 1)
    return Source(name, code, "draft", tuple(numbers), is_program=True)
