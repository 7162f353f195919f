from random import Random
from typing import Any

from match3 import empty_board
from match3.course.questions.kinds import Fix, Predict, Write

TEACHES = [".append()", "from import"]


def stars(rng: Random) -> dict[str, Any]:
    """One star is put down, and a whole column shows it."""
    return {
        "boards": {"board": empty_board(3, 5)},
        "code": f"""
row = make_row(EMPTY, 5)
board = [row] * 3
board[{rng.randrange(3)}][{rng.randrange(5)}] = 3
""",
        "ring": "[(r, c) for r in range(3) for c in range(5) if board[r][c] == 3]",
    }


def mark_book(rng: Random) -> tuple[list[list[int]], int]:
    pupils, exams = rng.randint(2, 4), rng.randint(2, 4)
    return [rng.sample(range(40, 101, 5), exams) for _ in range(pupils)], rng.randrange(exams)


EXAM_MARKS = Fix(
    "exam_marks",
    "practice",
    "grids",
    answer="""
def exam_marks(table, exam):
    marks = []
    for pupil in range(len(table)):
        marks.append(table[pupil][exam])
    return marks
""",
    slip=("table[pupil][exam]", "table[exam][pupil]"),
    cases=[([[70, 85], [60, 90]], 0), ([[70, 85], [60, 90], [55, 40]], 1), ([[50, 65, 80], [45, 75, 95]], 2)],
    random_case=mark_book,
    mistakes={"whole_rows": ("table[pupil][exam]", "table[pupil]")},
)

FLOORS = """park = [
    ["X", "X", "-", "X"],
    ["-", "X", "-", "-"],
    ["X", "-", "-", "-"],
]"""

CAR_PARK = Write(
    "car_park",
    "practice",
    "grids",
    starter=f"{FLOORS}\n...",
    answer=f"""
{FLOORS}
floor = int(input("«floor» "))
space = int(input("«space» "))
if park[floor][space] == "X":
    print("«taken»")
else:
    park[floor][space] = "X"
    for row in park:
        print(row)
""",
    cases=[[1, 0], [0, 1], *([floor, space] for floor in range(3) for space in range(4))],
    random_case=lambda rng: [rng.randrange(3), rng.randrange(4)],
    mistakes={
        "only_compares": ('park[floor][space] = "X"', 'park[floor][space] == "X"'),
        "whole_floor": ('park[floor][space] = "X"', 'park[floor] = "X"'),
        "one_line": ("    for row in park:\n        print(row)", "    print(park)"),
    },
)

NAMES = ["Ada", "Can", "Ece", "Efe", "Lale", "Mert", "Nil", "Omar"]

TEAMS = Write(
    "teams",
    "challenge",
    "grids",
    answer="""
def teams(names, size):
    result = []
    start = 0
    while start < len(names):
        result.append(names[start:start + size])
        start = start + size
    return result
""",
    cases=[(NAMES[:3], 2), (NAMES[:4], 2), (NAMES[:2], 3), ([], 2)],
    random_case=lambda rng: (rng.sample(NAMES, rng.randint(2, 8)), rng.randint(1, 4)),
    mistakes={
        "overlap": ("start = start + size", "start = start + 1"),
        "size_as_end": ("names[start:start + size]", "names[start:size]"),
        "leaves_some_out": ("start < len(names)", "start + size <= len(names)"),
    },
    others=[
        """
def teams(names, size):
    result = []
    for place in range(len(names)):
        if place % size == 0:
            result.append([])
        result[-1].append(names[place])
    return result
"""
    ],
)

QUESTIONS = [Predict("stars", "warm_up", "grids", stars), EXAM_MARKS, CAR_PARK, TEAMS]
