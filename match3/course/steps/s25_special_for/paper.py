from random import Random
from typing import Any

from match3 import EMPTY, show

PICTURE = [show("BBBC/DBAD/CBDA", [(0, 0), (0, 1), (0, 2), (1, 1), (2, 1)])]

FOUR = {(1, col) for col in range(4)}
CORNERS = [
    {(row, c) for c in range(3)} | {(r, col) for r in range(3)} for row in range(3) for col in range(3)
]
LONG_T = {(0, col) for col in range(5)} | {(1, 2), (2, 2)}


def shapes(rng: Random) -> dict[str, Any]:
    """A four, a corner, a T that fits two rules, and a plain three; each lying or standing."""
    matches = rng.sample([FOUR, rng.choice(CORNERS), LONG_T, FOUR - {(1, 3)}], 4)
    boards, given = {}, {}
    for name, match, gem in zip("abcd", matches, rng.sample(range(6), 4), strict=True):
        cells = given[name] = (
            {(col, row) for row, col in match} if match != LONG_T and rng.random() < 0.5 else match
        )
        rows, cols = (max(2, *(cell[axis] for cell in cells)) + 1 for axis in (0, 1))
        boards[name] = [[gem if (row, col) in cells else EMPTY for col in range(cols)] for row in range(rows)]
    return {"boards": boards, "given": given, "ask": [f"special_for({name})" for name in boards]}


def lists(rng: Random) -> dict[str, Any]:
    gems = [rng.randrange(1, 5) for _ in range(5)]
    return {
        "code": f"gems = {gems}",
        "ask": [f"gems.count({gems[0]})"],
        "fill": ["[gem * 2 for gem in gems]", "[gems.count(gem) for gem in gems]"],
        "fair": len(set(gems)) == 3,
    }


TASKS = {"shapes": shapes, "lists": lists}
