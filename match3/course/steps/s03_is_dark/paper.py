from random import Random
from typing import Any

from match3 import empty_board, is_dark, show
from match3.game.board import all_cells

FLOOR = empty_board(3, 4)
CELLS = all_cells(FLOOR)
PICTURE = [show(FLOOR, [cell for cell in CELLS if is_dark(*cell)], {cell: sum(cell) for cell in CELLS})]


def remainders(rng: Random) -> dict[str, Any]:
    a, b, c = rng.sample(range(7, 20), 3)
    small = rng.randint(1, 4)
    return {
        "ask": [f"{a} % 3", f"{b} % 5", f"{small} % 6", f"{c} % 2 == 1", f"{a} + 6 % 4", f"({a} + 6) % 4"],
        "fair": a % 3 != b % 5,
    }


def pattern(rng: Random) -> dict[str, Any]:
    return {
        "boards": {"board": empty_board(3, 8)},
        "code": f"""
def is_painted(row, col):
    return (2 * row + col) % 4 == {rng.randrange(4)}
""",
        "ring": "[(row, col) for row in range(3) for col in range(8) if is_painted(row, col)]",
    }


TASKS = {"remainders": remainders, "pattern": pattern}
