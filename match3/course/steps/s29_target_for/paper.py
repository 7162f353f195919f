from random import Random
from typing import Any

from match3 import show

PICTURE = [show("......", [(0, 0), (0, 1), (0, 2)], [[31, 16, 14, 12, 11, 9]])]


def targets(rng: Random) -> dict[str, Any]:
    """The last rate falls between two games."""
    return {
        "code": f"scores = {rng.sample(range(10, 100), 8)}",
        "fill": ["sorted(scores, reverse=True)"],
        "ask": [f"target_for(scores, {rate})" for rate in (0.25, 0.5, 1, 0.3)],
    }


def lucky(rng: Random) -> dict[str, Any]:
    """One lucky game pulls the mean above most of the others."""
    scores = [*rng.sample(range(10, 60, 10), 4), rng.randrange(150, 300, 50)]
    rng.shuffle(scores)
    return {
        "code": f"""
mean = ({" + ".join(map(str, scores))}) / 5
wins = 0
for score in {scores}:
    if score >= mean:
        wins += 1
""",
        "ask": ["mean", "wins / 5"],
    }


TASKS = {"targets": targets, "lucky": lucky}
