"""The live board with what stands round it: errors and prints, the list of parts, and the switches."""

from collections.abc import Callable, Sequence
from typing import Any
from weakref import WeakSet

from ipywidgets import HTML, Accordion, Button, Checkbox, HBox, Layout, ToggleButton, VBox

from match3.draw.card import Block, Card
from match3.game.board import format_board
from match3.game.errors import BadInput
from match3.notebook.lifetime import close_all, close_on_rerun
from match3.play.scene import Gesture
from match3.play.session import GameSession
from match3.runner.guard import Outcome
from match3.runner.linking import Unusable
from match3.runner.source import Source
from match3.storage.saved_work import SavedWork
from match3.text import inline_html
from match3.tutor import feedback

GRIDS = ("live", "buttons")

_open: "WeakSet[BoardWidget]" = WeakSet()


class BoardWidget(VBox):  # type: ignore[misc]
    """`drafts` run in place of saved parts. Only the parts in `switchable` may be the learner's saved ones."""

    def __init__(
        self, session: GameSession, work: SavedWork, drafts: Sequence[Source], switchable: Sequence[str]
    ) -> None:
        super().__init__()
        self.session, self.work, self.texts = session, work, session.texts
        self.drafts, self.switchable = drafts, switchable
        self.grid: Any = None
        self.console: Card | None = None
        self._console, self._owners = HTML(), HTML()
        self._bot = ToggleButton(description=self.texts("board.bot"), layout=Layout(width="auto"))
        self._switches: dict[str, Checkbox] = {}
        self._following = False  # a switch is being set by code, not by a click
        self._load()
        _open.add(self)
        close_on_rerun(self.shut)

    def __repr__(self) -> str:
        return format_board(self.session.scene["board"])

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        return {**super()._repr_mimebundle_(**kwargs), "text/plain": repr(self)}

    def lay_out(self, grid: str | None, bot: bool = False, remarks: Sequence[str] = ()) -> "BoardWidget":
        """Put the widgets together, once the table has its first scene."""
        progress = self.work.progress()
        grid = grid or ("buttons" if progress.grid == "buttons" else "live")
        if grid not in GRIDS:
            raise BadInput("choice", name="grid", value=repr(grid), choices=", ".join(map(repr, GRIDS)))
        again = Button(description=self.texts("board.new_board"), layout=Layout(width="auto"))
        again.on_click(lambda _: self.gesture({"kind": "again", "turn": self.session.scene["turn"]}))
        self._bot.observe(lambda change: self._let_bot_play(change.new), "value")
        self._bot.layout.display = None if bot else "none"
        plain = self._checkbox("board.plain_grid", grid == "buttons", self._choose_grid)
        for name in filter(self.work.has, self.switchable):
            if name not in [draft.name for draft in self.drafts]:
                self._switches[name] = self._switch(name, name not in progress.switched_off)
        switches = HBox(list(self._switches.values()), layout=Layout(flex_flow="row wrap"))
        why = HTML(inline_html(self.texts("board.switches")) if self._switches else "")
        settings = Accordion([VBox([why, switches])], titles=[self.texts("board.settings")])
        settings.layout.display = None if self._switches else "none"
        self.children = [self._console, HBox([again, self._bot, plain]), self._owners, settings]
        self._put_grid(grid)
        self._show(remarks)
        return self

    def gesture(self, gesture: Gesture) -> None:
        if self.session.answer(gesture):
            self._show(keep=gesture["kind"] == "rest")

    def shut(self) -> None:
        _open.discard(self)
        self.children = [child for child in self.children if child is not self.grid]
        if self.grid is not None:
            self.grid.close()
        close_all(self)

    def _load(self) -> None:
        saved = self.work.in_use(self.switchable)
        code = {source.name: source.text for source in saved}
        loaded = self.session.use(
            [*saved, *(draft for draft in self.drafts if code.get(draft.name) != draft.text)]
        )
        self.work.notices += [
            self.texts("work.broken_part", name=name) for name in loaded.broken if name in code
        ]
        stand_ins = [draft.name for draft in self.drafts if draft.owner == "library" and draft.name in code]
        lines = []
        for owner in ("draft", "saved", "library"):
            if names := [
                name
                for name in loaded.owned_by(owner)
                if name in self.session.built and name not in stand_ins
            ]:
                lines.append(inline_html(self.texts(f"board.owner_{owner}", names=feedback.names(names))))
        self._owners.value = f'<div class="match3-owners" style="line-height:1.6">{"<br>".join(lines)}</div>'

    def _show(self, remarks: Sequence[str] = (), keep: bool = False) -> None:
        outcomes = self.session.outcomes
        failed = next((outcome for outcome in outcomes if outcome.status != "done"), None)
        said = Outcome("done", printed="".join(outcome.printed for outcome in outcomes))
        blocks: list[Block] = [*remarks, *self.work.take_notices(), *feedback.printed(said, self.texts)]
        if failed:
            self.console = Card("bad", self.texts(f"board.{failed.status}"), [*self._blame(failed), *blocks])
        elif blocks or not keep:
            self.console = Card("plain", "", blocks) if blocks else None
        self._console.value = self.console._repr_html_() if self.console else ""
        self._bot.value = self.session.bot_plays
        self.grid.show(self.session.scene)

    def _blame(self, outcome: Outcome) -> list[Block]:
        """Where no line of the learner's is at fault, one of their parts gave the library something unusable."""
        loaded, blocks = self.session.loaded, feedback.failure(outcome, self.texts)
        suspects = loaded.owned_by("draft") or loaded.owned_by("saved")
        if outcome.place or not suspects or isinstance(outcome.error, Unusable | OSError):
            return blocks
        return [self.texts("board.suspects", names=feedback.names(suspects)), *blocks]

    def _put_grid(self, kind: str) -> None:
        if kind == "buttons":
            from match3.notebook.button_grid import ButtonGrid as Grid
        else:
            from match3.notebook.live_grid import LiveGrid as Grid
        old, self.grid = self.grid, Grid(self.texts, self.gesture)
        self.children = [self.grid, *(child for child in self.children if child is not old)]
        if old is not None:
            old.close()

    def _choose_grid(self, plain: bool) -> None:
        self.work.update(lambda progress: setattr(progress, "grid", GRIDS[plain]))
        self._put_grid(GRIDS[plain])
        self._refresh()

    def _let_bot_play(self, on: bool) -> None:
        if on != self.session.bot_plays:
            self.session.bot_plays = on
            if on:
                self._refresh()

    def _refresh(self) -> None:
        self.session.refresh()
        self._show()

    def _switch(self, name: str, on: bool) -> Checkbox:
        def switch(on: bool) -> None:
            if self._following:
                return
            if on == (name in self.work.progress().switched_off):
                self.work.switch(name, on)
            # This board goes first, so that a notice about the disk shows where the click was.
            for widget in [self, *(other for other in _open if other is not self)]:
                if name in widget._switches:
                    widget._follow(name)

        return self._checkbox("board.part", on, switch, name=name)

    def _follow(self, name: str) -> None:
        """Take up a switch as it is stored, so that one which the disk refused springs back."""
        self._following = True
        self._switches[name].value = name not in self.work.progress().switched_off
        self._following = False
        self._load()
        self._refresh()

    def _checkbox(self, key: str, on: bool, action: Callable[[bool], None], **details: str) -> Checkbox:
        layout = Layout(width="auto", margin="2px 10px")
        box = Checkbox(on, description=self.texts(key, **details), indent=False, layout=layout)
        box.observe(lambda change: action(change.new), "value")
        return box
