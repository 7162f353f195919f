from random import Random
from typing import Any

from match3 import find_matches, random_board, show

PICTURE = [show("CBA/DBC/ABD", [(0, 1), (1, 1), (2, 1)]), show("C.A/D.C/A.D")]


def holes(rng: Random) -> dict[str, Any]:
    board = random_board(4, 5, 4, rng)
    return {
        "boards": {"board": board},
        "draw": ["clear(board, find_matches(board))"],
        "fair": len(find_matches(board)) == 7,
    }


def visit(rng: Random) -> dict[str, Any]:
    """One cell is written twice."""
    a, b, c = rng.sample([(row, col) for row in range(2) for col in range(4)], 3)
    return {
        "boards": {"board": [rng.sample(range(1, 8), 4), rng.sample(range(1, 8), 4)]},
        "code": f"""
cells = {{{a}, {b}, {a}, {c}}}
total = 0
for row, col in cells:
    total = total + board[row][col]
""",
        "ask": ["len(cells)", "total"],
    }


TASKS = {"holes": holes, "visit": visit}
