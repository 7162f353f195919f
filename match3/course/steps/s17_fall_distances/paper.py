from random import Random
from typing import Any

from match3 import clear, fall_distances, parse_board, random_board, show

BOARD = parse_board("ABC/.D./C.A/.AB")
PICTURE = [show(BOARD, labels=fall_distances(BOARD))]


def distances(rng: Random) -> dict[str, Any]:
    """Seven holes; eight gems move, by one, two and three rows."""
    board = random_board(5, 4, 6, rng)
    clear(board, {divmod(number, 4) for number in rng.sample(range(20), 7)})
    falls = [distance for row in fall_distances(board) for distance in row if distance]
    return {
        "boards": {"board": board},
        "fill": ["fall_distances(board)"],
        "fair": len(falls) == 8 and set(falls) == {1, 2, 3},
    }


def so_far(rng: Random) -> dict[str, Any]:
    row = [3, 3, *rng.sample([0, 1, 2, 4, 5], 3)]
    rng.shuffle(row)
    return {
        "boards": {"row": row},
        "code": """
stars = 0
counts = []
for gem in row:
    counts.append(stars)
    if gem == 3:
        stars += 1
""",
        "trace": ["gem", "stars", "counts"],
    }


TASKS = {"distances": distances, "so_far": so_far}
