from random import Random
from typing import Any

from match3 import parse_board, random_board
from match3.course.questions.kinds import Fix, Order, Predict, Write
from match3.course.samples import any_board

TEACHES = ["set()", ".add()", ".update()", "continue"]

THREES = Write(
    "threes",
    "warm_up",
    "sets",
    starter="""
from match3 import EMPTY

def threes(board):
    cells = set()
    for row in range(len(board)):
        for col in range(len(board[0])):
            gem = board[row][col]
            if gem != EMPTY and col >= 2 and board[row][col - 1] == gem and board[row][col - 2] == gem:
                cells.update([(row, col), (row, col - 1), (row, col - 2)])
            # «upwards»
            ...
    return cells
""",
    answer="""
from match3 import EMPTY

def threes(board):
    cells = set()
    for row in range(len(board)):
        for col in range(len(board[0])):
            gem = board[row][col]
            if gem != EMPTY and col >= 2 and board[row][col - 1] == gem and board[row][col - 2] == gem:
                cells.update([(row, col), (row, col - 1), (row, col - 2)])
            if gem != EMPTY and row >= 2 and board[row - 1][col] == gem and board[row - 2][col] == gem:
                cells.update([(row, col), (row - 1, col), (row - 2, col)])
    return cells
""",
    cases=[
        (parse_board(text),) for text in ("A/A/A", "AAA/ABC/ACB", "ABA/BCA/AAA", "A/B/A/A", "././.", "...")
    ],
    random_case=lambda rng: (any_board(rng),),
    mistakes={
        "elif": ("if gem != EMPTY and row", "elif gem != EMPTY and row"),
        "wraps": ("row >= 2 and ", "len(board) >= 2 and "),
        "wrong_cells": ("(row - 1, col), (row - 2, col)", "(row, col - 1), (row, col - 2)"),
    },
    task={"drawn": True, "valid": lambda board: True},
)


def walk(rng: Random) -> dict[str, Any]:
    """The first gem comes back after its run has ended, so counting all of its kind goes wrong."""
    row = random_board(1, 8, 2, rng)[0]
    length = next((col for col, gem in enumerate(row) if gem != row[0]), 8)
    return {
        "boards": {"gems": row},
        "code": """
c = 0
while c < len(gems) and gems[c] == gems[0]:
    c = c + 1
""",
        "ask": ["c"],
        "fair": 2 <= length < row.count(row[0]),
    }


VISITORS = Order(
    "visitors",
    "practice",
    "sets",
    answer="""
seen = set()
name = input("«who» ")
while name != "":
    seen.add(name)
    name = input("«next» ")
print("«different»", len(seen))
""",
    cases=[["Ada", ""], ["Ada", "Can", "Ada", ""], [""]],
    random_case=lambda rng: [*rng.choices(["Ada", "Can", "Ece", "Efe"], k=rng.randint(0, 7)), ""],
)

TOTAL_MARKS = Fix(
    "total_marks",
    "practice",
    "for_loops",
    answer="""
def total_marks(marks):
    total = 0
    for mark in marks:
        if mark == -1:
            continue
        total = total + mark
    return total
""",
    slip=("continue", "break"),
    cases=[([70, 80],), ([70, -1, 80],), ([-1],), ([0, 1, -1, -1, 50],)],
    random_case=lambda rng: ([rng.choice([-1, rng.randint(0, 100)]) for _ in range(rng.randint(1, 6))],),
    mistakes={"counts_absence": ("        if mark == -1:\n            continue\n", "")},
)

LONGEST_STREAK = Write(
    "longest_streak",
    "challenge",
    "for_loops",
    answer="""
def longest_streak(results):
    best = 0
    streak = 0
    for letter in results:
        if letter == "«win»":
            streak = streak + 1
        else:
            streak = 0
        if streak > best:
            best = streak
    return best
""",
    cases=[("«win»«win»«loss»«win»",), ("«loss»«win»«win»«win»",), ("«loss»«draw»",), ("",)],
    random_case=lambda rng: (
        "".join(rng.choices(["«win»", "«loss»", "«draw»"], [4, 1, 1], k=rng.randint(1, 12))),
    ),
    mistakes={
        "never_resets": ("        else:\n            streak = 0\n", ""),
        "last_streak": ("return best", "return streak"),
        "misses_the_end": """
def longest_streak(results):
    best = 0
    streak = 0
    for letter in results:
        if letter == "«win»":
            streak = streak + 1
        else:
            if streak > best:
                best = streak
            streak = 0
    return best
""",
    },
    others=[
        """
def longest_streak(results):
    length = 0
    while "«win»" * (length + 1) in results:
        length = length + 1
    return length
"""
    ],
)

QUESTIONS = [THREES, Predict("walk", "warm_up", "while_loops", walk), VISITORS, TOTAL_MARKS, LONGEST_STREAK]
