"""Checks and helps with the code of one practice question. The tutor is the main task's; nothing joins the game."""

from collections.abc import Collection
from dataclasses import replace

from match3.course.checking import ExerciseChecker, NoDraft
from match3.course.help import StepHelp
from match3.course.lesson import Lesson
from match3.course.questions.kinds import CodeQuestion, Write
from match3.course.questions.records import note_answer
from match3.course.questions.tasks import exercise_of, source_of
from match3.draw.card import Block, Card, Code
from match3.game.parts import LIBRARY, Part
from match3.runner.capture import capture
from match3.runner.definitions import CannotCapture
from match3.runner.source import Source, skeleton, statements
from match3.storage.notices import Notice, sentences
from match3.storage.progress import Progress, StepRecord
from match3.storage.saved_work import SavedWork
from match3.tutor import feedback
from match3.tutor.task import Task
from match3.tutor.tester import AnswerTester
from match3.tutor.verdict import Verdict

MOST_CHARACTERS = 20_000


class PracticeChecker(ExerciseChecker):
    def __init__(self, question: CodeQuestion, lesson: Lesson, work: SavedWork) -> None:
        self.question, self.wording = question, lesson.wording(question.name)
        self.start = source_of(question, self.wording, question.start)
        mistakes = {label: {"say": say} for label, say in self.wording.mistakes.items()}
        own = replace(lesson, hints={question.name: self.wording.hints}, mistakes=mistakes)
        super().__init__(exercise_of(question, self.wording), own, work)
        self.task = self.exercise.tasks[0]

    def check_function(self, function: Part) -> Verdict:
        draft = self._draft(function, self.task.name)
        if isinstance(draft, Source):
            return self.check_source(draft)
        return self.untouched() if draft == NoDraft() else self.not_started(self.task.name, draft)

    def check_source(self, source: Source, start: Source | None = None, is_fresh: bool = False) -> Verdict:
        """`start` is the code that the learner was given, if not the question's own."""
        name, texts, start = self.task.name, self.texts, start or self.start
        if len(source.text) > MOST_CHARACTERS:
            return Verdict("not_started", Card("plain", texts("practice.too_long")))
        if source.text.strip() == start.text.strip():
            return self.untouched(start)
        if unreadable := feedback.unreadable(source, texts):
            verdict = Verdict("crashed", Card("bad", texts("check.crashed", name=name), unreadable))
        elif statements(source.text) in ("", statements(start.text)) or self._is_bare_starter(source, start):
            return self.untouched(start)
        elif finding := (tester := AnswerTester(self.task)).examine(source):
            verdict = self._fail(tester, finding, source)
        else:
            self.failing.clear()
            blocks = [texts("check.right_on", name=name, count=len(tester.cases)), self.wording.why]
            verdict = Verdict("passed", Card("good", texts("check.passed", names=f"`{name}`"), blocks))
        notices = self.record(verdict, source.text, is_fresh)
        return replace(verdict, card=replace(verdict.card, blocks=[*verdict.card.blocks, *notices]))

    def untouched(self, start: Source | None = None) -> Verdict:
        """Code that is there to be mended is shown failing, with no word on why."""
        name, texts, question = self.task.name, self.texts, self.question
        if isinstance(question, Write) and start in (None, self.start):
            key = "file" if question.in_file else "program" if question.is_program else "function"
            blocks: list[Block] = [texts(f"practice.write_{key}", name=name)]
        else:
            blocks = [texts("practice.not_mended"), *self.evidence(start or self.start)]
        return Verdict("not_started", Card("plain", texts("check.not_started", name=name), blocks))

    def evidence(self, source: Source) -> list[Block]:
        if unreadable := feedback.unreadable(source, self.texts):
            return unreadable
        finding = AnswerTester(self.task).examine(source)
        return feedback.counterexample(finding, self.lesson.messages, self.texts, False) if finding else []

    def record(self, verdict: Verdict, code: str, is_fresh: bool = False) -> list[str]:
        def note(progress: Progress) -> None:
            record = progress.step(self.question.id)
            if not (is_fresh and record.solved):  # that code was the review's, not the learner's
                record.code = code
            note_answer(record, verdict.status, is_fresh and record.solved)
            self._note_mistake(record, verdict)

        notices: list[Notice] = self.work.update(note)
        return sentences(notices, self.texts)

    def _is_bare_starter(self, source: Source, start: Source) -> bool:
        """A function that is taken from the notebook leaves behind the helpers that it does not call yet."""
        if start != self.start or not isinstance(self.question, Write) or source.is_program:
            return False
        given = skeleton(start.text, source.name)
        return given is not None and skeleton(source.text, source.name) == given

    def _draft(self, function: Part, name: str) -> Source | NoDraft:
        scope: Collection[str] = getattr(function, "__globals__", ())
        try:
            return capture(function, name, [part for part in LIBRARY if part in scope])
        except CannotCapture as error:
            return NoDraft.of(error)


class PracticeHelp(StepHelp):
    def __init__(self, checker: PracticeChecker) -> None:
        super().__init__(checker.exercise, checker.lesson, checker.work)
        self._why = checker.wording.why
        self.without_buttons = self.texts("practice.without_buttons", name=checker.task.name)
        has_lines_to_order = checker.question.kind == "write" and checker.task.answer.text.count("\n") > 2
        self.kinds = ("hint", "puzzle", "solution") if has_lines_to_order else ("hint", "solution")

    @property
    def waiting(self) -> list[Task]:
        record = self.work.progress()[0].steps.get(self.exercise.id, StepRecord())
        return [] if record.solved else list(self.tasks)

    def _explained(self, task: Task) -> list[Block]:
        return [Code(task.answer.text.rstrip()), self._why]
