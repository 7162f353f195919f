"""A board as a picture. It is a table with inline colours, which even an untrusted notebook shows."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from reprlib import repr as brief
from typing import Any

from match3.draw.gems import GEMS
from match3.game.board import EMPTY, Board, Cell, all_cells, as_board, as_cell, format_board, parse_board
from match3.game.errors import BadInput

# Each mark has its own line style as well as its own colour.
MARKS = {
    "lit": "background-color:rgba(255,200,31,.38);border:3px solid #d99a00",
    "missed": "background-color:rgba(47,123,240,.2);border:3px dashed #2f7bf0",
    "extra": "background-color:rgba(229,56,59,.2);border:3px dotted #e5383b",
}
_TILE = "background-color:rgba(128,128,128,.14);border:3px solid transparent"
_EDGE = "padding:1px 0;text-align:center;font-weight:normal;font-size:12px;color:#808080;border:0"
_FACE = (
    "aspect-ratio:1;min-height:14px;display:flex;align-items:center;justify-content:center;"
    "line-height:32px;white-space:nowrap;text-align:center;font-size:13px;font-weight:bold"
)
_NUMBERS_WIDTH, _LEAST_CELL, _FULL_CELL = 22, 25, 42  # pixels


@dataclass(frozen=True, repr=False)
class StillBoard:
    """Each gem shows the number that the list holds, unless `labels` has something else for its cell."""

    board: Board
    marks: Mapping[Cell, str] = field(default_factory=dict)
    labels: Mapping[Cell, object] = field(default_factory=dict)

    def __repr__(self) -> str:
        """The board as text. Beside it: * for lit, ? for missed and ! for extra cells, or the labels."""
        lines = format_board(self.board).splitlines()
        cols = range(len(self.board[0]))
        signs = {cell: {"lit": "*", "missed": "?", "extra": "!"}[mark] for cell, mark in self.marks.items()}
        for extra, gap in ((signs, ""), (self.labels, " ")):
            if extra:
                lines = [
                    f"{line}  {gap.join(str(extra.get((row, col), '-')) for col in cols)}"
                    for row, line in enumerate(lines)
                ]
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        cols = range(len(self.board[0]))
        corner = f'<th style="{_EDGE};width:{_NUMBERS_WIDTH - 4}px"></th>'
        rows = [corner + "".join(f'<th style="{_EDGE}">{col}</th>' for col in cols)]
        for row in range(len(self.board)):
            rows.append(f'<th style="{_EDGE}">{row}</th>' + "".join(self._tile(row, col) for col in cols))
        body = "".join(f'<tr style="background:none">{row}</tr>' for row in rows)
        # It shrinks with the window for as long as its numbers can be read, and then scrolls.
        least, most = (_NUMBERS_WIDTH + side * len(cols) for side in (_LEAST_CELL, _FULL_CELL))
        style = "border-collapse:separate;border-spacing:2px;margin:0;table-layout:fixed;width:100%"
        table = f'<table class="match3-still" style="{style};min-width:{least}px">{body}</table>'
        return f'<div style="width:{most}px;max-width:100%;overflow-x:auto">{table}</div>'

    def _tile(self, row: int, col: int) -> str:
        from html import escape  # an exported page starts sooner without it

        number = self.board[row][col]
        style = _FACE
        if number != EMPTY:
            gem = GEMS[number]
            outline = ",".join(f"{x}% {y}%" for x, y in gem.outline)
            style += f";background-color:{gem.color};color:{gem.ink};clip-path:polygon({outline})"
        plain = "" if number == EMPTY or self.labels else number
        label = escape(str(self.labels.get((row, col), plain)))
        tile = MARKS.get(self.marks.get((row, col), ""), _TILE)
        return f'<td style="padding:1px;border-radius:6px;{tile}"><div style="{style}">{label}</div></td>'


def show(board: Any, highlight: Iterable[Cell] | None = (), labels: Any = None) -> StillBoard:
    """A picture of a board (rows, a 2-D array or text) with these cells lit.

    `labels` is written on the cells in place of the gems' numbers: a dict by cell, or a grid like the board.
    """
    gems = parse_board(board) if isinstance(board, str) else as_board(board)
    if labels is not None and not isinstance(labels, Mapping):
        try:
            labels = {(row, col): label for row, line in enumerate(labels) for col, label in enumerate(line)}
        except TypeError:
            raise BadInput("labels", value=brief(labels)) from None
    if not isinstance(highlight, Iterable | None):
        raise BadInput("cells", value=brief(highlight))
    lit = {as_cell(cell) for cell in (() if highlight is None else highlight)}
    return StillBoard(gems, {cell: "lit" for cell in all_cells(gems) if cell in lit}, labels or {})
