"""Judges an answer by what it does: finds a case it gets wrong, shrinks it, and recognises known mistakes."""

import re
import sys
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from types import FrameType
from typing import Any

from match3.game import fast
from match3.game.board import Board, Move
from match3.runner.guard import STEPS
from match3.runner.kinds import fits, kind_name, returned_by
from match3.runner.linking import LoadedParts, load
from match3.runner.source import Source, model_source
from match3.tutor.shrink import shrink
from match3.tutor.task import Case, Problem, Run, Seed, Task, same

_SHORT = STEPS // 8  # the budget for runs that only compare an answer with a known mistake
_LIKENESS = 0.7  # of the cases that either gets wrong, the share that both must get wrong in the same way
_COMPARED = 20  # random cases, beside the fixed ones
_ENOUGH = 8  # cases of agreement, once no other mistake is in the running


@dataclass(frozen=True)
class Finding:
    """A case that an answer gets wrong."""

    got: Run
    model: Run
    problem: Problem

    @property
    def status(self) -> str:
        return self.problem.key if self.problem.key in ("crashed", "endless") else "wrong"


class AnswerTester:
    """Tries answers to one task. Every part that an answer calls is the library's."""

    def __init__(self, task: Task) -> None:
        self.task = task
        self.cases = task.all_cases()
        self._library = load([model_source(task.model)])
        self._expected: dict[int, Run] = {}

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
        loaded = load([source])
        if outcome := loaded.broken.get(source.name):
            unloaded = Run(self.task, loaded, self.cases[0], outcome, {})
            return Finding(unloaded, unloaded, Problem(outcome.status))
        first = self.first_finding(loaded)
        if first is None or first.status == "endless":
            return first
        if self.attempt(load([source]), first.got.case) is None and first.problem.key != "own_random":
            return Finding(first.got, first.model, Problem("remembers"))
        found = [first]

        def still_fails(case: Case) -> bool:
            again = self.attempt(load([source]), case, _SHORT)
            if again and _signature(again) == _signature(first) and again.model.outcome.status == "done":
                found.append(again)
            return found[-1] is again

        shrink(self.task, first.got.case, still_fails)
        return found[-1]

    def recognise(self, finding: Finding, mistakes: Mapping[str, Source]) -> str | None:
        """The known mistake that goes wrong just as the answer does, here and on most other cases."""
        known = {name: load([source]) for name, source in mistakes.items()}
        here = finding.got.case
        alike = [
            name for name, loaded in known.items() if _alike(finding, self.attempt(loaded, here, _SHORT))
        ]
        if not alike or finding.status == "endless":
            return next(iter(alike), None)
        agreed, differed, results = Counter(alike), Counter[str](), {repr(finding.got.value)}
        fixed = len(self.task.cases)
        for count, case in enumerate(self.cases[: fixed + _COMPARED], 1):
            if case is here:
                continue
            own = self.attempt(finding.got.loaded, case, _SHORT)
            results.add(repr((own.got if own else self._expected[id(case)]).value))
            for name in alike:
                theirs = self.attempt(known[name], case, _SHORT)
                if own or theirs:
                    (agreed if _alike(own, theirs) else differed)[name] += 1
            fewest = min(differed[name] for name in alike)
            alike = [name for name in alike if differed[name] <= fewest + 1]
            enough = agreed[alike[0]] >= _ENOUGH or (count >= fixed and fewest == 0)
            settled = len(alike) == 1 and enough and len(results) > 1
            if settled or (own and own.status == "endless"):
                break
        best = min(alike, key=lambda name: differed[name])
        # An answer that always says the same resembles many a mistake without having made it.
        needed = 1 if len(results) == 1 and finding.status == "wrong" else _LIKENESS
        return best if agreed[best] >= needed * (agreed[best] + differed[best]) else None

    def borrows(self, source: Source) -> bool:
        """Whether the answer has the library's version of the same function do the work."""
        loaded, calls = load([source]), []

        def note(frame: FrameType, event: str, arg: Any) -> None:
            if event == "call" and frame.f_code.co_qualname.split(".")[0] == source.name:
                calls.append(frame.f_globals.get("__name__") in (self.task.model.__module__, fast.__name__))

        earlier = sys.getprofile()
        sys.setprofile(note)
        try:
            for case in (*self.cases[:3], self.cases[-1]):
                self.task.run(loaded, case, _SHORT)
        finally:
            sys.setprofile(earlier)
        return any(calls)


def _signature(finding: Finding) -> tuple[str, type]:
    return finding.problem.key, type(finding.got.outcome.error)


def _alike(a: Finding | None, b: Finding | None) -> bool:
    if not a or not b or _signature(a) != _signature(b):
        return False
    if a.status == "crashed":  # the same complaint, whatever the learner called things
        names = r"name '\w+'|variable '\w+'|\S+\(\)|\d+"
        return len({re.sub(names, "", str(finding.got.outcome.error)) for finding in (a, b)}) == 1
    if a.status != "wrong" or any(isinstance(item, Seed) for item in a.got.case):
        return True
    values = [
        sorted(map(repr, f.got.value)) if fits(list[Move])(f.got.value) else f.got.value for f in (a, b)
    ]
    return same(*values) and all(same(a.got.after[name], b.got.after[name]) for name in a.got.after)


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
