from random import Random
from typing import Any

from match3 import random_board
from match3.course.questions.kinds import Fix, Predict, Write

TEACHES = ["raise", "ValueError()"]


def kept(rng: Random) -> dict[str, Any]:
    """The first star, the last within the limit and the last of all are three different gems."""
    row, limit = random_board(1, 9, 4, rng)[0], rng.randint(5, 7)
    return {
        "boards": {"draws": row},
        "code": f"""
star = 3
for attempt in range({limit}):
    if draws[attempt] == star:
        kept = attempt
""",
        "ring": "[(0, kept)]",
        "fair": row[:limit].count(3) == 2 and row[limit:].count(3) == 1,
    }


AVERAGE_HEIGHT = Fix(
    "average_height",
    "warm_up",
    "errors",
    answer="""
def average_height(heights):
    if len(heights) == 0:
        raise ValueError("«nobody»")
    average = sum(heights) / len(heights)
    return average
""",
    slip=(
        """    if len(heights) == 0:
        raise ValueError("«nobody»")
    average = sum(heights) / len(heights)
""",
        """    average = sum(heights) / len(heights)
    if len(heights) == 0:
        raise ValueError("«nobody»")
""",
    ),
    cases=[([160, 170],), ([],), ([158],), ([161, 170],)],
    random_case=lambda rng: ([rng.randint(145, 195) for _ in range(rng.randint(0, 5))],),
    mistakes={
        "returns_zero": ('raise ValueError("«nobody»")', "return 0"),
        "test_removed": ('    if len(heights) == 0:\n        raise ValueError("«nobody»")\n', ""),
    },
)

DOWN_TO_ONE = Write(
    "down_to_one",
    "practice",
    "for_loops",
    answer="""
number = int(input("«start» "))
for turn in range(1, 11):
    if number % 2 == 0:
        number = number // 2
    else:
        number = 3 * number + 1
    if number == 1:
        break
if number == 1:
    print("«turns»", turn)
else:
    print("«gave_up»", number)
""",
    cases=[[6], [9], [2], [24], [48], [27]],
    random_case=lambda rng: [rng.randint(2, 70)],
    mistakes={
        "goes_past_one": ("    if number == 1:\n        break\n", ""),
        "counts_from_zero": ("range(1, 11)", "range(10)"),
        "nine_turns": ("range(1, 11)", "range(1, 10)"),
        "decimal_point": ("number // 2", "number / 2"),
        "both_changes": ("    else:\n        number = 3", "    if number % 2 == 1:\n        number = 3"),
        "always_gives_up": ('else:\n    print("«gave_up»"', 'print("«gave_up»"'),
    },
    others=[
        """
number = int(input())
turns = 0
while number != 1 and turns < 10:
    turns += 1
    if number % 2 == 1:
        number = number * 3 + 1
    else:
        number //= 2
if number > 1:
    print(f"«gave_up» {number}")
else:
    print(f"«turns» {turns}")
"""
    ],
)

CLOCK_TIMES = [
    "08:45",
    "00:00",
    "23:59",
    "9:05",
    "24:00",
    "12:60",
    "-1:30",
    "10:-1",
    "0845",
    "08:45:10",
    "ab:cd",
    "8:",
]

CLOCK_MINUTES = Write(
    "clock_minutes",
    "challenge",
    "errors",
    answer="""
def clock_minutes(text):
    parts = text.split(":")
    if len(parts) != 2:
        raise ValueError("«one_colon»")
    hours = int(parts[0])
    minutes = int(parts[1])
    if hours < 0 or hours > 23 or minutes < 0 or minutes > 59:
        raise ValueError("«no_such_time»")
    return 60 * hours + minutes
""",
    cases=[(text,) for text in CLOCK_TIMES],
    random_case=lambda rng: (f"{rng.randint(0, 27):02}:{rng.randint(0, 69):02}",),
    mistakes={
        "one_too_far": (
            "hours > 23 or minutes < 0 or minutes > 59",
            "hours > 24 or minutes < 0 or minutes > 60",
        ),
        "no_lower_limit": ("hours < 0 or hours > 23 or minutes < 0 or", "hours > 23 or"),
        "parts_not_counted": ('    if len(parts) != 2:\n        raise ValueError("«one_colon»")\n', ""),
    },
    others=[
        """
def clock_minutes(text):
    hours, minutes = text.split(":")
    if 0 <= int(hours) < 24 and 0 <= int(minutes) < 60:
        return int(hours) * 60 + int(minutes)
    raise ValueError(text)
"""
    ],
)

QUESTIONS = [Predict("kept", "warm_up", "for_loops", kept), AVERAGE_HEIGHT, DOWN_TO_ONE, CLOCK_MINUTES]
