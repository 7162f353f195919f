"""Chooses what `step.watch` replays, and says how the run ended."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from inspect import signature
from math import log
from typing import Any

from match3.course.checking import ExerciseChecker, NoDraft
from match3.draw.card import Block, Card, Code
from match3.game.parts import Part
from match3.runner.capture import capture
from match3.runner.definitions import CannotCapture
from match3.runner.guard import STEPS
from match3.runner.linking import load
from match3.runner.source import Source
from match3.storage.folder import Settings
from match3.text import Texts
from match3.tutor import feedback
from match3.tutor.shrink import board_in
from match3.tutor.snapshot import shown
from match3.tutor.task import Case, Run, Task, same
from match3.tutor.tester import AnswerTester
from match3.tutor.trace import Trace, record

_GOOD_LENGTH, _LONGEST = 30, 240  # frames
_GOOD_ROWS, _GOOD_COLS = 3, 4


@dataclass(frozen=True)
class Recording:
    """A run to step through."""

    call: str
    remark: str
    lines: list[tuple[int, str]]  # numbered as in the learner's cell
    frames: list[dict[str, Any]]
    printed: str
    ending: Card


def watch(checker: ExerciseChecker, function: Part, arguments: Sequence[Any]) -> Recording | Card:
    # Several of the step's functions may be given, as `check` takes them.
    if all(getattr(one, "__name__", "") in checker.exercise.names for one in arguments):
        failed = (one for one in (function, *arguments) if getattr(one, "__name__", "") in checker.failing)
        function, arguments = next(failed, function), ()
    texts, name = checker.texts, getattr(function, "__name__", "").strip("<>").replace("lambda", "function")
    task = next((task for task in checker.exercise.tasks if task.name == name), None)
    try:
        earlier = set(checker.exercise.built) - set(checker.exercise.names)
        source = checker.drafts([function])[name] if task else capture(function, name, earlier)
        parameters = signature(function)
    except CannotCapture as error:
        if (error.name, error.reason) != (name, "no_source"):
            return Card("plain", "", [checker.explain(name, NoDraft.of(error))])
        return Card("plain", "", [texts("watch.not_a_function", name=checker.exercise.names[0])])
    if source == NoDraft():
        return Card("plain", texts("check.not_started", name=name), [texts("watch.not_started", name=name)])
    if isinstance(source, NoDraft):
        return Card("plain", "", [checker.explain(name, source)])
    is_unearned = source.owner == "library" and not checker.work.has(source.own_name)
    if is_unearned and Settings.of(checker.work.home).hold_solutions:
        return Card("plain", texts("help.held"), [texts("help.held_why")])
    if task and not arguments:
        return _on_a_case(checker, task, source)
    try:
        given, copies = parameters.bind(*arguments).arguments, deepcopy(arguments)
    except TypeError:
        call = f"step.watch({', '.join([name, *parameters.parameters])})"
        return Card("plain", "", [texts("watch.needs_arguments", name=name, call=call)])
    trace = record(source, lambda part: part(*copies))
    written = [key if board_in({key: value}) else shown(value) for key, value in given.items()]
    return _recording(source, trace, f"{name}({', '.join(written)})", "", _ending(trace, texts))


def telling_case(task: Task) -> Case:
    """Of the fixed cases, a short one on which the model answer does something, and uses most of its lines."""

    def merit(case: Case) -> tuple[bool, bool, int, float]:
        arguments = task.arguments(case)
        trace = record(task.answer, lambda f: task.call(f, arguments), _LONGEST, STEPS // 100)
        changed = task.changes and not same(
            *(one[task.parameters.index(task.changes)] for one in (case, arguments))
        )
        result = trace.outcome.result
        eventful = bool(changed or (result.any() if hasattr(result, "any") else result))
        lines = {frame["line"] for frame in trace.frames}
        whole = trace.outcome.status == "done" and not trace.cut
        board = (trace.frames[-1]["board"] if trace.frames else []) or [[]]
        shape = abs(len(board) - _GOOD_ROWS) + abs(len(board[0]) - _GOOD_COLS)
        oddness = abs(log((len(trace.frames) + 1) / _GOOD_LENGTH)) + shape
        return whole, eventful, len(lines), -oddness

    return max(task.cases, key=merit)


def _on_a_case(checker: ExerciseChecker, task: Task, source: Source) -> Recording | Card:
    texts, failed = checker.texts, checker.failing.get(task.name)
    case = failed.case if failed else telling_case(task)
    arguments = task.arguments(case)
    trace = record(source, lambda part: task.call(part, arguments))
    ending = _ending(trace, texts)
    finding = AnswerTester(task).attempt(load([source]), case) if trace.outcome.status == "done" else None
    if finding and finding.status == "wrong":
        wrong = feedback.what_went_wrong(finding, checker.lesson.messages, texts)
        ending = Card("bad", ending.heading, [*ending.blocks, *wrong])
    call = feedback.call_text(Run(task, load(), case, trace.outcome, {}))
    return _recording(source, trace, call, texts("watch.failing") if failed else "", ending)


def _ending(trace: Trace, texts: Texts) -> Card:
    outcome = trace.outcome
    blocks: list[Block] = [texts("watch.cut")] * trace.cut
    if outcome.status != "done":
        return Card("bad", texts(f"watch.{outcome.status}"), blocks + feedback.failure(outcome, texts))
    if outcome.result is None:
        return Card("plain", texts("watch.done_without_result"), blocks)
    return Card("plain", texts("watch.done"), [Code(shown(outcome.result)), *blocks])


def _recording(source: Source, trace: Trace, call: str, remark: str, ending: Card) -> Recording | Card:
    if not trace.frames:
        return ending
    lines = [source.line(number) for number in range(1, source.text.count("\n") + 1)]
    return Recording(call, remark, lines, trace.frames, trace.outcome.printed, ending)
