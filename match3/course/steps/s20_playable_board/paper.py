from random import Random
from typing import Any

from match3 import legal_moves, new_board, show

PICTURE = [show("ABC/CAB/BCA")]


def stuck(rng: Random) -> dict[str, Any]:
    """Two boards are stuck, and two have a single move."""
    boards = {name: new_board(3, 3, 4, rng) for name in "abcd"}
    return {
        "boards": boards,
        "ask": [f"legal_moves({name}) == []" for name in boards],
        "fair": sorted(len(legal_moves(board)) for board in boards.values()) == [0, 0, 1, 1],
    }


def tries(rng: Random) -> dict[str, Any]:
    row = rng.sample(range(8), 6)
    wanted = [row[rng.randint(0, 2)], row[3], row[4]]
    return {
        "boards": {"row": row},
        "code": """
def find(row, gem):
    for col in range(4):
        if row[col] == gem:
            return col
    raise ValueError("gave up")
""",
        "ask": [f"find(row, {gem})" for gem in rng.sample(wanted, 3)],
    }


TASKS = {"stuck": stuck, "tries": tries}
