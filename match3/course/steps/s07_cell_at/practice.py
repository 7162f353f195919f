from random import Random
from typing import Any

from match3 import empty_board
from match3.course.questions.kinds import Order, Predict, Write

TEACHES = ["unpacking", "divmod()"]


def two_cells(rng: Random) -> dict[str, Any]:
    """The row and the column differ, and the cell is still on the board when they change places."""
    row, col = rng.sample(range(4), 2)
    return {
        "boards": {"board": empty_board(4, 5)},
        "given": {"cell": (row, col)},
        "code": f"""
first = divmod({row * 5 + col}, 5)
col, row = first
second = (row, col)
""",
        "ring": "[first, second]",
        "fair": row > 0,
    }


CASH_MACHINE = Order(
    "cash_machine",
    "practice",
    "tuples",
    answer="""
amount = int(input("«amount» "))
for note in [50, 20, 5]:
    count, amount = divmod(amount, note)
    if count > 0:
        print(count, "x", note)
print("«left»", amount)
""",
    cases=[[112], [75], [3]],
    random_case=lambda rng: [rng.randint(1, 300)],
)

END_TIME = Write(
    "end_time",
    "practice",
    "tuples",
    answer="""
def end_time(start, length):
    hour, minute = start
    total = hour * 60 + minute + length
    hour, minute = divmod(total, 60)
    return (hour % 24, minute)
""",
    cases=[((19, 45), 90), ((9, 0), 40), ((9, 30), 30), ((23, 59), 1), ((22, 30), 150)],
    random_case=lambda rng: ((rng.randrange(24), rng.randrange(0, 60, 5)), rng.randint(10, 200)),
    mistakes={
        "no_carry": """
def end_time(start, length):
    hour, minute = start
    hours, minutes = divmod(length, 60)
    return ((hour + hours) % 24, minute + minutes)
""",
        "past_midnight": ("hour % 24", "hour"),
        "swapped": ("hour, minute = divmod", "minute, hour = divmod"),
    },
    others=[
        """
def end_time(start, length):
    minutes = start[1] + length
    return ((start[0] + minutes // 60) % 24, minutes % 60)
"""
    ],
)


def box_and_number(rng: Random) -> list[int]:
    rows, cols = rng.randint(1, 6), rng.randint(1, 6)
    return [rows, cols, rng.randint(-2, rows * cols + 2)]


QUARTER_TURN = Write(
    "quarter_turn",
    "challenge",
    "operators",
    answer="""
rows = int(input("«rows» "))
cols = int(input("«cols» "))
number = int(input("«number» "))
if 0 <= number < rows * cols:
    row = number // cols
    col = number % cols
    print("«now»", col * rows + (rows - 1 - row))
else:
    print("«outside»")
""",
    cases=[[2, 3, 5], [2, 3, 0], [2, 3, 3], [3, 3, 1], [4, 2, 5], [1, 1, 0], [2, 3, 6], [2, 3, -1]],
    random_case=box_and_number,
    mistakes={
        "old_width": ("col * rows", "col * cols"),
        "only_exchanged": ("(rows - 1 - row)", "row"),
        "one_too_far": ("number < rows", "number <= rows"),
    },
    others=[
        """
height = int(input())
width = int(input())
row, col = divmod(int(input()), width)
if row < 0 or row >= height:
    print("«outside»")
else:
    print(f"«now» {(col + 1) * height - row - 1}")
"""
    ],
)

QUESTIONS = [Predict("two_cells", "warm_up", "tuples", two_cells), CASH_MACHINE, END_TIME, QUARTER_TURN]
