from random import Random
from typing import Any

from match3 import show

PICTURE = [show("ABD/DAC", [(1, 2)]), show("ABD/DAC")]


def clicks(rng: Random) -> dict[str, Any]:
    a, b = rng.sample([(row, col) for row in range(3) for col in range(4)], 2)
    clicked = rng.choice([[a, b, b, b, a, a], [a, a, a, b, b, a], [a, a, b, a, a, a]])
    return {
        "code": f"""
a = {a}
b = {b}
selected = None
for clicked in [{", ".join("a" if cell == a else "b" for cell in clicked)}]:
    selected = next_selection(selected, clicked)
""",
        "trace": ["clicked", "selected"],
    }


def early(rng: Random) -> dict[str, Any]:
    a, b = rng.sample(range(1, 5), 2)
    calls = ["prize(None)", f"prize({a})", f"prize({rng.choice([0, 5])})", f"prize({b}) is None"]
    return {
        "code": """
def prize(gem):
    if gem is None:
        return 0
    if 1 <= gem < 5:
        return gem * 10
    return None
""",
        "ask": calls,
    }


TASKS = {"clicks": clicks, "early": early}
