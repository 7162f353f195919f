"""Random boards for the exercises' cases: small, of many shapes, and in few colours, so that much happens."""

from random import Random

from match3.game.board import EMPTY, Board, Cell, all_cells
from match3.game.dealing import new_board, random_board
from match3.tutor.task import Seed


def shape(rng: Random, most: int = 7) -> tuple[int, int]:
    return rng.randint(1, most), rng.randint(1, most)


def seed(rng: Random) -> Seed:
    return Seed(rng.randrange(1000))


def any_board(rng: Random, most: int = 7, holes: float = 0) -> Board:
    """Matches and all. Each cell is empty with the chance `holes`."""
    board = random_board(*shape(rng, most), rng.randint(2, 4), rng)
    return [[EMPTY if rng.random() < holes else gem for gem in row] for row in _recolored(board, rng)]


def quiet_board(rng: Random, most: int = 6) -> Board:
    """Full, and without a match."""
    return _recolored(new_board(*shape(rng, most), rng.randint(3, 4), rng), rng)


def any_cell(rng: Random, board: Board) -> Cell:
    return rng.choice(all_cells(board))


def _recolored(board: Board, rng: Random) -> Board:
    colors = rng.sample(range(8), 8)
    return [[colors[gem] for gem in row] for row in board]
