from random import Random
from typing import Any

from match3 import best_move, legal_moves, new_board
from match3.course.questions.kinds import Order, Predict, Write

TEACHES = ["max()", "min()"]


def largest_move(rng: Random) -> dict[str, Any]:
    """The largest tuple is not the best move, and has no fixed place in the list."""
    board = new_board(4, 5, 4, rng)
    moves = legal_moves(board)
    listed = "".join(f"    {move},\n" for move in rng.sample(moves, len(moves)))
    return {
        "boards": {"board": board},
        "code": f"moves = [\n{listed}]\nchosen = max(moves)",
        "ring": "chosen",
        "fair": len(moves) == 3 and best_move(board) not in (moves[0], max(moves)),
    }


NAMES = ["Su", "Ada", "Can", "Emma", "Omar", "Deniz", "Zeynep"]

LONGEST_NAME = Order(
    "longest_name",
    "practice",
    "recursion",
    answer="""
def longest_name(names):
    if len(names) == 1:
        return names[0]
    rival = longest_name(names[1:])
    if len(rival) > len(names[0]):
        return rival
    return names[0]
""",
    cases=[(["Ada"],), (["Ada", "Deniz", "Su"],), (["Deniz", "Ada"],), (["Ada", "Can"],)],
    random_case=lambda rng: (rng.sample(NAMES, rng.randint(1, 6)),),
)

DIVING = Write(
    "diving",
    "practice",
    "lists",
    answer="""
marks = []
for judge in range(5):
    marks.append(int(input("«mark» ")))
print("«dropped»", min(marks), max(marks))
print("«score»", sum(marks) - min(marks) - max(marks))
""",
    cases=[[7, 9, 4, 8, 6], [8, 10, 7, 9, 6], [7, 9, 7, 9, 8], [5, 5, 5, 5, 5], [0, 3, 2, 1, 4]],
    random_case=lambda rng: [rng.randint(0, 10) for _ in range(5)],
    mistakes={
        "drops_every_copy": (
            'print("«score»", sum(marks) - min(marks) - max(marks))',
            """score = 0
for mark in marks:
    if mark != min(marks) and mark != max(marks):
        score += mark
print("«score»", score)""",
        ),
        "still_strings": ('int(input("«mark» "))', 'input("«mark» ")'),
        "list_made_anew": (
            "marks = []\nfor judge in range(5):\n",
            "for judge in range(5):\n    marks = []\n",
        ),
    },
    others=[
        """
low, high, total = 10, 0, 0
for judge in range(1, 6):
    mark = int(input(f"{judge}: "))
    low, high = min(low, mark), max(high, mark)
    total += mark
print(f"«dropped» {low} {high}")
print(f"«score» {total - low - high}")
"""
    ],
)


def shelf(rng: Random) -> tuple[dict[str, tuple[int, int]], int]:
    sizes = rng.sample(["S", "M", "L", "XL"], rng.randint(1, 4))
    return {size: (5 * rng.randint(1, 9), 50 * rng.randint(1, 9)) for size in sizes}, 5 * rng.randint(1, 10)


PACKS = {"S": (10, 100), "M": (20, 300), "L": (50, 900)}

BEST_BUY = Write(
    "best_buy",
    "challenge",
    "dicts",
    answer="""
def best_buy(packs, money):
    def grams_per_coin(name):
        price, grams = packs[name]
        return grams / price

    affordable = []
    for name, pack in packs.items():
        if pack[0] <= money:
            affordable.append(name)
    if len(affordable) == 0:
        return None
    return max(affordable, key=grams_per_coin)
""",
    cases=[
        (PACKS, 30),
        (PACKS, 50),
        (PACKS, 5),
        ({"S": (10, 200), "L": (40, 600)}, 45),
        ({"S": (10, 100), "M": (20, 210)}, 25),
        ({"M": (20, 200), "S": (10, 100)}, 25),
        ({}, 10),
    ],
    random_case=shelf,
    mistakes={
        "no_key": (", key=grams_per_coin", ""),
        "heaviest": ("return grams / price", "return grams"),
        "exact_money": ("<= money", "< money"),
        "nothing_affordable": ("    if len(affordable) == 0:\n        return None\n", ""),
    },
    others=[
        """
def best_buy(packs, money):
    best, most = None, 0
    for name, (price, grams) in packs.items():
        if price <= money and grams / price > most:
            best, most = name, grams / price
    return best
"""
    ],
)

QUESTIONS = [Predict("largest_move", "warm_up", "tuples", largest_move), LONGEST_NAME, DIVING, BEST_BUY]
