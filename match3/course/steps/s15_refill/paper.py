from random import Random
from typing import Any

from match3 import find_matches, random_board, show

PICTURE = [show("..C/.DB/ABD"), show("EAC/FDB/ABD", [(0, 0), (0, 1), (1, 0)])]


def whole_round(rng: Random) -> dict[str, Any]:
    """Five gems go, and none from the top row, so some must fall."""
    board, seed = random_board(4, 4, 4, rng), rng.randrange(10**6)
    matches = find_matches(board)
    return {
        "boards": {"board": board},
        "given": {"rng": Random(seed), "drawn": random_board(1, 5, 6, Random(seed))[0]},
        "draw": ["clear(board, find_matches(board))", "apply_gravity(board)", "refill(board, 6, rng)"],
        "fair": len(matches) == 5 and min(matches)[0] > 0,
    }


def generators(rng: Random) -> dict[str, Any]:
    seed = rng.randrange(100)
    numbers = random_board(1, 3, 6, Random(seed))[0]
    return {
        "given": {"seed": seed, "numbers": numbers},
        "code": f"""
def own():
    rng = random.Random({seed})
    return rng.randrange(6)

def passed(rng):
    return rng.randrange(6)

rng = random.Random({seed})
""",
        "ask": ["[own(), own()]", "[passed(rng), passed(rng)]"],
        "fair": len(set(numbers)) == 3,
    }


TASKS = {"whole_round": whole_round, "generators": generators}
