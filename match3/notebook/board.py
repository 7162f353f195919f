"""A game session in a notebook: its grid, errors and prints, the list of parts, and the switches."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any
from weakref import WeakSet

from ipywidgets import HTML, Accordion, Button, Checkbox, Layout, ToggleButton, VBox

from match3.draw.card import Card
from match3.game.board import format_board
from match3.game.errors import BadInput
from match3.gameplay.own_work import read_design
from match3.gameplay.scene import Gesture
from match3.gameplay.session import Answer, GameSession
from match3.notebook.console import Console
from match3.notebook.fitting import wrapping_row
from match3.notebook.lifetime import close_all, close_on_rerun
from match3.storage.notices import Notice, sentences
from match3.storage.saved_work import SavedWork
from match3.text import inline_html
from match3.tutor import feedback

GRIDS = ("live", "buttons")

_open: "WeakSet[BoardWidget]" = WeakSet()


class BoardWidget(VBox):  # type: ignore[misc]
    """`first` is the session's answer to its start."""

    children: Any

    def __init__(
        self,
        session: GameSession,
        first: Answer,
        work: SavedWork,
        grid: str | None,
        bot: bool = False,
        remarks: Sequence[str] = (),
    ) -> None:
        progress, notices = work.progress()
        self.design, of_design = read_design(work)
        grid = grid or ("buttons" if progress.grid == "buttons" else "live")
        if grid not in GRIDS:
            raise BadInput("choice", name="grid", value=repr(grid), choices=", ".join(map(repr, GRIDS)))
        self.session, self.work, self.texts = session, work, session.texts
        self.grid: Any = None
        self.cards, self._owners = Console(session), HTML()
        self._grid_row = wrapping_row(self.cards)
        self._following = False  # a switch is being set by code, not by a click
        again = Button(description=self.texts("board.new_board"), layout=Layout(width="auto"))
        again.on_click(lambda _: self.gesture({"kind": "again", "turn": session.scene["turn"]}))
        self.bot_button = ToggleButton(description=self.texts("board.bot"), layout=Layout(width="auto"))
        self.bot_button.observe(lambda change: self._let_bot_play(change.new), "value")
        self.bot_button.layout.display = None if bot else "none"
        plain = _checkbox(self.texts("board.plain_grid"), grid == "buttons", self._choose_grid)
        drafted = [draft.name for draft in session.choice.drafts]
        self.switches = {
            name: _checkbox(name, name not in progress.switched_off, partial(self._switch, name))
            for name in session.choice.switchable
            if work.has(name) and name not in drafted
        }
        switches = wrapping_row(*self.switches.values())
        why = HTML(inline_html(self.texts("board.switches")) if self.switches else "")
        settings = Accordion([VBox([why, switches])], titles=[self.texts("board.settings")])
        settings.layout.display = None if self.switches else "none"
        super().__init__(
            [self._grid_row, wrapping_row(again, self.bot_button, plain), self._owners, settings]
        )
        self._put_grid(grid)
        self._show_with_parts(first, notices + of_design, remarks)
        _open.add(self)
        close_on_rerun(self.shut)

    @property
    def console(self) -> Card | None:
        """The first card beside the board, if there is one."""
        return self.cards.failure or self.cards.said

    def __repr__(self) -> str:
        return format_board(self.session.scene["board"])

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        return {**super()._repr_mimebundle_(**kwargs), "text/plain": repr(self)}

    def gesture(self, gesture: Gesture) -> None:
        if answer := self.session.answer(gesture):
            if answer.failure:  # a game may go on without the part that failed
                self._list_owners()
            self._show(answer, keep=gesture["kind"] == "rest")

    def shut(self) -> None:
        _open.discard(self)
        self._grid_row.children = [child for child in self._grid_row.children if child is not self.grid]
        if self.grid is not None:
            self.grid.close()
        close_all(self)

    def _show_with_parts(
        self, answer: Answer, notices: Sequence[Notice], remarks: Sequence[str] = ()
    ) -> None:
        """Show an answer for which the parts were loaded anew."""
        self.cards.forget_failure()
        self._list_owners()
        said = sentences([*notices, *self.session.chosen.notices], self.texts)
        self._show(answer, list(dict.fromkeys([*remarks, *said])))

    def _list_owners(self) -> None:
        lines = [
            inline_html(self.texts(f"board.owner_{owner}", names=feedback.names(names)))
            for owner, names in self.session.chosen.owners.items()
            if names
        ]
        self._owners.value = f'<div class="match3-owners" style="line-height:1.6">{"<br>".join(lines)}</div>'

    def _show(self, answer: Answer, remarks: Sequence[str] = (), keep: bool = False) -> None:
        self.cards.show(answer, remarks, keep)
        self.bot_button.value = self.session.bot_plays
        self.grid.show(answer.scene)

    def _put_grid(self, kind: str) -> None:
        if kind == "buttons":
            from match3.notebook.button_grid import ButtonGrid as Grid
        else:
            from match3.notebook.live_grid import LiveGrid as Grid
        old, self.grid = self.grid, Grid(self.texts, self.gesture, self.design)
        others = [child for child in self._grid_row.children if child is not old]
        self._grid_row.children = [self.grid, *others]
        if old is not None:
            old.close()

    def _choose_grid(self, plain: bool) -> None:
        notices = self.work.update(lambda progress: setattr(progress, "grid", GRIDS[plain]))
        self.session.bot_plays = False
        self._put_grid(GRIDS[plain])
        self._show(self.session.refresh(), sentences(notices, self.texts))

    def _let_bot_play(self, on: bool) -> None:
        self.bot_button.description = self.texts("board.stop_bot" if on else "board.bot")
        if on != self.session.bot_plays:
            self.session.bot_plays = on
            if on:
                self._show(self.session.refresh())

    def _switch(self, name: str, on: bool) -> None:
        """Every open board takes up the switch as it is stored, so one that the disk refused springs back."""
        if self._following:
            return
        notices = self.work.switch(name, on)
        progress, _ = self.work.progress()
        for board in [board for board in _open if name in board.switches]:
            board._following = True
            board.switches[name].value = name not in progress.switched_off
            board._following = False
            board.session.reload_parts()
            board._show_with_parts(board.session.refresh(), notices if board is self else [])


def _checkbox(label: str, on: bool, action: Callable[[bool], None]) -> Checkbox:
    box = Checkbox(on, description=label, indent=False, layout=Layout(width="auto", margin="2px 10px"))
    box.observe(lambda change: action(change.new), "value")
    return box
