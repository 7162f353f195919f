"""Help, a rung at a time: nudges, then the model answer's lines scrambled, then the answer explained."""

from collections.abc import Callable
from functools import partial

from ipywidgets import HTML, Button, HBox, Layout, VBox

from match3.course.lesson import Lesson, exercise
from match3.tutor.folder import Settings
from match3.tutor.progress import StepRecord
from match3.tutor.scramble import judge, scrambled
from match3.tutor.source import model_source
from match3.tutor.task import Task
from match3.tutor.work import Work
from match3.view.card import Block, Card, Code
from match3.view.lifetime import close_all, close_on_rerun
from match3.view.puzzle import Puzzle, Puzzles


class Ladder:
    def __init__(self, lesson: Lesson, work: Work) -> None:
        self.lesson, self.work, self.words = lesson, work, work.words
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
            return Card("plain", self.words("help.no_more"), [*hints, self.words("help.next_rungs")])
        hints = self.lesson.hints[name]
        self._count[name] += 1
        self._note(lambda record: setattr(record, "hints", max(record.hints, len(self.given) + 1)))
        heading = self.words("help.hint", name=name, number=self._count[name], count=len(hints))
        self.given.append(Card("plain", heading, [hints[self._count[name] - 1], *self.work.take_notices()]))
        return self.given[-1]

    def puzzle(self) -> Puzzles:
        if self.waiting:
            self._note(lambda record: setattr(record, "puzzle", True))
        puzzles = [
            Puzzle(
                self.words, task.name, scrambled(task), partial(judge, task, self.lesson.messages, self.words)
            )
            for task in self.waiting or self.tasks
        ]
        return Puzzles(self.words, puzzles, self.work.take_notices())

    def solution(self) -> Card:
        if self.waiting:
            if Settings.of(self.work.folder.parent).hold_solutions:
                return Card("plain", self.words("help.held"), [self.words("help.held_why")])
            self._note(lambda record: setattr(record, "solution", True))
        blocks: list[Block] = []
        for task in self.tasks:
            text, notes = model_source(task.model).text, iter(self.lesson.notes[task.name])
            blocks.append(Code(text, [next(notes) if line.strip() else "" for line in text.splitlines()]))
        blocks += [self.words("help.after_solution"), *self.work.take_notices()]
        return Card("plain", self.words("help.solution"), blocks)

    def _note(self, change: Callable[[StepRecord], None]) -> None:
        self.work.update(lambda progress: change(progress.step(self.lesson.number)))


class HelpDesk(VBox):  # type: ignore[misc]
    """The ladder as buttons, so that running every cell gives nothing away."""

    def __init__(self, ladder: Ladder) -> None:
        self.ladder, self.buttons = ladder, dict[str, Button]()
        self.hints, self.puzzle, self.answer = HTML(), VBox(layout=Layout(display="none")), HTML()
        for rung, action in ("hint", self._hint), ("puzzle", self._puzzle), ("solution", self._solution):
            self.buttons[rung] = Button(layout=Layout(width="auto"))
            self.buttons[rung].on_click(action)
        row = HBox(list(self.buttons.values()), layout=Layout(flex_flow="row wrap"))
        super().__init__([self.hints, row, self.answer, self.puzzle])
        self._refresh()
        close_on_rerun(lambda: close_all(self))

    def __repr__(self) -> str:
        return self.ladder.words("help.without_buttons")

    def _hint(self, _: Button) -> None:
        self.ladder.hint()
        self._refresh()

    def _puzzle(self, _: Button) -> None:
        """Hiding the puzzle keeps its arrangement."""
        self.puzzle.children = self.puzzle.children or [self.ladder.puzzle()]
        self.puzzle.layout.display = None if self.puzzle.layout.display else "none"
        self._refresh()

    def _solution(self, _: Button) -> None:
        self.answer.value = "" if self.answer.value else _html(self.ladder.solution())
        self._refresh()

    def _refresh(self) -> None:
        self.hints.value = "".join(map(_html, self.ladder.given))
        self.buttons["hint"].disabled = spent = self.ladder.next_to_hint is None
        labels = {
            "hint": "no_hint" if spent else "next_hint" if self.ladder.given else "hint",
            "puzzle": "puzzle" if self.puzzle.layout.display else "hide_puzzle",
            "solution": "hide_solution" if self.answer.value else "solution",
        }
        for rung, label in labels.items():
            self.buttons[rung].description = self.ladder.words(f"help.{label}_button")


def _html(card: Card) -> str:
    return f'<div style="margin:3px 0">{card._repr_html_()}</div>'
