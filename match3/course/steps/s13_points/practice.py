from random import Random
from typing import Any

from match3.course.questions.kinds import Fix, Predict, Write

TEACHES = ["default value", "+=", "sum()"]


def next_call(rng: Random) -> dict[str, Any]:
    """The second call's one number could be taken for a length, and the first call's length for a new default."""
    usual, length, gem = rng.sample(range(2, 6), 3)
    return {
        "code": f"""
def gems(gem, length={usual}):
    return [gem] * length

first = gems({rng.randrange(2)}, {length})
second = gems({gem})
""",
        "ask": ["first", "second"],
    }


MONEY_BOX = Fix(
    "money_box",
    "warm_up",
    "operators",
    answer="""
def money_box(coins, start=0):
    total = start
    for coin in coins:
        total += coin
    return total
""",
    slip=("total += coin", "total =+ coin"),
    cases=[([5, 10, 1],), ([5, 10, 1], 20), ([],), ([], 7)],
    random_case=lambda rng: (rng.choices([1, 5, 10, 25, 50], k=rng.randint(1, 5)), rng.randint(1, 90))[
        : rng.randint(1, 2)
    ],
    mistakes={
        "not_stored": ("total += coin", "total + coin"),
        "doubled": ("total += coin", "total += total + coin"),
    },
)


def deposit(rng: Random) -> list[float]:
    """Never half a cent at the end, which a loop and a power might round differently."""
    while True:
        money, years = rng.randint(20, 4000) / 2, rng.randint(0, 20)
        if abs(money * 1.05**years * 100 % 1 - 0.5) > 0.01:
            return [money, years]


SAVINGS = Write(
    "savings",
    "practice",
    "functions",
    answer="""
GROWTH = 1.05

def grown(money, years):
    return money * GROWTH ** years

start = float(input("«money» "))
years = int(input("«years» "))
print("«end»", round(grown(start, years), 2))
""",
    cases=[[100, 2], [200, 1], [1000, 15], [80.5, 3], [60, 0]],
    random_case=deposit,
    mistakes={
        "times_years": ("GROWTH ** years", "GROWTH * years"),
        "money_too": ("money * GROWTH ** years", "(money * GROWTH) ** years"),
        "caret": ("GROWTH ** years", "GROWTH ^ years"),
        "whole_money": ("float(input", "int(input"),
    },
    others=[
        """
money = float(input())
for year in range(int(input())):
    money += money * 5 / 100
print(f"«end» {money:.2f}")
"""
    ],
)

DIVE_SCORE = Write(
    "dive_score",
    "challenge",
    "functions",
    answer="""
def dive_score(marks, difficulty=1):
    lowest = marks[0]
    highest = marks[0]
    for mark in marks:
        if mark < lowest:
            lowest = mark
        if mark > highest:
            highest = mark
    middle = sum(marks) - lowest - highest
    return middle / (len(marks) - 2) * difficulty
""",
    cases=[([7, 2, 8, 10],), ([7, 2, 8, 10], 2), ([6, 6, 6],), ([9, 5, 9, 5, 8], 3), ([0, 0, 1, 10],)],
    random_case=lambda rng: (
        [rng.randint(0, 10) for _ in range(rng.randint(3, 7))],
        rng.choice([1.5, 2, 2.5, 3]),
    )[: rng.randint(1, 2)],
    mistakes={
        "no_default": ("difficulty=1", "difficulty"),
        "lowest_zero": ("lowest = marks[0]", "lowest = 0"),
        "all_judges": ("(len(marks) - 2)", "len(marks)"),
    },
)

QUESTIONS = [Predict("next_call", "warm_up", "functions", next_call), MONEY_BOX, SAVINGS, DIVE_SCORE]
