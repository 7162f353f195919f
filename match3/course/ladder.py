"""Help, a rung at a time: nudges, then the model answer's lines scrambled, then the answer explained."""

from collections.abc import Callable
from typing import Any

from ipywidgets import HTML, Button, HBox, Layout, VBox

from match3.course.lesson import Lesson, exercise
from match3.tutor.folder import Settings
from match3.tutor.progress import StepRecord
from match3.tutor.source import model_source
from match3.tutor.task import Task
from match3.tutor.work import Work
from match3.view.card import Block, Card, Code
from match3.view.lifetime import close_all, close_on_rerun


class Ladder:
    def __init__(self, lesson: Lesson, work: Work) -> None:
        self.lesson, self.work, self.words = lesson, work, work.words
        self.tasks = exercise(lesson.number).tasks
        self._given = dict.fromkeys(lesson.hints, 0)

    @property
    def task(self) -> Task:
        """The function to help with: the first that has not passed, moving on once its nudges are used up."""
        waiting = [task for task in self.tasks if not self.work.has(task.name)] or self.tasks
        return next((task for task in waiting if self._nudges_left(task)), waiting[0])

    def hint(self) -> Card:
        name, hints = self.task.name, self.lesson.hints[self.task.name]
        if not self._nudges_left(self.task):
            return Card("plain", self.words("help.no_more"), [*hints, self.words("help.next_rungs")])
        self._given[name] += 1
        self._note(lambda record: setattr(record, "hints", max(record.hints, sum(self._given.values()))))
        heading = self.words("help.hint", name=name, number=self._given[name], count=len(hints))
        return Card("plain", heading, [hints[self._given[name] - 1], *self.work.take_notices()])

    def solution(self) -> Card:
        passed = all(self.work.has(task.name) for task in self.tasks)
        if Settings.of(self.work.folder.parent).hold_solutions and not passed:
            return Card("plain", self.words("help.held"), [self.words("help.held_why")])
        if not passed:
            self._note(lambda record: setattr(record, "solution", True))
        blocks: list[Block] = []
        for task in self.tasks:
            text, notes = model_source(task.model).text, iter(self.lesson.notes[task.name])
            blocks.append(Code(text, [next(notes) if line.strip() else "" for line in text.splitlines()]))
        return Card("plain", self.words("help.solution"), [*blocks, self.words("help.after_solution")])

    def _nudges_left(self, task: Task) -> bool:
        return self._given[task.name] < len(self.lesson.hints[task.name])

    def _note(self, change: Callable[[StepRecord], None]) -> None:
        self.work.update(lambda progress: change(progress.step(self.lesson.number)))


class HelpDesk(VBox):  # type: ignore[misc]
    """The ladder as buttons, so that running every cell gives nothing away."""

    def __init__(self, ladder: Ladder) -> None:
        self.ladder = ladder
        self._hints, self._answer = HTML(), HTML()
        self._hint = self._button("hint", self._next_hint)
        buttons = HBox(
            [self._hint, self._button("solution", self._show_answer)], layout=Layout(flex_flow="row wrap")
        )
        super().__init__([self._hints, buttons, self._answer])
        close_on_rerun(lambda: close_all(self))

    def __repr__(self) -> str:
        return self.ladder.words("help.without_buttons")

    def _button(self, rung: str, action: Callable[[], None]) -> Button:
        button = Button(description=self.ladder.words(f"help.{rung}_button"), layout=Layout(width="auto"))
        button.on_click(lambda _: action())
        return button

    def _next_hint(self) -> None:
        self._hints.value += self._html(self.ladder.hint())

    def _show_answer(self) -> None:
        self._answer.value = "" if self._answer.value else self._html(self.ladder.solution())

    @staticmethod
    def _html(card: Any) -> str:
        return f'<div style="margin-bottom:6px">{card._repr_html_()}</div>'
