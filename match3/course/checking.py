"""Checks a learner's functions for one exercise, saves those that pass and records the attempt."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from textwrap import shorten
from typing import Literal

from match3.course.exercise import Exercise
from match3.course.lesson import Lesson
from match3.draw.card import Block, Card
from match3.game.board import format_board
from match3.game.parts import Part
from match3.runner.capture import CannotCapture, capture
from match3.runner.source import Source, gaps, model_source, outside_values, skeleton
from match3.storage.notices import Notice, sentences
from match3.storage.progress import MistakeRecord, Progress, now
from match3.storage.saved_work import SavedWork
from match3.text import Texts
from match3.tutor import feedback
from match3.tutor.shrink import board_in
from match3.tutor.task import Run, Task
from match3.tutor.tester import AnswerTester, Finding
from match3.tutor.verdict import Verdict


@dataclass(frozen=True)
class NoDraft:
    """Why there is nothing to run for a part. `reason` is also the key of its text in check.yaml."""

    reason: Literal["not_started_why", "not_a_function", "no_source"] = "not_started_why"
    helper: str = ""  # the name whose source could not be found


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
        call = f"step.check({', '.join(self.exercise.names)})"
        said = self.texts(f"check.{why.reason}", name=name, helper=why.helper, call=call)
        return Verdict("not_started", Card("plain", self.texts("check.not_started", name=name), [said]))

    def _draft(self, function: Part, name: str) -> Source | NoDraft:
        if models := [task.model for task in self.exercise.tasks if task.model is function]:
            return model_source(models[0])
        try:
            source = capture(function, name, self.exercise.built)
        except CannotCapture as error:
            return NoDraft("no_source", error.args[0])
        untouched = {"", *(skeleton(starter, name) for starter in self.lesson.starters)} - {None}
        return NoDraft() if skeleton(source.text, function.__name__) in untouched else source

    def _judge(self, task: Task, source: Source) -> tuple[Verdict, list[Notice]]:
        tester, name, texts = AnswerTester(task), task.name, self.texts
        if finding := tester.examine(source):
            known = {label: sample for label, sample in self.exercise.mistakes.items() if sample.name == name}
            if outside_values(source):  # that is the likelier cause, unless the known mistake has it too
                known = {label: sample for label, sample in known.items() if outside_values(sample)}
            return self._fail(finding, source, tester.recognise(finding, known)), []
        self.failing.pop(name, None)
        if tester.borrows(source):
            card = Card("plain", texts("check.borrowed"), [texts("check.borrowed_why", name=name)])
            return Verdict("passed", card, borrowed=True), []
        said = texts("check.right_on", name=name, count=len(tester.cases))
        saved, notices = self.work.save(source)
        if saved:
            said += " " + texts("check.saved", name=name)
        return Verdict("passed", Card("good", texts("check.passed", names=f"`{name}`"), [said])), notices

    def _fail(self, finding: Finding, source: Source, mistake: str | None) -> Verdict:
        name, texts, blocks = source.name, self.texts, list[Block]()
        self.failing[name] = finding.got
        if lines := gaps(source):
            blocks.append(texts("check.gaps", lines=", ".join(map(str, lines))))
            mistake = None
        blocks += feedback.counterexample(finding, self.lesson.messages, texts)
        for variable, value in list(outside_values(source).items())[:3]:
            blocks.append(
                texts("check.outside_value", variable=variable, value=shorten(value, 60, placeholder=" ..."))
            )
        if mistake:
            # An endless run leaves no result to compare, so the likeness is only a guess.
            sureness = "possible_mistake" if finding.status == "endless" else "known_mistake"
            blocks.append(texts(f"check.{sureness}", say=self.lesson.mistakes[mistake]["say"]))
        blocks.append(texts("check.watch", name=name))
        if self.work.has(name):
            blocks.append(texts("check.earlier_pass", name=name))
        return Verdict(
            finding.status, Card("bad", texts(f"check.{finding.status}", name=name), blocks), mistake, name
        )

    def _record(self, verdict: Verdict, failed_code: str) -> list[Notice]:
        def note(progress: Progress) -> None:
            record = progress.step(self.exercise.id)
            record.attempts += 1
            record.status, record.mistake, record.checked = verdict.status, verdict.mistake or "", now()
            record.code = failed_code
            if verdict.mistake:
                run, made = (
                    self.failing[verdict.failed],
                    record.mistakes.setdefault(verdict.mistake, MistakeRecord()),
                )
                board = board_in(run.given)
                made.count += 1
                made.board = format_board(board).replace("\n", "/") if board else ""
                made.call = feedback.call_text(run)

        return self.work.update(note)
