"""Help, a rung at a time: nudges, then the model answer's lines scrambled, then the answer explained."""

from collections.abc import Callable
from functools import partial

from ipywidgets import HTML, Button, HBox, Layout, VBox

from match3.course.lesson import Lesson, exercise
from match3.draw.card import Block, Card, Code
from match3.notebook.lifetime import close_all, close_on_rerun
from match3.notebook.puzzle import Puzzle, Puzzles
from match3.runner.source import model_source
from match3.storage.folder import Settings
from match3.storage.progress import StepRecord
from match3.storage.saved_work import SavedWork
from match3.tutor.scramble import judge, scrambled
from match3.tutor.task import Task


class StepHelp:
    def __init__(self, lesson: Lesson, work: SavedWork) -> None:
        self.lesson, self.work, self.texts = lesson, work, work.texts
        self.tasks = exercise(lesson.number).tasks
        self.given: list[Card] = []  # the hints so far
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
        self._note(lambda record: setattr(record, "hints", max(record.hints, len(self.given) + 1)))
        heading = self.texts("help.hint", name=name, number=self._count[name], count=len(hints))
        self.given.append(Card("plain", heading, [hints[self._count[name] - 1], *self.work.take_notices()]))
        return self.given[-1]

    def puzzle(self) -> Puzzles:
        if self.waiting:
            self._note(lambda record: setattr(record, "puzzle", True))
        puzzles = [
            Puzzle(
                self.texts, task.name, scrambled(task), partial(judge, task, self.lesson.messages, self.texts)
            )
            for task in self.waiting or self.tasks
        ]
        return Puzzles(self.texts, puzzles, self.work.take_notices())

    def solution(self) -> Card:
        if self.waiting:
            if Settings.of(self.work.folder.parent).hold_solutions:
                return Card("plain", self.texts("help.held"), [self.texts("help.held_why")])
            self._note(lambda record: setattr(record, "solution", True))
        blocks: list[Block] = []
        for task in self.tasks:
            text, notes = model_source(task.model).text, iter(self.lesson.notes[task.name])
            blocks.append(Code(text, [next(notes) if line.strip() else "" for line in text.splitlines()]))
        blocks += [self.texts("help.after_solution"), *self.work.take_notices()]
        return Card("plain", self.texts("help.solution"), blocks)

    def _note(self, change: Callable[[StepRecord], None]) -> None:
        self.work.update(lambda progress: change(progress.step(self.lesson.number)))


class HelpButtons(VBox):  # type: ignore[misc]
    """The ladder as buttons, so that running every cell gives nothing away."""

    def __init__(self, step_help: StepHelp) -> None:
        self.step_help, self.buttons = step_help, dict[str, Button]()
        self.hints, self.puzzle, self.answer = HTML(), VBox(layout=Layout(display="none")), HTML()
        for help_kind, action in ("hint", self._hint), ("puzzle", self._puzzle), ("solution", self._solution):
            self.buttons[help_kind] = Button(layout=Layout(width="auto"))
            self.buttons[help_kind].on_click(action)
        row = HBox(list(self.buttons.values()), layout=Layout(flex_flow="row wrap"))
        super().__init__([self.hints, row, self.answer, self.puzzle])
        self._refresh()
        close_on_rerun(lambda: close_all(self))

    def __repr__(self) -> str:
        return self.step_help.texts("help.without_buttons")

    def _hint(self, _: Button) -> None:
        self.step_help.hint()
        self._refresh()

    def _puzzle(self, _: Button) -> None:
        """Hiding the puzzle keeps its arrangement."""
        self.puzzle.children = self.puzzle.children or [self.step_help.puzzle()]
        self.puzzle.layout.display = None if self.puzzle.layout.display else "none"
        self._refresh()

    def _solution(self, _: Button) -> None:
        self.answer.value = "" if self.answer.value else _html(self.step_help.solution())
        self._refresh()

    def _refresh(self) -> None:
        self.hints.value = "".join(map(_html, self.step_help.given))
        self.buttons["hint"].disabled = spent = self.step_help.next_to_hint is None
        labels = {
            "hint": "no_hint" if spent else "next_hint" if self.step_help.given else "hint",
            "puzzle": "puzzle" if self.puzzle.layout.display else "hide_puzzle",
            "solution": "hide_solution" if self.answer.value else "solution",
        }
        for help_kind, label in labels.items():
            self.buttons[help_kind].description = self.step_help.texts(f"help.{label}_button")


def _html(card: Card) -> str:
    return f'<div style="margin:3px 0">{card._repr_html_()}</div>'
