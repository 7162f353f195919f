"""The learner's mask finds the matches."""

import numpy as np

from match3.game.board import Board, Cell
from match3.game.bots import match_mask
from match3.gameplay.settings import BoardSettings


def find_matches(board: Board) -> set[Cell]:
    """Step 10's part, done by `match_mask`, so that the learner's mask drives the board."""
    return {(row, col) for row, col in np.argwhere(match_mask(np.array([board]))[0]).tolist()}


SETTINGS = BoardSettings(stand_ins=(find_matches,))
