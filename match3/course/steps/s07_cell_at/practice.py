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

EXAM_SEAT = Write(
    "exam_seat",
    "challenge",
    "operators",
    answer="""
desks = int(input("«desks» "))
number = int(input("«seat» ")) - 1
row = number // desks
col = number % desks
if row % 2 == 1:
    col = desks - 1 - col
print("«row»", row + 1, "«desk»", col + 1)
""",
    cases=[[4, 5], [4, 1], [4, 4], [4, 8], [4, 9], [1, 3]],
    random_case=lambda rng: [rng.randint(2, 8), rng.randint(1, 40)],
    mistakes={
        "counts_from_one": (")) - 1", "))"),
        "no_snake": ("if row % 2 == 1:\n    col = desks - 1 - col\n", ""),
        "wrong_rows": ("row % 2 == 1", "row % 2 == 0"),
    },
    others=[
        """
desks = int(input())
row, col = divmod(int(input()) - 1, desks)
if row % 2 == 0:
    print(f"«row» {row + 1}, «desk» {col + 1}")
else:
    print(f"«row» {row + 1}, «desk» {desks - col}")
"""
    ],
)

QUESTIONS = [Predict("two_cells", "warm_up", "tuples", two_cells), CASH_MACHINE, END_TIME, EXAM_SEAT]
