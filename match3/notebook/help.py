"""A step's help as buttons, so that running every cell gives nothing away."""

from ipywidgets import HTML, Button, Layout, VBox

from match3.course.help import StepHelp
from match3.draw.card import Card
from match3.notebook.fitting import wrapping_row
from match3.notebook.lifetime import close_all, close_on_rerun
from match3.notebook.puzzle import Puzzles


class HelpButtons(VBox):  # type: ignore[misc]
    def __init__(self, step_help: StepHelp) -> None:
        self.step_help, self.buttons = step_help, dict[str, Button]()
        self.hints, self.puzzle, self.answer = HTML(), VBox(layout=Layout(display="none")), HTML()
        for help_kind, action in ("hint", self._hint), ("puzzle", self._puzzle), ("solution", self._solution):
            self.buttons[help_kind] = Button(layout=Layout(width="auto"))
            self.buttons[help_kind].on_click(action)
        row = wrapping_row(*(self.buttons[kind] for kind in step_help.kinds))
        super().__init__([self.hints, row, self.answer, self.puzzle])
        self._refresh()
        close_on_rerun(lambda: close_all(self))

    def __repr__(self) -> str:
        return self.step_help.without_buttons

    def _hint(self, _: Button) -> None:
        self.step_help.hint()
        self._refresh()

    def _puzzle(self, _: Button) -> None:
        """Hiding the puzzle keeps its arrangement."""
        self.puzzle.children = self.puzzle.children or [Puzzles(self.step_help)]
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
