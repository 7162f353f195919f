"""Help, from the gentlest on: nudges, then the model answer's lines scrambled, then the answer explained."""

from collections.abc import Callable

from match3.course.exercise import Exercise
from match3.course.lesson import Lesson
from match3.draw.card import Block, Card, Code
from match3.storage.folder import Settings
from match3.storage.notices import sentences
from match3.storage.progress import StepRecord
from match3.storage.saved_work import SavedWork
from match3.text import Texts
from match3.tutor.task import Task


class StepHelp:
    kinds: tuple[str, ...] = ("hint", "puzzle", "solution")

    def __init__(self, exercise: Exercise, lesson: Lesson, work: SavedWork) -> None:
        self.exercise, self.lesson, self.work = exercise, lesson, work
        self.tasks, self.texts = exercise.tasks, Texts(lesson.lang)
        self.given: list[Card] = []  # the hints so far
        self.without_buttons = self.texts("help.without_buttons")
        self._count = dict.fromkeys(lesson.hints, 0)

    @property
    def waiting(self) -> list[Task]:
        """The functions that have not passed."""
        return [task for task in self.tasks if not self.work.has(task.name)]

    @property
    def next_to_hint(self) -> str | None:
        """The first function that has not passed, moving on once its nudges are used up."""
        names = (task.name for task in self.waiting or self.tasks)
        return next((name for name in names if self._count[name] < len(self.lesson.hints[name])), None)

    def hint(self) -> Card:
        if (name := self.next_to_hint) is None:
            hints = [hint for task in self.waiting or self.tasks for hint in self.lesson.hints[task.name]]
            return Card("plain", self.texts("help.no_more"), [*hints, self.texts("help.next_rungs")])
        hints = self.lesson.hints[name]
        self._count[name] += 1
        notices = self._note(lambda record: setattr(record, "hints", max(record.hints, len(self.given) + 1)))
        heading = self.texts("help.hint", name=name, number=self._count[name], count=len(hints))
        self.given.append(Card("plain", heading, [hints[self._count[name] - 1], *notices]))
        return self.given[-1]

    def puzzle(self) -> tuple[list[Task], list[str]]:
        """The functions to scramble, and what to say about the learner's files."""
        if not self.waiting:
            return list(self.tasks), []
        return self.waiting, self._note(lambda record: setattr(record, "puzzle", True))

    def solution(self) -> Card:
        notices = []
        if self.waiting:
            if Settings.of(self.work.home).hold_solutions:
                return Card("plain", self.texts("help.held"), [self.texts("help.held_why")])
            notices = self._note(lambda record: setattr(record, "solution", True))
        blocks = [block for task in self.tasks for block in self._explained(task)]
        blocks += [self.texts("help.after_solution"), *notices]
        return Card("plain", self.texts("help.solution"), blocks)

    def _explained(self, task: Task) -> list[Block]:
        text, notes = task.answer.text, iter(self.lesson.notes[task.name])
        return [Code(text, [next(notes) if line.strip() else "" for line in text.splitlines()])]

    def _note(self, change: Callable[[StepRecord], None]) -> list[str]:
        notices = self.work.update(lambda progress: change(progress.step(self.exercise.id)))
        return sentences(notices, self.texts)
