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


def visits(rng: Random) -> list[int]:
    arrivals = [rng.randint(9, 14) for _ in range(3)]
    return [hour for arrival in arrivals for hour in (arrival, arrival + rng.randint(1, 7))]


ICE_RINK = Write(
    "ice_rink",
    "practice",
    "lists",
    answer="""
comes = []
goes = []
for friend in range(3):
    comes.append(int(input("«comes» ")))
    goes.append(int(input("«goes» ")))
print("«hours»", sum(goes) - sum(comes))
start = max(comes)
end = min(goes)
if start < end:
    print("«together»", start, end)
else:
    print("«never»")
""",
    cases=[
        [10, 15, 12, 17, 11, 14],
        [9, 18, 9, 18, 9, 18],
        [9, 11, 10, 16, 13, 15],
        [10, 12, 12, 14, 9, 16],
        [13, 14, 9, 15, 10, 18],
    ],
    random_case=visits,
    mistakes={
        "anyone_there": ("max(comes)\nend = min(goes)", "min(comes)\nend = max(goes)"),
        "meet_at_the_door": ("start < end", "start <= end"),
        "no_test": (
            'if start < end:\n    print("«together»", start, end)\nelse:\n    print("«never»")',
            'print("«together»", start, end)',
        ),
        "lists_made_anew": (
            "comes = []\ngoes = []\nfor friend in range(3):\n",
            "for friend in range(3):\n    comes = []\n    goes = []\n",
        ),
    },
    others=[
        """
start, end, total = 0, 24, 0
for friend in range(3):
    came = int(input())
    went = int(input())
    start, end = max(start, came), min(end, went)
    total += went - came
print(f"«hours» {total}")
if end <= start:
    print("«never»")
else:
    print(f"«together» {start} {end}")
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

QUESTIONS = [Predict("largest_move", "warm_up", "tuples", largest_move), LONGEST_NAME, ICE_RINK, BEST_BUY]
