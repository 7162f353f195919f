"""What a board is, its text form, and the checks on what enters the game from outside."""

from collections.abc import Callable
from numbers import Integral
from reprlib import repr as brief
from typing import Any

from match3.game.board_text import rows_of_signs
from match3.game.errors import BadInput

Board = list[list[int]]
Cell = tuple[int, int]
Move = tuple[Cell, Cell]

EMPTY = -1
LETTERS = "ABCDEFGH"
MOST_SIDE = 20

_GEMS = {sign: gem for signs in (LETTERS, "01234567") for gem, sign in enumerate(signs)} | {".": EMPTY}


def parse_board(text: str) -> Board:
    """Read a board such as "AAB/CD.", in either case, with digits, and with any spacing."""
    if not isinstance(text, str):
        raise BadInput("not_text", value=brief(text))
    rows = rows_of_signs(text)
    for row, signs in enumerate(rows):
        for col, sign in enumerate(signs):
            if sign != "-1" and sign.upper() not in _GEMS:
                raise BadInput("letter", row=row, col=col, value=repr(sign))
    return as_board([[_GEMS.get(sign.upper(), EMPTY) for sign in signs] for signs in rows])


def format_board(board: Board) -> str:
    """The board as text, a line for each row."""
    return "\n".join("".join("." if gem == EMPTY else LETTERS[gem] for gem in row) for row in as_board(board))


def as_board(value: Any) -> Board:
    """A checked copy, in plain lists, of a list of rows or a 2-D array."""
    rows = _plain(value)
    if not isinstance(rows, list) or not is_grid([_plain(row) for row in rows], lambda gem: True):
        raise BadInput("not_a_board", value=brief(value))
    if not any(len(row) for row in rows):
        raise BadInput("no_rows")
    if max(len(rows), len(rows[0])) > MOST_SIDE:
        raise BadInput("too_big", rows=len(rows), cols=len(rows[0]), most=MOST_SIDE)
    for row, gems in enumerate(rows):
        if len(gems) != len(rows[0]):
            raise BadInput("ragged", row=row, length=len(gems), cols=len(rows[0]))
        for col, gem in enumerate(gems):
            if not is_whole(gem) or not EMPTY <= gem < len(LETTERS):
                raise BadInput("gem", row=row, col=col, value=brief(gem))
    return [[int(gem) for gem in row] for row in rows]


def as_cell(value: Any) -> Cell:
    """A checked (row, col), which may lie off the board."""
    pair = _plain(value)
    if not isinstance(pair, list) or len(pair) != 2 or not all(map(is_whole, pair)):
        raise BadInput("cell", value=brief(value))
    return int(pair[0]), int(pair[1])


def all_cells(board: Board) -> list[Cell]:
    """Every cell, in reading order."""
    return [(row, col) for row in range(len(board)) for col in range(len(board[0]))]


def is_whole(value: object) -> bool:
    return type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))


def is_grid(value: object, is_gem: Callable[[Any], bool] = is_whole) -> bool:
    """Whether this is a list of lists of gems. It may be empty or ragged, as a board that is half built."""
    return isinstance(value, list) and all(isinstance(row, list) and all(map(is_gem, row)) for row in value)


def check_range(name: str, value: int, least: int, most: int) -> None:
    if not is_whole(value) or not least <= value <= most:
        raise BadInput("range", name=name, value=brief(value), least=least, most=most)


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if isinstance(value, tuple) else value
