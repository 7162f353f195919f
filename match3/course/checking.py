"""Checks a learner's functions for one exercise, saves those that pass and records the attempt."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from textwrap import shorten
from typing import Literal

from match3.course.diagnosis import diagnose
from match3.course.exercise import Exercise
from match3.course.lesson import Lesson
from match3.draw.card import Block, Card
from match3.game.board import format_board
from match3.game.parts import Part
from match3.runner.capture import capture
from match3.runner.definitions import CannotCapture, Reason
from match3.runner.linking import load
from match3.runner.source import Source, gaps, model_source, outside_values, skeleton
from match3.storage.notices import Notice, sentences
from match3.storage.progress import MistakeRecord, Progress, StepRecord, now
from match3.storage.saved_work import SavedWork
from match3.text import Texts
from match3.tutor import feedback
from match3.tutor.shrink import board_in
from match3.tutor.task import Run, Task
from match3.tutor.tester import AnswerTester, Finding
from match3.tutor.verdict import Verdict


@dataclass(frozen=True)
class NoDraft:
    """Why there is nothing to run for a part. `reason` is also the key of its text in draft.yaml."""

    reason: Reason | Literal["not_started", "not_a_function"] = "not_started"
    about: str = ""  # the function, helper or variable that is the cause
    other: str = ""

    @classmethod
    def of(cls, error: CannotCapture) -> "NoDraft":
        return cls(error.reason, error.name, error.other)


class ExerciseChecker:
    def __init__(self, exercise: Exercise, lesson: Lesson, work: SavedWork) -> None:
        self.exercise, self.lesson, self.work, self.texts = exercise, lesson, work, Texts(lesson.lang)
        self.failing: dict[str, Run] = {}  # where each function last failed

    def drafts(self, functions: Sequence[Part]) -> dict[str, Source | NoDraft]:
        """Each function's source, by the part that it is for."""
        names = self.exercise.names
        if not all(map(callable, functions)):
            return {names[0]: NoDraft("not_a_function")}
        own = [getattr(function, "__name__", "") for function in functions]
        known = [*self.exercise.built, *names]
        if len(functions) == len(names) and not set(own) <= set(known):
            spare = iter(name for name in names if name not in own)
            own = [name if name in names else next(spare) for name in own]
        own = [name if name in known else names[0] for name in own]
        return {name: self._draft(function, name) for name, function in zip(own, functions, strict=True)}

    def check(self, functions: Sequence[Part]) -> Verdict:
        drafts = self.drafts(functions)
        verdicts, notices = [], []
        for task in self.exercise.tasks:
            if isinstance(draft := drafts.get(task.name), Source):
                verdict, trouble = self._judge(task, draft)
                verdicts.append(verdict)
                notices += trouble
            elif draft or not (self.work.has(task.name) and set(drafts) & set(self.exercise.names)):
                verdicts.append(self.not_started(task.name, draft or NoDraft()))
        # A real attempt that failed comes first, then a function not yet written, then the passes.
        verdicts.sort(key=lambda v: (v.passed, v.status == "not_started", not v.borrowed))
        first, blocks = verdicts[0], list(verdicts[0].card.blocks)
        if all(verdict.passed and not verdict.borrowed for verdict in verdicts):
            passed = [name for name in self.exercise.names if name in drafts]
            heading = self.texts("check.passed", names=feedback.names(passed))
            blocks = [block for verdict in verdicts for block in verdict.card.blocks]
        else:
            heading = first.card.heading
            for other in verdicts[1:]:
                then = self.texts("check.then", heading=other.card.heading)
                blocks.append(then if other.failed else other.card.heading)
        failed = drafts.get(first.failed)
        if isinstance(failed, Source) and failed.own_name != failed.name:
            # It may never have been meant for this exercise, so its failure is not held against the learner.
            blocks.insert(0, self.texts("check.other_name", other=failed.own_name, name=failed.name))
        elif any(verdict.status != "not_started" and not verdict.borrowed for verdict in verdicts):
            notices += self._record(first, failed.text if isinstance(failed, Source) else "")
        return replace(first, card=Card(first.card.tone, heading, [*blocks, *sentences(notices, self.texts)]))

    def not_started(self, name: str, why: NoDraft) -> Verdict:
        heading = "check.not_started" if why == NoDraft() else "check.not_checked"
        blocks = [self.explain(name, why)]
        if why != NoDraft() and self.work.has(name):
            blocks.append(self.texts("check.earlier_pass", name=name))
        return Verdict("not_started", Card("plain", self.texts(heading, name=name), blocks))

    def explain(self, name: str, why: NoDraft) -> str:
        call = f"step.check({', '.join(self.exercise.names)})"
        return self.texts(f"draft.{why.reason}", name=why.about or name, other=why.other, call=call)

    def _draft(self, function: Part, name: str) -> Source | NoDraft:
        if models := [task.model for task in self.exercise.tasks if task.model is function]:
            return model_source(models[0])
        try:
            source = capture(function, name, self.exercise.built, self.exercise.names)
        except CannotCapture as error:
            return NoDraft.of(error)
        untouched = {"", *(skeleton(starter, name) for starter in self.lesson.starters)} - {None}
        return NoDraft() if skeleton(source.text, function.__name__) in untouched else source

    def _judge(self, task: Task, source: Source) -> tuple[Verdict, list[Notice]]:
        tester, name, texts = AnswerTester(task), task.name, self.texts
        if finding := tester.examine(source):
            return self._fail(tester, finding, source), []
        self.failing.pop(name, None)
        if tester.borrows(source):
            card = Card("plain", texts("check.borrowed"), [texts("check.borrowed_why", name=name)])
            return Verdict("passed", card, borrowed=True), []
        said = texts("check.right_on", name=name, count=len(tester.cases))
        saved, notices = self.work.save(source)
        if saved:
            said += " " + texts("check.saved", name=name)
        blocks = [said, *self._stand_ins(source)]
        return Verdict("passed", Card("good", texts("check.passed", names=f"`{name}`"), blocks)), notices

    def _fail(self, tester: AnswerTester, finding: Finding, source: Source) -> Verdict:
        name, texts, blocks = source.name, self.texts, list[Block]()
        self.failing[name] = finding.got
        if lines := gaps(source):
            blocks.append(texts("check.gaps", lines=", ".join(map(str, lines))))
        diagnosis = diagnose(tester, source, finding, self.exercise, self.lesson)
        advise = not diagnosis.replaces_advice
        blocks += feedback.counterexample(finding, self.lesson.messages, texts, advise)
        for variable, value in list(outside_values(source).items())[:3]:
            blocks.append(
                texts("check.outside_value", variable=variable, value=shorten(value, 60, placeholder=" ..."))
            )
        theirs = {other: saved for other, saved in source.replaced.items() if saved}
        if theirs and not tester.attempt(load([*theirs.values(), source]), finding.got.case):
            blocks.append(texts("check.right_with_theirs", name=name, names=feedback.names(theirs)))
        blocks += [*self._stand_ins(source), *diagnosis.blocks]
        if not source.is_program:
            blocks.append(texts("check.watch", name=name))
        if self.work.has(name):
            blocks.append(texts("check.earlier_pass", name=name))
        card = Card("bad", texts(f"check.{finding.status}", name=name), blocks)
        return Verdict(finding.status, card, diagnosis.mistake, name, slip=diagnosis.slip)

    def _stand_ins(self, source: Source) -> list[str]:
        """A check runs the library's other parts. That is news where the learner has no passed one of the name."""
        names = [name for name in source.replaced if not self.work.has(name)]
        return [self.texts("check.stand_ins", names=feedback.names(names))] if names else []

    def _record(self, verdict: Verdict, failed_code: str) -> list[Notice]:
        def note(progress: Progress) -> None:
            record = progress.step(self.exercise.id)
            record.attempts += 1
            record.status, record.checked, record.code = verdict.status, now(), failed_code
            self._note_mistake(record, verdict)

        return self.work.update(note)

    def _note_mistake(self, record: StepRecord, verdict: Verdict) -> None:
        record.mistake = verdict.mistake or ""
        if verdict.mistake:
            run = self.failing[verdict.failed]
            made = record.mistakes.setdefault(verdict.mistake, MistakeRecord())
            board = board_in(run.given) if run.task.drawn else None
            made.count += 1
            made.board = format_board(board).replace("\n", "/") if board else ""
            made.call = feedback.call_text(run)
