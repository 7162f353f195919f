from random import Random
from typing import Any

from match3 import new_board
from match3.course.questions.kinds import Fix, Predict, Write

TEACHES = ["list()"]


def off_the_edge(rng: Random) -> dict[str, Any]:
    """A gem is dragged off the left or the top, and the gem on the far side differs from it."""
    board, place = new_board(4, 4, 6, rng), rng.randrange(4)
    a, b = rng.choice([((place, 0), (place, -1)), ((0, place), (-1, place))])
    return {
        "boards": {"board": board},
        "given": {"before": [list(row) for row in board]},
        "code": f"""
a = {a}
b = {b}
swap(board, a, b)
""",
        "ring": "[(r, c) for r in range(4) for c in range(4) if board[r][c] != before[r][c]]",
        "ask": ["are_neighbours(a, b)"],
        "fair": board[a[0]][a[1]] != board[b[0]][b[1]],
    }


WHAT_IF = Fix(
    "what_if",
    "warm_up",
    "lists",
    answer="""
def what_if(marks, next_mark):
    trial = list(marks)
    trial.append(next_mark)
    total = 0
    for mark in trial:
        total = total + mark
    return total / len(trial)
""",
    slip=("list(marks)", "marks"),
    cases=[([60, 70], 95), ([50], 75), ([], 80)],
    random_case=lambda rng: ([rng.randint(0, 100) for _ in range(rng.randint(1, 4))], rng.randint(0, 100)),
    mistakes={"wrapped": ("list(marks)", "[marks]"), "starts_empty": ("list(marks)", "[]")},
    others=[
        """
def what_if(marks, next_mark):
    total = next_mark
    for mark in marks:
        total = total + mark
    return total / (len(marks) + 1)
"""
    ],
)

WITHDRAW = Write(
    "withdraw",
    "practice",
    "logic",
    answer="""
def withdraw(balance, amount, pin_ok):
    if not pin_ok:
        return balance
    if amount < 10 or amount % 10 != 0:
        return balance
    if amount > balance:
        return balance
    return balance - amount
""",
    cases=[
        (100, 30, True),
        (100, 30, False),
        (100, 35, True),
        (100, 110, True),
        (100, 100, True),
        (100, 10, True),
        (100, -20, True),
        (100, 0, True),
    ],
    random_case=lambda rng: (
        rng.randint(0, 200),
        rng.choice([10 * rng.randint(-2, 20), rng.randint(1, 99)]),
        rng.random() < 0.8,
    ),
    mistakes={
        "pin_ignored": ("    if not pin_ok:\n        return balance\n", ""),
        "negative": ("amount < 10 or ", ""),
        "both_needed": ("10 or amount", "10 and amount"),
        "never_all": ("amount > balance", "amount >= balance"),
    },
    others=[
        """
def withdraw(balance, amount, pin_ok):
    if pin_ok and 0 < amount <= balance and amount % 10 == 0:
        balance = balance - amount
    return balance
"""
    ],
)


def nearly_sorted(rng: Random) -> tuple[list[int]]:
    books = sorted(rng.sample(range(1, 13), rng.randint(2, 7)))
    for _ in range(rng.choice([0, 1, 1, 2, 3])):
        place = rng.randrange(len(books) - 1)
        books[place], books[place + 1] = books[place + 1], books[place]
    return (books,)


ONE_SWAP = Write(
    "one_swap",
    "challenge",
    "functions",
    answer="""
def in_order(books):
    for i in range(len(books) - 1):
        if books[i] > books[i + 1]:
            return False
    return True

def one_swap(books):
    for i in range(len(books) - 1):
        trial = list(books)
        trial[i] = books[i + 1]
        trial[i + 1] = books[i]
        if in_order(trial):
            return True
    return False
""",
    cases=[
        ([2, 1, 3],),
        ([1, 3, 2, 4],),
        ([1, 2, 4, 3],),
        ([3, 1, 2],),
        ([1, 2, 3],),
        ([2, 1, 4, 3],),
        ([5],),
    ],
    random_case=nearly_sorted,
    mistakes={
        "gives_up": (
            "            return True\n    return False",
            "            return True\n        return False\n    return False",
        ),
        "past_the_end": ("range(len(books) - 1):\n        trial", "range(len(books)):\n        trial"),
        "copied_once": """
def in_order(books):
    for i in range(len(books) - 1):
        if books[i] > books[i + 1]:
            return False
    return True

def one_swap(books):
    trial = list(books)
    for i in range(len(books) - 1):
        spare = trial[i]
        trial[i] = trial[i + 1]
        trial[i + 1] = spare
        if in_order(trial):
            return True
    return False
""",
    },
    others=[
        """
def one_swap(books):
    wrong_pairs = 0
    for i in range(len(books)):
        for later in books[i + 1:]:
            if later < books[i]:
                wrong_pairs = wrong_pairs + 1
    return wrong_pairs == 1
"""
    ],
)

QUESTIONS = [Predict("off_the_edge", "warm_up", "grids", off_the_edge), WHAT_IF, WITHDRAW, ONE_SWAP]
