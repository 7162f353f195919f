from random import Random
from typing import Any

from match3 import EMPTY, clear, fall_distances, random_board, show

PICTURE = [show("AC/.D/B./.."), show("../../AC/BD")]


def fall(rng: Random) -> dict[str, Any]:
    """Seven holes; eight gems move, and one of them falls three rows."""
    board = random_board(5, 4, 6, rng)
    clear(board, {divmod(number, 4) for number in rng.sample(range(20), 7)})
    falls = [distance for row in fall_distances(board) for distance in row if distance]
    return {
        "boards": {"board": board},
        "draw": ["apply_gravity(board)"],
        "fair": len(falls) == 8 and max(falls) == 3,
    }


def pointers(rng: Random) -> dict[str, Any]:
    gems = [*rng.sample(range(6), 3), EMPTY, EMPTY]
    rng.shuffle(gems)
    return {
        "boards": {"board": [[gem] for gem in gems]},
        "code": """
landing = 4
for row in range(4, -1, -1):
    gem = board[row][0]
    if gem != EMPTY:
        landing -= 1
""",
        "trace": ["row", "gem", "landing"],
        "fair": gems[0] != EMPTY,
    }


TASKS = {"fall": fall, "pointers": pointers}
