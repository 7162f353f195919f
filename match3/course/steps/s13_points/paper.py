from random import Random
from typing import Any

from match3 import show

PICTURE = [show("AAA/ABC/ACB", [(0, 0), (0, 1), (0, 2), (1, 0), (2, 0)])]


def score(rng: Random) -> dict[str, Any]:
    rounds = [(rng.randint(3, 6), chain) for chain in (1, 1, 2, 3)]
    return {
        "code": f"""
rounds = {rounds}
score = 0
for count, chain in rounds:
    won = points(count, chain)
    score += won
""",
        "trace": ["count", "chain", "won", "score"],
    }


def defaults(rng: Random) -> dict[str, Any]:
    a, b, c = rng.sample(range(2, 5), 3)
    each = rng.randint(5, 9)
    return {
        "code": f"""
def price(gems, each={each}, box=0):
    return gems * each + box
""",
        "ask": [f"price({a})", f"price({a}, {b})", f"price({a}, box={b})", f"price(each=10, gems={c})"],
    }


TASKS = {"score": score, "defaults": defaults}
