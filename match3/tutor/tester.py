"""Judges an answer by what it does: finds a case that it gets wrong, and shrinks it."""

import sys
from dataclasses import dataclass
from types import FrameType
from typing import Any

from match3.game import fast
from match3.game.board import Board
from match3.runner.guard import STEPS
from match3.runner.kinds import fits, kind_name, returned_by
from match3.runner.linking import LoadedParts, load
from match3.runner.source import Source
from match3.tutor.shrink import shrink
from match3.tutor.task import Case, Problem, Run, Seed, Task, same

SHORT = STEPS // 8  # the budget for runs that only shrink a failure, or compare it with another


@dataclass(frozen=True)
class Finding:
    """A case that an answer gets wrong."""

    got: Run
    model: Run
    problem: Problem

    @property
    def status(self) -> str:
        return self.problem.key if self.problem.key in ("crashed", "endless") else "wrong"

    @property
    def signature(self) -> tuple[str, type]:
        return self.problem.key, type(self.got.outcome.error)


class AnswerTester:
    """Tries answers to one task. Every part that an answer calls is the library's."""

    def __init__(self, task: Task) -> None:
        self.task = task
        self.cases = task.all_cases()
        self._library = load([task.answer])
        self._expected: dict[int, Run] = {}

    def load(self, source: Source) -> LoadedParts:
        return self._library.with_source(source)

    def attempt(self, loaded: LoadedParts, case: Case, steps: int = STEPS) -> Finding | None:
        if id(case) not in self._expected:  # the run keeps its case alive, so the id stays its own
            self._expected[id(case)] = self.task.run(self._library, case)
        got, model = self.task.run(loaded, case, steps), self._expected[id(case)]
        problem = _problem_with(got, model)
        return Finding(got, model, problem) if problem else None

    def first_finding(self, loaded: LoadedParts) -> Finding | None:
        return next(filter(None, (self.attempt(loaded, case) for case in self.cases)), None)

    def examine(self, source: Source) -> Finding | None:
        """The smallest failure that can be found, or None for a right answer."""
        loaded = self.load(source)
        if outcome := loaded.broken.get(source.name):
            unloaded = Run(self.task, loaded, self.cases[0], outcome, {})
            return Finding(unloaded, unloaded, Problem(outcome.status))
        first = self.first_finding(loaded)
        if first is None or first.status == "endless":
            return first
        if self.attempt(self.load(source), first.got.case) is None and first.problem.key != "own_random":
            return Finding(first.got, first.model, Problem("remembers"))
        found = [first]

        def still_fails(case: Case) -> bool:
            again = self.attempt(self.load(source), case, SHORT)
            if again and again.signature == first.signature and again.model.outcome.status == "done":
                found.append(again)
            return found[-1] is again

        shrink(self.task, first.got.case, still_fails)
        return found[-1]

    def borrows(self, source: Source) -> bool:
        """Whether the answer has the library's version of the same function do the work."""
        loaded, calls = self.load(source), []

        def note(frame: FrameType, event: str, arg: Any) -> None:
            if event == "call" and frame.f_code.co_qualname.split(".")[0] == source.name:
                calls.append(frame.f_globals.get("__name__") in (self.task.model.__module__, fast.__name__))

        earlier = sys.getprofile()
        sys.setprofile(note)
        try:
            for case in (*self.cases[:3], self.cases[-1]):
                self.task.run(loaded, case, SHORT)
        finally:
            sys.setprofile(earlier)
        return any(calls)


def _problem_with(got: Run, model: Run) -> Problem | None:
    task, outcome = got.task, got.outcome
    if (wanted := model.outcome.error) and outcome.status != "endless":
        if isinstance(outcome.error, type(wanted)):
            return None
        return Problem("crashed" if outcome.error else "should_raise", {"error": type(wanted).__name__})
    if outcome.status != "done":
        return Problem(outcome.status)
    for name, value in got.given.items():
        if name != task.changes and not isinstance(value, Seed) and not same(value, got.after[name]):
            return Problem("changed", {"argument": name})
    if not fits(hint := returned_by(task.trial or task.model))(outcome.result):
        return Problem("no_return" if outcome.result is None else "wrong_type", {"kind": kind_name(hint)})
    untouched = task.in_place and same(got.value, got.given[task.changes])
    if untouched and outcome.result is not None and not same(got.value, model.value):
        return Problem("returned_new", {"argument": task.changes})
    if fits(Board)(got.value) and len({id(row) for row in got.value}) < len(got.value):
        return Problem("shared_rows")
    try:
        if problem := task.judge(got, model):
            return problem
    except (TypeError, ValueError, LookupError):  # something that no judge foresaw was put on the board
        return Problem("differs", compare=True)
    seed = next((item for item in got.case if isinstance(item, Seed)), None)
    if seed and not same(got.value, got.with_seed(seed.number).value):
        return Problem("own_random")
    return None
