"""The same board in plain ipywidgets, for front ends that cannot load the live one. It does not animate."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ipywidgets import Button, ButtonStyle, GridBox, Label, Layout, VBox, Widget
from ipywidgets.widgets.widget_string import LabelStyle

from match3.draw.gems import GEMS
from match3.game.board import EMPTY, Cell, all_cells, format_board
from match3.gameplay.scene import Frame, Gesture, Scene
from match3.text import Texts

GLYPHS = "●■▲★◆+♥X"
SPECIAL_GLYPHS = {"row": "{}↔", "column": "{}↕", "wrapped": "[{}]", "bomb": "{}☼"}
LIGHT_TILE, DARK_TILE = "#e9ecf8", "#9aa5d1"
INK = "var(--jp-ui-font-color0, #000)"
BORDERS = {
    "selected": f"5px solid {INK}",
    "hinted": f"4px dotted {INK}",
    "lit": f"6px double {INK}",
    "outlined": f"3px dashed {INK}",
}


class ButtonGrid(VBox):  # type: ignore[misc]
    """A GridBox of Buttons, with the stats above it and the note below."""

    def __init__(self, texts: Texts, on_gesture: Callable[[Gesture], None]) -> None:
        # Widgets that look alike share one layout and one style, so a changed cell costs one message.
        self._looks: dict[object, Widget] = {}
        self._buttons: list[Button] = []
        self._texts, self._on_gesture = texts, on_gesture
        self._cheer: Frame | None = None
        self._hinting = self._rest_due = False
        self._reporting: str | None = None
        self.scene: Scene
        plain = self._look(Layout)
        bold = self._look(LabelStyle, font_weight="bold", font_size="16px")
        self._stats, self._ending = Label(layout=plain, style=bold), Label(layout=plain, style=bold)
        self._note = Label(layout=plain, style=self._look(LabelStyle))
        self._grid = GridBox(layout=plain)
        self._hint = Button(description=texts("grid.hint"), layout=plain, style=self._look(ButtonStyle))
        self._again = Button(description=texts("grid.again"), layout=plain, style=self._look(ButtonStyle))
        self._hint.on_click(self._show_hint)
        self._again.on_click(lambda _: self._report({"kind": "again", "turn": self.scene["turn"]}))
        super().__init__(layout=plain)

    def __repr__(self) -> str:
        return format_board(self.scene["board"]) if hasattr(self, "scene") else ""

    def show(self, scene: Scene) -> None:
        """Show the board at rest; a cheer is shown instead, and stays until the next click."""
        cheers = [frame for frame in scene["frames"] if frame["kind"] == "cheer"]
        if cheers or (scene["frames"] and self._reporting != "rest"):
            self._cheer = cheers[-1] if cheers else None
        self.scene, self._hinting, self._rest_due = scene, False, scene["wants_rest"]
        self._draw()
        if self._rest_due and not self._reporting:
            self._report({"kind": "rest", "turn": scene["turn"]})

    def close(self) -> None:
        super().close()
        around = [self._stats, self._grid, self._note, self._ending, self._hint, self._again]
        for widget in [*around, *self._buttons, *self._looks.values()]:
            widget.close()

    def _report(self, gesture: Gesture) -> None:
        """Report a gesture, then "rest" for as long as the answers want it: a bot's game is one long loop."""
        try:
            while True:
                self._reporting, self._rest_due = gesture["kind"], False
                self._on_gesture(gesture)
                if not self._rest_due:
                    return
                gesture = {"kind": "rest", "turn": self.scene["turn"]}
        finally:
            self._reporting = None

    def _click(self, number: int, _button: Button) -> None:
        if self._cheer:
            self._cheer = None
            self._draw()
        else:
            self._report({"kind": "click", "turn": self.scene["turn"], "number": number})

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
        self._grid.layout = self._look(Layout, grid_template_columns=f"repeat({len(board[0])}, 48px)")
        self._stats.value = "  |  ".join(f"{stat['label']}: {stat['value']}" for stat in scene["stats"])
        self._note.value = (
            self._texts("grid.go_on", banner=cheer.get("banner", "")).strip() if cheer else scene["note"]
        )
        self._ending.value = "  |  ".join(scene["ending"])
        below = [self._ending, self._again] if scene["ending"] else [self._hint] if scene["hint"] else []
        self.children = [*([self._stats] if scene["stats"] else []), self._grid, self._note, *below]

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
            glyph, color, ink, names = "", tile, "#000", ["gems.empty"]
        else:
            glyph, color, ink, names = GLYPHS[gem], GEMS[gem].color, GEMS[gem].ink, [f"gems.{GEMS[gem].name}"]
        if special in SPECIAL_GLYPHS:
            glyph = SPECIAL_GLYPHS[special].format(glyph)
            names.append(f"gems.{special}")
        if mark:
            names.append(f"grid.{mark}")
        border = BORDERS[mark] if mark else f"3px solid {tile}"
        name = ", ".join(map(self._texts, names))
        return {
            "description": glyph,
            "tooltip": self._texts("grid.cell", row=cell[0], col=cell[1], gem=name),
            "style": self._look(ButtonStyle, button_color=color, text_color=ink, font_size="19px"),
            "layout": self._look(Layout, width="48px", height="48px", margin="0", padding="0", border=border),
        }
