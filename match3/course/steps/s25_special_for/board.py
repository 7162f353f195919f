"""Special gems go off, but do not yet set each other off."""

from match3.game.board import Board, Cell
from match3.game.specials import Specials, reach
from match3.gameplay.settings import BoardSettings


def blast(board: Board, specials: Specials, cells: set[Cell]) -> set[Cell]:
    return cells.union(*(reach(board, cell, specials[cell]) for cell in cells & set(specials)))


SETTINGS = BoardSettings(
    specials=True, board="AABAAEA/EDABEFD/ACFEAFC/DDBCECE/DFDEBBF/CDDCECB/DEFCCEC", stand_ins=(blast,)
)
