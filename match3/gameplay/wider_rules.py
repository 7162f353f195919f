"""What the classic game takes for granted, for games whose house rules may change it."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from match3.game.board import EMPTY, Board, Cell, Move, all_cells
from match3.game.moves import are_neighbours, swap, try_swap
from match3.game.parts import Part


def legal_moves(board: Board) -> list[Move]:
    """Every swap that makes a match, whichever cells are neighbours."""
    moves = []
    cells = all_cells(board)
    for place, a in enumerate(cells):
        for b in cells[place + 1 :]:
            for first, second in [(a, b), (b, a)]:
                if are_neighbours(first, second):
                    if try_swap(board, first, second):
                        swap(board, first, second)
                        moves.append((first, second))
                    break
    return moves


def remembering(search: Part) -> Part:
    """That search is slow, and the count of moves and the hint both ask for it on the same board."""
    latest: dict[str, list[Move]] = {}

    def remembered(board: Board) -> list[Move]:
        if (key := repr(board)) not in latest:
            latest.clear()
            latest[key] = search(board)
        return list(latest[key])

    return remembered


class _Gem(int):
    origin: Cell


def following_gems(gravity: Part, tell: Callable[[Board, dict[Cell, Cell]], None]) -> Part:
    """Gravity that may pull any way. `tell` gets the board, and where each of its gems came from."""

    @wraps(gravity)
    def followed(board: Board) -> Any:
        for row, col in all_cells(board):
            if board[row][col] != EMPTY:
                board[row][col] = gem = _Gem(board[row][col])
                gem.origin = (row, col)
        result = gravity(board)
        gems = {(row, col): board[row][col] for row, col in all_cells(board)}
        board[:] = [list(map(int, line)) for line in board]
        tell(board, {cell: moved.origin for cell, moved in gems.items() if isinstance(moved, _Gem)})
        return result

    return followed
