"""Judges a whole program by what it asks and prints."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from match3.runner.program import Terminal
from match3.runner.source import Source
from match3.text import ascii_words
from match3.tutor.task import Case, Problem, Run, Task

Lines = tuple[tuple[str, ...], ...]

_PIECE = re.compile(r"-?\d+(?:\.\d+)?|[^\W\d]+|[^\s.,:;!?='\"’]")


@dataclass(frozen=True)
class Conversation:
    """Two are equal if they differ only in their questions' wording, in punctuation, spacing and capitals."""

    lines: Lines
    asked: int
    screen: str = field(compare=False)


def minds_capitals(code: str) -> bool:
    """Capitals are part of the answer only where the code is about them."""
    return bool(re.search(r"\.(upper|lower|title|capitalize|swapcase)\(", code))


def pieces(text: str, capitals: bool) -> tuple[str, ...]:
    """The numbers, words and signs of a text. A keyboard may have no Turkish letters."""

    def plain(piece: str) -> str:
        if re.fullmatch(r"-?\d+\.\d+", piece):
            return repr(round(float(piece), 9))
        word = "".join(ascii_words(piece)) if piece.isalpha() else ""
        return (word or piece) if capitals else (word or piece).lower()

    return tuple(map(plain, _PIECE.findall(text)))


def program_task(answer: Source, cases: Sequence[Case], random_case: Callable[[Random], Case]) -> Task:
    """A case has one value: the lines that are typed."""
    capitals = minds_capitals(answer.text)

    def trial(program: Callable[..., object], typed: Sequence[str]) -> Conversation:
        terminal = Terminal(typed)
        terminal.run(program, list(typed))
        lines = tuple(filter(None, (pieces(line, capitals) for line in terminal.printed.splitlines())))
        asked = terminal.asked + (terminal.question is not None)
        return Conversation(lines, asked, terminal.screen + (terminal.question or ""))

    def model() -> None:
        """It has only a name, for a program is no function."""

    model.__name__ = answer.name
    return Task(model, cases, random_case, judge=_judge, trial=trial, source=answer, drawn=False)


def _judge(got: Run, model: Run) -> Problem | None:
    mine, wanted = got.value, model.value
    if mine.asked != wanted.asked:
        return Problem("asks_more" if mine.asked > wanted.asked else "asks_less", {"count": wanted.asked})
    if mine.lines == wanted.lines:
        return None
    if not mine.lines:
        return Problem("prints_nothing")
    remaining = iter(mine.lines)
    if all(line in remaining for line in wanted.lines):
        return Problem("prints_more")
    if _numbers(mine.lines) and _numbers(mine.lines) == _numbers(wanted.lines):
        return Problem("prints_other_words")
    return Problem("prints_differently")


def _numbers(lines: Lines) -> list[str]:
    return [piece for line in lines for piece in line if piece[-1].isdigit()]
