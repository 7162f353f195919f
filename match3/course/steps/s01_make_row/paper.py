from random import Random
from typing import Any

from match3 import show

PICTURE = [show([[4, 0, 0, 2]])]


def read(rng: Random) -> dict[str, Any]:
    return {
        "boards": {"row": rng.sample(range(8), 6)},
        "ask": ["len(row)", "row[0]", f"row[{rng.randint(2, 4)}]", "row[5]"],
    }


def build(rng: Random) -> dict[str, Any]:
    a, b, c, d, e = rng.sample(range(8), 5)
    return {
        "code": """
def frame(edge, middle):
    return [edge] + [middle, middle] + [edge]
""",
        "draw": [f"[{a}, {b}] + [{c}]", f"[{d}, {a}] * 3", f"frame({e}, {b})"],
    }


TASKS = {"read": read, "build": build}
