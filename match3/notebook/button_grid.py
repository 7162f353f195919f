"""The same board in plain ipywidgets, for front ends that cannot load the live one. It does not animate."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ipywidgets import Button, ButtonStyle, GridBox, Label, Layout, Play, VBox, Widget
from ipywidgets.widgets.widget_description import DescriptionStyle
from ipywidgets.widgets.widget_string import LabelStyle

from match3.game.board import EMPTY, Cell, all_cells, format_board
from match3.gameplay.design import Design
from match3.gameplay.scene import Frame, Gesture, Scene
from match3.text import Texts

GLYPHS = "●■▲★◆+♥X"
SPECIAL_GLYPHS = {"row": "{}↔", "column": "{}↕", "wrapped": "[{}]", "bomb": "{}☼"}
LIGHT_TILE, DARK_TILE = "#e9ecf8", "#9aa5d1"
INK = "var(--jp-ui-font-color0, #000)"
ALARM = "#c2410c"
# A border's width is in pixels on a cell of full size.
BORDERS = {"selected": (5, "solid"), "hinted": (4, "dotted"), "lit": (6, "double"), "outlined": (3, "dashed")}
FULL_CELL = 48
TICK = 400  # ms; a bot's move takes two


class ButtonGrid(VBox):  # type: ignore[misc]
    """A GridBox of Buttons, with the stats above it and the note below."""

    def __init__(
        self, texts: Texts, on_gesture: Callable[[Gesture], None], design: Design | None = None
    ) -> None:
        # Widgets that look alike share one layout and one style, so a changed cell costs one message.
        self._looks: dict[object, Widget] = {}
        self._buttons: list[Button] = []
        self._texts, self._on_gesture = texts, on_gesture
        self._design = (design or Design()).for_board(texts)
        self._cheer: Frame | None = None
        self._hinting = self._answering_rest = False
        self.scene: Scene
        plain = self._look(Layout)
        bold = self._look(LabelStyle, font_weight="bold", font_size="16px")
        self._stats, self._ending = Label(layout=plain, style=bold), Label(layout=plain, style=bold)
        heading = " · ".join(filter(None, [self._design["title"], self._design["byline"]]))
        # A Label would read a title's $ as mathematics.
        self._heading = (
            [Label(heading, layout=plain, style=bold).add_class("tex2jax_ignore")] if heading else []
        )
        self._note = Label(layout=plain, style=self._look(LabelStyle))
        self._alert = Label(layout=plain, style=self._look(LabelStyle, font_weight="bold", text_color=ALARM))
        self._grid = GridBox(layout=plain).add_class("m3-button-cells")
        # The browser paces a bot's moves, which leaves Python free to hear "stop" between them.
        hidden, unstyled = self._look(Layout, display="none"), self._look(DescriptionStyle)
        self._clock = Play(interval=TICK, repeat=True, layout=hidden, style=unstyled)
        self._clock.observe(lambda _: self._rest(), "value")
        self._hint = Button(description=texts("grid.hint"), layout=plain, style=self._look(ButtonStyle))
        self._again = Button(description=texts("grid.again"), layout=plain, style=self._look(ButtonStyle))
        self._hint.on_click(self._show_hint)
        self._again.on_click(lambda _: on_gesture({"kind": "again", "turn": self.scene["turn"]}))
        super().__init__(layout=plain)

    def __repr__(self) -> str:
        return format_board(self.scene["board"]) if hasattr(self, "scene") else ""

    def show(self, scene: Scene) -> None:
        """Show the board at rest; a cheer is shown instead, and stays until the next click."""
        cheers = [frame for frame in scene["frames"] if frame["kind"] == "cheer"]
        moved = any(frame["kind"] == "swap" for frame in scene["frames"])
        if cheers or moved or scene["alert"] or (scene["frames"] and not self._answering_rest):
            self._cheer = cheers[-1] if cheers else None
        self.scene, self._hinting = scene, False
        self._draw()
        if self._answering_rest:
            self._clock.playing = scene["wants_rest"]
        else:
            self._rest()

    def close(self) -> None:
        super().close()
        around = [self._stats, self._grid, self._note, self._ending, self._hint, self._again]
        for widget in [
            *around,
            *self._heading,
            self._alert,
            self._clock,
            *self._buttons,
            *self._looks.values(),
        ]:
            widget.close()

    def _rest(self) -> None:
        """Report "rest" if the scene wants it. If the answer wants another, that waits for the clock."""
        if not self.scene["wants_rest"]:
            self._clock.playing = False
            return
        self._answering_rest = True
        try:
            self._on_gesture({"kind": "rest", "turn": self.scene["turn"]})
        finally:
            self._answering_rest = False

    def _click(self, number: int, _button: Button) -> None:
        if self._cheer:
            self._cheer = None
            self._draw()
        else:
            self._on_gesture({"kind": "click", "turn": self.scene["turn"], "number": number})

    def _show_hint(self, _button: Button) -> None:
        self._hinting = True
        self._draw()

    def _look(self, kind: type[Widget], **traits: str) -> Widget:
        key = (kind, *traits.items())
        if key not in self._looks:
            self._looks[key] = kind(**traits)
        return self._looks[key]

    def _draw(self) -> None:
        scene, cheer = self.scene, self._cheer
        board = (cheer or scene)["board"]
        specials = {(row, col): kind for row, col, kind in (cheer or scene)["specials"]}
        marks = self._marks()
        cells = all_cells(board)
        for number, (row, col) in enumerate(cells):
            traits = self._face((row, col), board[row][col], specials.get((row, col)), marks.get((row, col)))
            if number == len(self._buttons):
                self._buttons.append(Button(**traits))
                self._buttons[number].on_click(partial(self._click, number))
            with self._buttons[number].hold_sync():
                for name, value in traits.items():
                    setattr(self._buttons[number], name, value)
        self._grid.children = self._buttons[: len(cells)]
        cols, side = len(board[0]), self._cell_side()
        self._grid.layout = self._look(Layout, grid_template_columns=f"repeat({cols}, minmax(0, {side}px))")
        self.layout = self._look(Layout, width=f"{max(cols * side, 8 * FULL_CELL) + 8}px", max_width="100%")
        self._alert.value = scene["alert"]
        self._stats.value = "  |  ".join(f"{stat['label']}: {stat['value']}" for stat in scene["stats"])
        self._note.value = (
            self._texts("grid.go_on", banner=cheer.get("banner", "")).strip() if cheer else scene["note"]
        )
        self._again.description = scene.get("again") or self._texts("grid.again")
        self._ending.value = "  |  ".join(scene["ending"])
        below = [self._ending, self._again] if scene["ending"] else [self._hint] if scene["hint"] else []
        above = [self._stats] if scene["stats"] else []
        alert = [self._alert] if scene["alert"] else []
        self.children = [self._clock, *self._heading, *above, self._grid, *alert, self._note, *below]

    def _cell_side(self) -> int:
        """In pixels, where the window has room."""
        board = self.scene["board"]
        return max(26, min(FULL_CELL, 520 // max(len(board), len(board[0]))))

    def _scaled(self, pixels: int, least: int) -> str:
        """A length on a cell of full size, made smaller for a large board or a narrow window."""
        share, cols = pixels / FULL_CELL, len(self.scene["board"][0])
        return f"clamp({least}px, {share * 80 / cols:.2f}vw, {share * self._cell_side():.0f}px)"

    def _marks(self) -> dict[Cell, str]:
        """The one mark that each marked cell has room for."""
        if self._cheer:
            return dict.fromkeys(self._cheer.get("cells", []), "lit")
        marked = {
            "outlined": self.scene["outlined"],
            "lit": self.scene["lit"],
            "hinted": self.scene["hint"] if self._hinting else [],
            "selected": [self.scene["selected"]] if self.scene["selected"] else [],
        }
        return {cell: mark for mark, cells in marked.items() for cell in cells}

    def _face(self, cell: Cell, gem: int, special: str | None, mark: str | None) -> dict[str, Any]:
        """The traits of one cell's Button."""
        tile = DARK_TILE if cell in self.scene["dark"] else LIGHT_TILE
        if gem == EMPTY:
            glyph, color, ink, names = "", tile, "#000", [self._texts("gems.empty")]
        else:
            look = self._design["gems"][gem]
            glyph, color, ink, names = (
                look.get("emoji", "") + GLYPHS[gem],
                look["color"],
                look["ink"],
                [look["label"]],
            )
        if special:
            glyph = SPECIAL_GLYPHS.get(special, "{}!").format(glyph)
            names.append(self._texts(f"gems.{special if special in SPECIAL_GLYPHS else 'special'}"))
        if mark:
            names.append(self._texts(f"grid.{mark}"))
        width, line = BORDERS[mark] if mark else (3, "solid")
        plain = ALARM if self.scene["alert"] else tile
        border = f"{self._scaled(width, least=width // 2)} {line} {INK if mark else plain}"
        name = ", ".join(names)
        return {
            "description": glyph,
            "tooltip": self._texts("grid.cell", row=cell[0], col=cell[1], gem=name),
            "style": self._look(
                ButtonStyle, button_color=color, text_color=ink, font_size=self._scaled(19, 9)
            ),
            "layout": self._look(Layout, width="100%", margin="0", padding="0", border=border),
        }
