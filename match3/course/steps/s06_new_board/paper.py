from random import Random
from typing import Any

from match3 import new_board, random_board, show

PICTURE = [show("CABC/ACBA/AA../....", [(2, 2)])]


def deal(rng: Random) -> dict[str, Any]:
    """Exactly three draws are turned down: both generators end in the same state."""
    seed = rng.randrange(10**6)
    listing, dealing = Random(seed), Random(seed)
    drawn = random_board(1, 15, 3, listing)[0]
    new_board(3, 4, 3, dealing)
    return {
        "given": {"drawn": drawn, "rng": Random(seed)},
        "draw": ["new_board(3, 4, 3, rng)"],
        "fair": dealing.getstate() == listing.getstate(),
    }


def search(rng: Random) -> dict[str, Any]:
    row = rng.sample(range(8), 6)
    return {
        "boards": {"row": row},
        "code": f"""
col = 0
gem = row[0]
while gem != {row[4]}:
    col = col + 1
    gem = row[col]
""",
        "trace": ["col", "gem", f"gem != {row[4]}"],
    }


TASKS = {"deal": deal, "search": search}
