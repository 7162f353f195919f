"""A board on which something new is tried in the learner's own game, and the button that keeps it."""

from collections.abc import Callable, Sequence

from ipywidgets import HTML, Button, Layout, VBox

from match3.draw.card import Card
from match3.notebook.board import BoardWidget
from match3.notebook.fitting import wrapping_row
from match3.notebook.lifetime import close_all, close_on_rerun
from match3.storage.notices import Notice, sentences


class Trial(VBox):  # type: ignore[misc]
    """Running a cell stores nothing, so Run All leaves a learner's game as it is."""

    def __init__(
        self, board: BoardWidget, said: Sequence[str], store: Callable[[], tuple[bool, list[Notice]]]
    ) -> None:
        self.board, self._store, self._texts = board, store, board.texts
        self.said = " ".join(said)
        self.card = Card("plain", "", [self.said, self._texts("own.not_kept_yet")])
        self._said = HTML(self.card._repr_html_())
        label = self._texts("own.keep_button")
        self.button = Button(description=label, button_style="primary", layout=Layout(width="auto"))
        self.button.on_click(lambda _: self.keep())
        super().__init__([self._said, wrapping_row(self.button), board])
        close_on_rerun(lambda: close_all(self))

    def __repr__(self) -> str:
        return f"{self.card!r}\n[{self.button.description}]"

    def keep(self) -> Card:
        texts = self._texts
        if failed := getattr(self.board.session, "set_aside", ()):
            self.card = Card(
                "bad", texts("own.not_saved"), [texts("own.failed_in_play", names=", ".join(failed))]
            )
        else:
            stored, notices = self._store()
            heading = texts("own.kept" if stored else "own.not_saved")
            self.card = Card("good" if stored else "bad", heading, sentences(notices, texts))
        self._said.value = self.card._repr_html_()
        return self.card
