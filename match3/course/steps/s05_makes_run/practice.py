from random import Random
from typing import Any

from match3 import random_board
from match3.course.questions.kinds import Order, Predict, Write

TEACHES = ["tuple"]


def left_twins(rng: Random) -> dict[str, Any]:
    """One row ends as it begins, and the second begins as the first ends: only the former counts."""
    board = random_board(2, 5, 4, rng)
    top, bottom = board
    pairs = sum(row[col - 1] == row[col] for row in board for col in range(1, 5))
    return {
        "boards": {"board": board},
        "code": """
cells = []
for row in range(2):
    for col in range(5):
        if board[row][col - 1] == board[row][col]:
            cells.append((row, col))
""",
        "ring": "cells",
        "fair": pairs == 2 and top[0] == top[-1] == bottom[0] != bottom[-1],
    }


IMPROVED = Order(
    "improved",
    "warm_up",
    "lists",
    answer="""
def improved(marks):
    answer = False
    if len(marks) >= 2:
        last = marks[-1]
        before = marks[-2]
        answer = last > before
    return answer
""",
    cases=[([60, 50, 70],), ([50, 70],), ([70, 50],), ([70, 70],), ([70],), ([],)],
    random_case=lambda rng: ([rng.randrange(40, 101, 10) for _ in range(rng.randint(0, 5))],),
)


def birthdays(rng: Random) -> tuple[tuple[int, int], tuple[int, int]]:
    month = rng.randint(1, 12)
    return (rng.randint(1, 28), month), (rng.randint(1, 28), rng.choice([month, rng.randint(1, 12)]))


COMES_FIRST = Write(
    "comes_first",
    "practice",
    "tuples",
    answer="""
def comes_first(a, b):
    earlier_month = a[1] < b[1]
    earlier_day = a[1] == b[1] and a[0] < b[0]
    return earlier_month or earlier_day
""",
    cases=[
        ((23, 4), (19, 5)),
        ((19, 5), (23, 4)),
        ((10, 6), (20, 6)),
        ((20, 6), (10, 6)),
        ((23, 4), (23, 4)),
        ((31, 1), (1, 2)),
        ((1, 2), (31, 1)),
    ],
    random_case=birthdays,
    mistakes={
        "both_smaller": """
def comes_first(a, b):
    return a[1] < b[1] and a[0] < b[0]
""",
        "day_alone": ("a[1] == b[1] and ", ""),
        "whole_tuples": """
def comes_first(a, b):
    return a < b
""",
        "same_day": ("a[0] < b[0]", "a[0] <= b[0]"),
    },
    others=[
        """
def comes_first(a, b):
    if a[1] == b[1]:
        return a[0] < b[0]
    else:
        return a[1] < b[1]
"""
    ],
)

WARM_DAYS = Write(
    "warm_days",
    "challenge",
    "logic",
    answer="""
def warm_days(temps):
    days = []
    for day in range(len(temps)):
        before = day == 0 or temps[day] > temps[day - 1]
        after = day == len(temps) - 1 or temps[day] > temps[day + 1]
        if before and after:
            days.append((day, temps[day]))
    return days
""",
    cases=[([18, 15, 21, 20],), ([15, 21, 20],), ([15, 18],), ([20, 20],), ([-2, -5, -1],), ([12],), ([],)],
    random_case=lambda rng: ([rng.randint(15, 21) for _ in range(rng.randint(2, 8))],),
    mistakes={
        "wraps": ("day == 0 or ", ""),
        "off_the_end": ("day == len(temps) - 1 or ", ""),
        "skips_the_ends": """
def warm_days(temps):
    days = []
    for day in range(1, len(temps) - 1):
        if temps[day] > temps[day - 1] and temps[day] > temps[day + 1]:
            days.append((day, temps[day]))
    return days
""",
    },
    others=[
        """
def warm_days(temps):
    days = []
    for day in range(len(temps)):
        warm = True
        if day > 0 and temps[day - 1] >= temps[day]:
            warm = False
        if day + 1 < len(temps) and temps[day + 1] >= temps[day]:
            warm = False
        if warm:
            days.append((day, temps[day]))
    return days
"""
    ],
)

QUESTIONS = [Predict("left_twins", "warm_up", "grids", left_twins), IMPROVED, COMES_FIRST, WARM_DAYS]
