"""Problems for paper: code that a pupil traces, mends, puts in order or writes. docs/authoring.md has the fields."""

import ast
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, chdir
from dataclasses import dataclass, field, replace
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, Literal

from match3.course.questions.reading import note_turns, written
from match3.course.questions.wording import Wording, filled
from match3.runner.guard import Guard
from match3.runner.program import Terminal
from match3.runner.source import Source

Run = str | Sequence[object]  # code that ends in an expression; or, for a program, what is typed
ENDLESS, ASKS_AGAIN = "...", "???"
_STEPS = 3000


@dataclass(frozen=True)
class Snippet:
    """One deal of a problem."""

    code: str
    runs: Sequence[Run]
    given: Mapping[str, object] = field(default_factory=dict)
    slips: Sequence[tuple[str, str]] = ()
    trace: Sequence[str] = ()

    @property
    def lines(self) -> list[str]:
        return self.code.strip("\n").splitlines()

    def translated(self, wording: Wording) -> "Snippet":
        return replace(self, **{name: wording.translated(value) for name, value in vars(self).items()})


@dataclass(frozen=True)
class Problem:
    deal: Callable[[Random], Snippet]
    use: Literal["exam", "bug", "order", "write", "slide"]  # the middle three are on the step's sheet
    outcome: int = 0  # the place among the step's outcomes of the one that it tests

    @property
    def name(self) -> str:
        return self.deal.__name__


@dataclass(frozen=True)
class ProblemWording(Wording):
    """An entry of a step's `problems.<lang>.yaml`."""

    criteria: list[str] = field(default_factory=list)
    mistake: str = ""
    exit: str = ""
    exit_answer: str = ""

    def filled(self, text: str, snippet: Snippet) -> str:
        return filled(self.translated(text), snippet.given)


def result(lines: Sequence[str], run: Run) -> str:
    """What is printed and then the value, if any; an error's name; ENDLESS; or ASKS_AGAIN."""
    return _perform("\n".join(lines), run, lambda names: None)


def turns(snippet: Snippet, run: Run) -> list[list[str]]:
    """The traced values at the end of each turn of the innermost loop."""
    found: list[list[str]] = []
    if snippet.trace:
        code = ast.unparse(note_turns(ast.parse(snippet.code)))
        _perform(code, run, lambda names: found.append([written(eval(one, names)) for one in snippet.trace]))
    return found


def _perform(code: str, run: Run, note: Callable[[dict[str, Any]], None]) -> str:
    terminal, guard = Terminal([] if isinstance(run, str) else list(map(str, run))), Guard()
    *before, last = run.strip("\n").splitlines() if isinstance(run, str) else ["None"]
    source = Source("problem", "\n".join([code, *before, f"_value = {last}"]))
    names: dict[str, Any] = {}

    def program(**terminals: Any) -> None:
        names.update(guard.load(source, _note=note, input=terminals["input"], print=terminal.keep))

    with ExitStack() as stack:
        if "open(" in source.text:
            stack.enter_context(chdir(stack.enter_context(TemporaryDirectory())))
        outcome = guard.run(lambda: terminal.run(program, 0), _STEPS)
    if terminal.question is not None:
        return ASKS_AGAIN
    if outcome.status != "done":
        return ENDLESS if outcome.error is None else type(outcome.error).__name__
    printed, value = terminal.printed.rstrip(), names["_value"]
    is_printed_only = value is None and (printed or not isinstance(run, str))
    return printed if is_printed_only else f"{printed}\n{written(value)}".lstrip("\n")
