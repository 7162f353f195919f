from random import Random
from typing import Any

from match3 import random_board, show

PICTURE = [show(random_board(3, 4, 6, Random(7)))]


def visit(rng: Random) -> dict[str, Any]:
    return {
        "boards": {"board": random_board(2, 3, 8, rng)},
        "code": """
for row in range(2):
    for col in range(3):
        gem = board[row][col]
""",
        "trace": ["row", "col", "gem"],
    }


def seeds(rng: Random) -> dict[str, Any]:
    seed = rng.randrange(100)
    numbers = random_board(1, 4, 6, Random(seed))[0]
    return {
        "given": {"seed": seed, "numbers": numbers},
        "code": f"""
one = random.Random({seed})
two = random.Random({seed})
a = one.randrange(6)
b = one.randrange(6)
c = two.randrange(6)
d = one.randrange(6)
""",
        "ask": ["a", "b", "c", "d"],
        "fair": len(set(numbers)) == 4,
    }


TASKS = {"visit": visit, "seeds": seeds}
