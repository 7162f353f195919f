from random import Random
from typing import Any

from match3 import new_board, show

PICTURE = [show("AAB/CDA", [(0, 2), (1, 2)]), show("AAA/CDB", [(0, 2), (1, 2)])]


def neighbours(rng: Random) -> dict[str, Any]:
    row, col = a = rng.randint(1, 2), rng.randint(1, 3)
    others = [(row - 1, col), (row, col + 1), (row + 1, col - 1), a, (row, (col + 2) % 5)]
    return {
        "boards": {"board": show(new_board(4, 5, 6, rng), [a])},
        "given": {"a": a},
        "ask": [f"are_neighbours(a, {b})" for b in rng.sample(others, 5)],
    }


def swaps(rng: Random) -> dict[str, Any]:
    """The second swap moves a gem that the first has moved."""
    gems = rng.sample(range(8), 6)
    col, side = rng.choice([(0, 1), (1, 0), (1, 2), (2, 1)])
    return {
        "boards": {"board": [gems[:3], gems[3:]]},
        "draw": [f"swap(board, (0, {col}), (1, {col}))", f"swap(board, (1, {col}), (1, {side}))"],
    }


TASKS = {"neighbours": neighbours, "swaps": swaps}
