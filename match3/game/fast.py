"""Quicker twins of the two model answers that take most of a game's time. A property test holds them equal.

A board becomes one integer with a byte for each cell, in reading order, and a zero byte after each row. Gem n is
bit n of its byte. So `gems & gems >> 8` keeps the cells whose right-hand neighbour is the same gem, all at once.
"""

from collections.abc import Callable, Iterator
from functools import wraps
from typing import Any, TypeVar, cast

from match3.game.board import LETTERS, Board, Cell, Move

Model = TypeVar("Model", bound=Callable[..., Any])

_BITS = bytes(1 << gem if gem < len(LETTERS) else 0 for gem in range(256))
_ANY_BIT = bytes([0] + [1] * 255)


def twin(quick: Callable[[Board], Any]) -> Callable[[Model], Model]:
    """Ask `quick` first. It answers None for an unusual board, such as one with holes, which the model then takes."""

    def decorate(model: Model) -> Model:
        @wraps(model)
        def either(board: Board) -> Any:
            answer = quick(board)
            return model(board) if answer is None else answer

        return cast(Model, either)

    return decorate


def find_matches(board: Board) -> set[Cell] | None:
    if (gems := _as_integer(board)) is None:
        return None
    width = len(board[0]) + 1
    firsts = []
    for down, shift in enumerate((8, 8 * width)):
        threes = gems & gems >> shift & gems >> 2 * shift
        firsts += [(place, down) for place in _places(threes & ~(threes << shift))]
    # The cells go in as the model adds them, so that a loop over the set meets them in the same order.
    matches = set()
    for place, down in sorted(firsts):
        row, col = divmod(place, width)
        gem = board[row][col]
        while row < len(board) and col < width - 1 and board[row][col] == gem:
            matches.add((row, col))
            row, col = row + down, col + 1 - down
    return matches


def legal_moves(board: Board) -> list[Move] | None:
    if (gems := _as_integer(board)) is None:
        return None
    width = len(board[0]) + 1
    # Each of these holds, at every cell, the gem that lies that way from it.
    left, right, above, below = gems << 8, gems >> 8, gems << 8 * width, gems >> 8 * width
    # Each of these holds the gem that would make three there, with those neighbours.
    two_left, two_right, beside = left & left << 8, right & right >> 8, left & right
    two_above, two_below, stacked = above & above << 8 * width, below & below >> 8 * width, above & below
    if gems & (beside | stacked):
        return None  # with a match on the board already, other swaps count too
    in_column, in_row = two_above | stacked | two_below, two_left | beside | two_right
    across = gems & (in_column | two_right) >> 8 | right & (in_column | two_left)
    downward = gems & (in_row | two_below) >> 8 * width | below & (in_row | two_above)
    moves = []
    for place, down in sorted([(at, 0) for at in _places(across)] + [(at, 1) for at in _places(downward)]):
        row, col = divmod(place, width)
        if row + down < len(board) and col + 1 - down < width - 1:
            moves.append(((row, col), (row + down, col + 1 - down)))
    return moves


def _as_integer(board: Board) -> int | None:
    """None unless the board is a full rectangle of separate lists."""
    if type(board) is not list or set(map(type, board)) != {list}:
        return None
    if len(set(map(len, board))) != 1 or len(set(map(id, board))) != len(board):
        return None
    try:
        cells = b"\xff".join(map(bytes, board)).translate(_BITS)
    except (TypeError, ValueError):
        return None
    return int.from_bytes(cells, "little") if cells.count(0) == len(board) - 1 else None


def _places(cells: int) -> Iterator[int]:
    """The numbers of the bytes that are not zero."""
    marks = cells.to_bytes((cells.bit_length() + 7) // 8, "little").translate(_ANY_BIT)
    place = -1
    while (place := marks.find(1, place + 1)) >= 0:
        yield place
