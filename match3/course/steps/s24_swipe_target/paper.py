from random import Random
from typing import Any

from match3 import show

PICTURE = [show("ABC/DEF/BCA", [(1, 1), (1, 2)])]


def drags(rng: Random) -> dict[str, Any]:
    """A drag that is mostly sideways, one that is mostly up or down, and the three boundaries."""
    x, y = rng.choice([-1, 1]), rng.choice([-1, 1])
    far, near = rng.randint(40, 140), rng.randint(5, 30)
    asked = [(x * far, y * near), (x * near, -y * far), (-x * 19, y * 19), (0, y * 20), (-x * 30, y * 30)]
    return {
        "boards": {"board": show("ABCD/CDAB/BADC/DCBA", [cell := (rng.randint(1, 2), rng.randint(1, 2))])},
        "given": {"cell": cell},
        "ask": [f"swipe_target(cell, {dx}, {dy})" for dx, dy in rng.sample(asked, 5)],
    }


def measure(rng: Random) -> dict[str, Any]:
    x, y, dx, dy = (5 * rng.randint(*limits) for limits in [(20, 30), (20, 30), (-9, -4), (2, 9)])
    return {
        "code": f"""
start_x, start_y = {x}, {y}
end_x, end_y = {x + dx}, {y + dy}
dx = end_x - start_x
dy = end_y - start_y
""",
        "ask": ["dx", "dy", "abs(dx) >= abs(dy)"],
    }


TASKS = {"drags": drags, "measure": measure}
