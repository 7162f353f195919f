from random import Random
from typing import Any

from match3 import random_board, show

PICTURE = [show("ABCD/EF.B/CGCE", [(2, 1)])]


def read(rng: Random) -> dict[str, Any]:
    """Row and column the wrong way round give another gem."""
    board = random_board(3, 5, 8, rng)
    return {
        "boards": {"board": board},
        "ask": [
            "board[1][2]",
            "board[2][1]",
            f"board[0][{rng.randint(3, 4)}]",
            "len(board)",
            "len(board[0])",
        ],
        "fair": board[1][2] != board[2][1],
    }


def shared(rng: Random) -> dict[str, Any]:
    a, b, c, d = rng.sample(range(8), 4)
    one, other = rng.sample(range(3), 2)
    return {
        "code": f"""
edge = [{a}, {a}, {a}]
board = [edge, [{b}, {b}, {b}], edge]
board[0][{one}] = {c}
board[1][{other}] = {d}
""",
        "draw": ["board"],
    }


TASKS = {"read": read, "shared": shared}
