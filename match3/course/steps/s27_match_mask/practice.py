from itertools import accumulate
from random import Random
from typing import Any

import numpy as np

from match3 import random_board
from match3.course.questions.kinds import Fix, Predict, Write

TEACHES = ["| &"]


def shifted(rng: Random) -> dict[str, Any]:
    """A three and a pair: five gems have an equal neighbour, but only three answers are True."""
    gems = np.array(random_board(1, rng.randint(6, 8), 4, rng)[0])
    same = gems[:-1] == gems[1:]
    return {
        "boards": {"gems": gems},
        "code": "same = gems[:-1] == gems[1:]",
        "ring": "[(0, col) for col in range(len(same)) if same[col]]",
        "ask": ["len(same)"],
        "fair": same.sum() == 3 and (same[:-1] & same[1:]).sum() == 1,
    }


MILD = Fix(
    "mild",
    "practice",
    "arrays",
    answer="""
import numpy as np

def mild(readings):
    degrees = np.array(readings)
    mask = (degrees >= 18) & (degrees <= 24)
    return degrees[mask].tolist()
""",
    slip=("(degrees >= 18) & (degrees <= 24)", "degrees >= 18 & degrees <= 24"),
    cases=[([12, 20, 31, 18],), ([17, 18, 24, 25],), ([-3, 5],)],
    random_case=lambda rng: ([rng.randint(10, 32) for _ in range(rng.randint(2, 7))],),
    mistakes={"and_on_arrays": (" & ", " and ")},
)

DAILY_USE = Write(
    "daily_use",
    "practice",
    "arrays",
    answer="""
import numpy as np

def daily_use(readings):
    meter = np.array(readings)
    used = meter[1:] - meter[:-1]
    return used.tolist()
""",
    cases=[([100, 107, 112, 121],), ([40, 40],), ([0, 3, 3, 10, 11],)],
    random_case=lambda rng: (list(accumulate(rng.randint(0, 20) for _ in range(rng.randint(2, 8)))),),
    mistakes={
        "backwards": ("meter[1:] - meter[:-1]", "meter[:-1] - meter[1:]"),
        "still_a_list": ("np.array(readings)", "readings"),
        "one_slice": ("meter[:-1]", "meter"),
        "still_an_array": ("used.tolist()", "used"),
        "difference_returned": (
            "used = meter[1:] - meter[:-1]\n    return used.tolist()",
            "return meter[1:] - meter[:-1]",
        ),
    },
    others=[
        """
def daily_use(readings):
    return [readings[day] - readings[day - 1] for day in range(1, len(readings))]
"""
    ],
)


def landscape(rng: Random) -> tuple[list[list[int]]]:
    return (random_board(rng.randint(3, 6), rng.randint(3, 6), 8, rng),)


SUMMITS = Write(
    "summits",
    "challenge",
    "arrays",
    answer="""
import numpy as np

def summits(heights):
    land = np.array(heights)
    inner = land[1:-1, 1:-1]
    across = (inner > land[1:-1, :-2]) & (inner > land[1:-1, 2:])
    down = (inner > land[:-2, 1:-1]) & (inner > land[2:, 1:-1])
    return inner[across & down].tolist()
""",
    cases=[
        ([[1, 2, 1, 9], [3, 5, 4, 2], [1, 2, 1, 1]],),
        ([[2, 2, 2], [2, 2, 2], [2, 2, 2]],),
        ([[0, 7, 0], [1, 5, 1], [0, 1, 0]],),
        ([[9, 1, 9, 1, 9], [1, 6, 1, 4, 1], [9, 1, 9, 1, 9]],),
    ],
    random_case=landscape,
    mistakes={
        "ridge": ("across & down", "across"),
        "mask_on_whole_map": ("inner[across", "land[across"),
        "level_ground": """
import numpy as np

def summits(heights):
    land = np.array(heights)
    inner = land[1:-1, 1:-1]
    across = (inner >= land[1:-1, :-2]) & (inner >= land[1:-1, 2:])
    down = (inner >= land[:-2, 1:-1]) & (inner >= land[2:, 1:-1])
    return inner[across & down].tolist()
""",
    },
)

QUESTIONS = [Predict("shifted", "warm_up", "arrays", shifted), MILD, DAILY_USE, SUMMITS]
