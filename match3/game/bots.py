"""Model answers: many boards at once, a player that is a function, and a fair target."""

from collections.abc import Sequence
from random import Random

from match3.game.board import EMPTY, Board, Move
from match3.game.lazy_numpy import np
from match3.game.moves import legal_moves


def match_mask(boards: "np.typing.NDArray[np.integer]") -> "np.typing.NDArray[np.bool_]":
    """For an array of shape (boards, rows, cols), True wherever a gem is in a match."""
    mask = np.zeros(boards.shape, dtype=bool)
    middle = boards[:, :, 1:-1]
    across = (boards[:, :, :-2] == middle) & (boards[:, :, 2:] == middle)
    mask[:, :, :-2] |= across
    mask[:, :, 1:-1] |= across
    mask[:, :, 2:] |= across
    middle = boards[:, 1:-1, :]
    down = (boards[:, :-2, :] == middle) & (boards[:, 2:, :] == middle)
    mask[:, :-2, :] |= down
    mask[:, 1:-1, :] |= down
    mask[:, 2:, :] |= down
    mask[boards == EMPTY] = False
    return mask


def choose_move(board: Board, rng: Random) -> Move | None:
    """A legal move picked at random, or None on a stuck board."""
    moves = legal_moves(board)
    if len(moves) == 0:
        return None
    return rng.choice(moves)


def target_for(scores: Sequence[int], win_rate: float) -> int:
    """The highest target that at least this share of the scores reach (0 < win_rate <= 1)."""
    ranked = sorted(scores, reverse=True)
    winners = 1
    while winners / len(ranked) < win_rate:
        winners += 1
    return ranked[winners - 1]
