"""Judges that several exercises share, for functions with more than one right answer."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt

from match3.game.board import EMPTY, Board, Cell, all_cells, is_whole
from match3.game.moves import find_matches
from match3.tutor.task import Problem, Run, same

_ENOUGH = 140  # random gems, before their spread is judged
_SIGMAS = 5  # a right answer strays this far about once in a million


def full_board(board: Board, rows: int, cols: int, colors: int) -> Problem | None:
    """The right size, with a gem of an allowed colour in every cell."""
    if not all(isinstance(row, list) for row in board):
        return Problem("rows_not_lists")
    if len(board) != rows or not all(len(row) == cols for row in board):
        return Problem("wrong_size", {"rows": rows, "cols": cols})
    if holes := [(row, col) for row, col in all_cells(board) if same(board[row][col], EMPTY)]:
        return Problem("holes", cells=holes)
    if odd := [
        (r, c) for r, c in all_cells(board) if not is_whole(board[r][c]) or not 0 <= board[r][c] < colors
    ]:
        return Problem("bad_gem", {"last": colors - 1}, odd)
    return None


def no_match(board: Board) -> Problem | None:
    matches = find_matches(board)
    return Problem("has_match", cells=sorted(matches)) if matches else None


def looks_random(got: Run, board: Board, cells: Sequence[Cell], colors: int) -> Problem | None:
    """Given enough `cells`: every colour about as often as the others, in no pattern, and depending on `rng`."""
    if len(cells) < _ENOUGH or colors < 3:
        return None
    gems = {(row, col): board[row][col] for row, col in cells}
    counts = Counter(gems.values())
    if unused := [gem for gem in range(colors) if gem not in counts]:
        return Problem("unused_gem" if len(counts) > 1 else "one_gem", {"gem": unused[0]})
    if any(_too_many(count, len(gems), 1 / colors) for count in counts.values()):
        return Problem("uneven")
    for dr, dc in ((0, 1), (1, 0), (1, 1), (1, -1)):
        pairs = [
            gem == gems[row + dr, col + dc]
            for (row, col), gem in gems.items()
            if (row + dr, col + dc) in gems
        ]
        if _too_many(sum(pairs), len(pairs), 1.2 / colors):
            return Problem("pattern")
    if same(got.with_seed(1).value, got.with_seed(2).value):
        return Problem("ignores_rng")
    return None


def _too_many(count: int, draws: int, chance: float) -> bool:
    return count > draws * chance + _SIGMAS * sqrt(draws * chance * (1 - chance))
