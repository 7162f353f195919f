"""Tries repairs on a wrong answer, the likeliest first. One counts only if every case then comes right."""

import ast
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice
from time import process_time

from match3.runner import machine
from match3.runner.guard import STEPS
from match3.runner.linking import LoadedParts
from match3.runner.source import Source
from match3.tutor.repairs import board_slips, flow_slips, omissions, python_slips, small_changes
from match3.tutor.repairs.code import SWITCHES, AnswerCode, Repair
from match3.tutor.task import Case
from match3.tutor.tester import AnswerTester

Rounds = Sequence[Sequence[Callable[[AnswerCode], Iterator[Repair]]]]

# Each round is compiled as one text. The repairs in CAUSES name a slip; those in PLACES do little more than point.
CAUSES: Rounds = (
    (
        board_slips.fixed_numbers,
        board_slips.holes,
        board_slips.copies,
        board_slips.only_a_name,
        flow_slips.early_exits,
        flow_slips.keywords,
        python_slips.randomness,
        python_slips.lost_results,
        python_slips.conditions,
        python_slips.exchanges,
        python_slips.changing_lists,
        python_slips.attributes,
        board_slips.rows_and_columns,
        flow_slips.order,
    ),
    (
        small_changes.ranges,
        small_changes.comparisons,
        flow_slips.indentation,
        python_slips.sums,
        python_slips.grouping,
        python_slips.calls,
        python_slips.kinds_of_value,
        python_slips.ends,
        python_slips.chained_arrays,
        board_slips.edges,
        board_slips.holes_forgotten,
        flow_slips.unfinished,
        flow_slips.going_round,
    ),
)
PLACES: Rounds = (
    (small_changes.arithmetic, small_changes.names, omissions.conditions, flow_slips.spare),
    (flow_slips.misplaced, flow_slips.missing, omissions.statements),
)
# Changed code is really run, so it may use nothing that reaches outside Python.
_HARMLESS = {
    "collections", "copy", "dataclasses", "functools", "itertools", "match3", "math", "numpy", "operator",
    "random", "statistics", "typing",
}  # fmt: skip
_MOST_NODES = 900
_MOST_REPAIRS = 700  # in a round
_MOST_FOLLOWED = 6  # repairs that mend some cases, and may need a second of their kind elsewhere
_MOST_SECONDS = 0.4  # of the processor's time, on an ordinary computer
_BUDGETS = (400, 2_000, 10_000, 50_000, STEPS)
_MANY_CASES = 8
_SLOWER = 8  # how many times the model's steps a repaired answer may take


@dataclass(frozen=True)
class Slip:
    """`kind` is a text of slips.yaml. `lines` are the learner's: each one's number in its cell, and its text."""

    kind: str
    details: Mapping[str, str]
    lines: list[tuple[int, str]]
    repaired: bool = True  # whether mending it made every case come right


class RepairSearch:
    def __init__(self, tester: AnswerTester, source: Source, failed: Case) -> None:
        model = tester.task.answer
        self.tester, self.source, self.code = tester, source, AnswerCode(source, model, failed)
        self.cases = [failed, *tester.cases]  # those that have caught a repair out move to the front
        self.began = process_time()
        self.model = tester.load(replace(model, owner="draft"))  # so that all its steps are counted
        self.within: dict[tuple[int, int], bool] = {}

    def find(self, rounds: Rounds) -> Slip | None:
        if len(self.code.nodes) <= _MOST_NODES and _imports(self.code.tree) <= _HARMLESS:
            with suppress(Exception):  # code of a shape that no repair foresaw still gets its verdict
                return self._search(rounds)
        return None

    def _search(self, rounds: Rounds) -> Slip | None:
        code = self.code
        for proposers in rounds:
            repairs = list(islice(chain.from_iterable(propose(code) for propose in proposers), _MOST_REPAIRS))
            if repair := self._first_that_works(repairs):
                repair = self._first_that_works(flow_slips.without_the_test(code, repair)) or repair
                numbers = sorted({node.lineno for node in repair.at})
                return Slip(repair.kind, repair.details, [self.source.line(number) for number in numbers])
        return None

    def _first_that_works(self, repairs: Sequence[Repair]) -> Repair | None:
        if not repairs or self._is_late():
            return None
        edits = list(dict.fromkeys(edit for repair in repairs for edit in repair.edits))
        self.numbers = {edit: number for number, edit in enumerate(edits)}
        self.switched = replace(self.source, text=self.code.with_switches(edits), cell_lines=())
        if self._load(None).broken:
            return None
        helpful = []
        for repair in repairs:
            if self._is_late():
                return None
            failed = self._failing_case(repair, self.cases)
            if failed is None:
                return repair
            if failed is not self.cases[0]:
                helpful.append((repair, failed))
        for repair, failed in helpful[:_MOST_FOLLOWED]:
            if whole := self._completed(repair, failed, repairs):
                return whole
        return None

    def _completed(self, start: Repair, failed: Case, repairs: Sequence[Repair]) -> Repair | None:
        """The same slip is often made twice, as for rows and for columns."""
        for repair in repairs:
            elsewhere = {node.lineno for node in repair.at}.isdisjoint(node.lineno for node in start.at)
            if repair.kind != start.kind or not elsewhere or self._is_late():
                continue
            if self._failing_case(start + repair, [failed, *self.cases]) is None:
                return start + repair
        return None

    def _is_late(self) -> bool:
        used = process_time() - self.began
        return used > _MOST_SECONDS and used > _MOST_SECONDS * self._slowness

    @cached_property
    def _slowness(self) -> float:
        return machine.slowness()

    def _load(self, repair: Repair | None) -> LoadedParts:
        on = {self.numbers[edit] for edit in repair.edits} if repair else set()
        return self.tester.load(replace(self.switched, values={SWITCHES: on}))

    def _failing_case(self, repair: Repair, cases: Sequence[Case]) -> Case | None:
        loaded = self._load(repair)
        for passed, case in enumerate(cases):
            if loaded.broken or self._fails(loaded, case, passed):
                if case is not self.cases[0]:
                    self.cases[1:] = [case, *(other for other in self.cases[1:] if other is not case)]
                return case
        return None

    def _fails(self, loaded: LoadedParts, case: Case, passed: int) -> bool:
        """Many repairs make an endless loop, so a run gets more steps only if the model needs them too."""
        # Few repairs get past the first case, and fewer still past most: those may be slow and right.
        slower = _SLOWER if case is self.cases[0] else 10 * _SLOWER if passed < _MANY_CASES else STEPS
        for steps in _BUDGETS:
            finding = self.tester.attempt(loaded, case, steps)
            if finding is None or finding.status != "endless" or self._model_is_within(case, steps // slower):
                break
        return finding is not None

    def _model_is_within(self, case: Case, steps: int) -> bool:
        if (id(case), steps) not in self.within:
            run = self.tester.task.run(self.model, case, steps)
            self.within[id(case), steps] = run.outcome.status != "endless"
        return self.within[id(case), steps]


def _imports(tree: ast.Module) -> set[str]:
    statements = [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    modules = [getattr(node, "module", None) or alias.name for node in statements for alias in node.names]
    return {module.split(".")[0] for module in modules}
