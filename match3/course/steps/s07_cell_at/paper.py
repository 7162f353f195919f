from random import Random
from typing import Any

from match3 import empty_board, random_board, show

PICTURE = [show(empty_board(3, 4), [(2, 1)], [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]])]


def buttons(rng: Random) -> dict[str, Any]:
    """One in each row but the first."""
    numbers = [6 * row + col for row, col in enumerate(rng.sample(range(6), 3), 1)]
    return {
        "boards": {"board": empty_board(4, 6)},
        "given": dict(zip("abc", numbers, strict=True)),
        "ring": "[cell_at(number, 6) for number in (a, b, c)]",
        "ask": [f"cell_at({number}, 6)" for number in numbers],
    }


def edges(rng: Random) -> dict[str, Any]:
    cells = [(2, 4), (rng.randrange(3), 0), (3, rng.randrange(3)), (-1, rng.randrange(5)), (1, 5)]
    return {
        "boards": {"board": random_board(3, 5, 6, rng)},
        "ask": [f"on_board(board, {cell})" for cell in rng.sample(cells, 5)],
    }


TASKS = {"buttons": buttons, "edges": edges}
