"""The cards beside a board: a failure of the learner's code, and what it printed."""

from collections.abc import Sequence

from ipywidgets import HTML, Button, Layout, VBox

from match3.draw.card import Block, Card
from match3.gameplay.session import Answer, GameSession
from match3.gameplay.usable import UnusableValue
from match3.runner.guard import Outcome
from match3.tutor import feedback


class Console(VBox):  # type: ignore[misc]
    """A `failure` stays until it is closed or another takes its place; what was `said` lasts for one gesture."""

    def __init__(self, session: GameSession) -> None:
        self._session, self._texts = session, session.texts
        self.failure: Card | None = None
        self.said: Card | None = None
        self._failure, self._said = HTML(), HTML()
        label = self._texts("board.close_failure")
        self.close_button = Button(description=label, layout=Layout(width="auto", align_self="flex-start"))
        self.close_button.on_click(lambda _: self.forget_failure())
        layout = Layout(flex="1 1 280px", min_width="0", margin="2px 2px 2px 6px")
        super().__init__([self._failure, self.close_button, self._said], layout=layout)
        self._draw()

    def show(self, answer: Answer, remarks: Sequence[str] = (), keep: bool = False) -> None:
        """`keep` leaves what was said before in place, if this answer says nothing."""
        printed = Outcome("done", printed="".join(outcome.printed for outcome in answer.outcomes))
        blocks: list[Block] = [*remarks, *feedback.printed(printed, self._texts)]
        if failed := answer.failure:
            self.failure = Card("bad", answer.scene["alert"], [*self._cause(failed), *blocks])
            self.said = None
        elif blocks or not keep:
            self.said = Card("plain", "", blocks) if blocks else None
        self._draw()

    def forget_failure(self) -> None:
        self.failure = None
        self._draw()

    def _cause(self, failed: Outcome) -> list[Block]:
        if isinstance(failed.error, UnusableValue):
            return [failed.error.sentence(self._texts)]
        return feedback.failure_in_game(failed, self._session.chosen.loaded, self._texts)

    def _draw(self) -> None:
        self._failure.value = self.failure._repr_html_() if self.failure else ""
        self._said.value = self.said._repr_html_() if self.said else ""
        self.close_button.layout.display = None if self.failure else "none"
        self.layout.display = None if self.failure or self.said else "none"
