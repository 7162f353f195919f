from itertools import accumulate
from random import Random
from typing import Any

from match3 import random_board
from match3.course.questions.kinds import Fix, Predict, Write


def reds_so_far(rng: Random) -> dict[str, Any]:
    """Both rows have red circles, so a count that started again would show."""
    board = random_board(2, 4, 3, rng)
    return {
        "boards": {"board": board},
        "code": """
counts = [[0, 0, 0, 0], [0, 0, 0, 0]]
reds = 0
for row in range(2):
    for col in range(4):
        if board[row][col] == 0:
            reds += 1
        counts[row][col] = reds
""",
        "ask": ["counts[0]", "counts[1]"],
        "fair": all(1 <= row.count(0) <= 2 for row in board),
    }


LAP_TIMES = Fix(
    "lap_times",
    "practice",
    "for_loops",
    answer="""
def lap_times(readings):
    laps = []
    before = 0
    for reading in readings:
        laps.append(reading - before)
        before = reading
    return laps
""",
    slip=("before = reading\n", "before += reading\n"),
    cases=[([60, 130, 190],), ([75],), ([50, 110, 180, 240],)],
    random_case=lambda rng: (list(accumulate(rng.randint(50, 90) for _ in range(rng.randint(3, 6)))),),
    mistakes={
        "never_updated": ("        before = reading\n", ""),
        "updated_too_soon": (
            "        laps.append(reading - before)\n        before = reading\n",
            "        before = reading\n        laps.append(reading - before)\n",
        ),
    },
)

BARBER = Write(
    "barber",
    "practice",
    "for_loops",
    answer="""
haircuts = input("«minutes» ").split()
waited = 0
for minutes in haircuts:
    print("«waits»", waited)
    waited += int(minutes)
print("«all»", waited)
""",
    cases=[["20 15 30"], ["25"], ["10 10"]],
    random_case=lambda rng: [" ".join(str(rng.randint(5, 45)) for _ in range(rng.randint(1, 6)))],
    mistakes={
        "own_haircut": (
            '    print("«waits»", waited)\n    waited += int(minutes)\n',
            '    waited += int(minutes)\n    print("«waits»", waited)\n',
        ),
        "last_only": ("waited += int", "waited = int"),
        "still_strings": ("int(minutes)", "minutes"),
    },
)

SEA_VIEW = Write(
    "sea_view",
    "challenge",
    "lists",
    answer="""
def sea_view(heights):
    views = []
    tallest = 0
    for place in range(len(heights) - 1, -1, -1):
        views = [heights[place] > tallest] + views
        if heights[place] > tallest:
            tallest = heights[place]
    return views
""",
    cases=[([5, 2, 3, 3],), ([1],), ([3, 1, 4],), ([3, 2, 1],)],
    random_case=lambda rng: ([rng.randint(1, 7) for _ in range(rng.randint(1, 8))],),
    mistakes={
        "same_height": ("[heights[place] > tallest]", "[heights[place] >= tallest]"),
        "back_to_front": (
            "views = [heights[place] > tallest] + views",
            "views.append(heights[place] > tallest)",
        ),
        "next_door_only": (
            "        if heights[place] > tallest:\n            tallest",
            "        tallest",
        ),
    },
    others=[
        """
def sea_view(heights):
    views = []
    for place in range(len(heights)):
        sees = True
        for other in heights[place + 1:]:
            if other >= heights[place]:
                sees = False
        views.append(sees)
    return views
"""
    ],
)

QUESTIONS = [Predict("reds_so_far", "warm_up", "for_loops", reds_so_far), LAP_TIMES, BARBER, SEA_VIEW]
