from random import Random
from typing import Any

import numpy as np

from match3 import random_board, show

PICTURE = [show("ABBBC"), show("BBB")]


def slices(rng: Random) -> dict[str, Any]:
    """Two pairs, apart from each other."""
    gems = np.array(random_board(1, 6, 4, rng)[0])
    same = gems[:-1] == gems[1:]
    return {
        "boards": {"gems": gems},
        "draw": ["gems[:-1]", "gems[1:]"],
        "fill": ["gems[:-1] == gems[1:]"],
        "fair": same.sum() == 2,
    }


def masks(rng: Random) -> dict[str, Any]:
    board = np.array(random_board(3, 4, 5, rng))
    return {
        "boards": {"board": board},
        "draw": ["board[1:, :-1]"],
        "fill": ["(board > 0) & (board < 3)"],
        "fair": ((board > 0) & (board < 3)).sum() == 5,
    }


def marks(rng: Random) -> dict[str, Any]:
    one, other = rng.sample(range(1, 6), 2)
    return {
        "code": f"""
gems = np.array({rng.sample(range(6), 6)})
mask = gems == {one}
mask[:-1] |= gems[1:] == {other}
""",
        "fill": ["mask"],
    }


TASKS = {"slices": slices, "masks": masks, "marks": marks}
