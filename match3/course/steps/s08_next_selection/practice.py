from random import Random
from typing import Any

from match3.course.questions.kinds import Fix, Predict, Write

TEACHES = ["None", "is"]


def bonus(rng: Random) -> dict[str, Any]:
    """One call returns its sum, and the other only prints it."""
    low, high = rng.randrange(10, 45), rng.randrange(55, 90)
    first, second = rng.sample([low, high], 2)
    return {
        "given": {"low": low, "high": high},
        "code": f"""
def with_bonus(score):
    if score >= 50:
        return score + 10
    print(score + 5)

first = with_bonus({first})
second = with_bonus({second})
""",
        "prints": True,
        "ask": ["first", "second"],
    }


BUS_CARD = Fix(
    "bus_card",
    "warm_up",
    "functions",
    answer="""
fare = 15

def pay_fare(balance):
    if balance >= fare:
        balance = balance - fare
    return balance

balance = int(input("«balance» "))
rides = int(input("«rides» "))
for ride in range(rides):
    balance = pay_fare(balance)
print("«left»", balance)
""",
    slip=("balance = pay_fare(balance)", "pay_fare(balance)"),
    cases=[[100, 2], [30, 2], [40, 5], [50, 0]],
    random_case=lambda rng: [rng.randint(10, 150), rng.randint(1, 6)],
    mistakes={
        "only_prints": ("balance = pay_fare(balance)", "print(pay_fare(balance))"),
        "other_name": (
            'balance = pay_fare(balance)\nprint("«left»", balance)',
            'left = pay_fare(balance)\nprint("«left»", left)',
        ),
    },
)

REPORT = Write(
    "report",
    "practice",
    "types",
    answer="""
def report(entry):
    if entry is None:
        return "«waiting»"
    if type(entry) == str:
        return entry
    if entry >= 50:
        return "«pass»"
    return "«fail»"
""",
    cases=[(80,), (50,), (49,), (49.5,), (0,), (None,), ("«ill»",), ("75",)],
    random_case=lambda rng: (rng.choice([None, "«late»", rng.randint(0, 100), rng.randint(0, 200) / 2]),),
    mistakes={
        "type_in_quotes": ("== str", '== "str"'),
        "whole_only": ("== str", "!= int"),
        "none_in_quotes": ("is None", '== "None"'),
    },
    others=[
        """
def report(entry):
    if type(entry) == int or type(entry) == float:
        if entry < 50:
            return "«fail»"
        else:
            return "«pass»"
    elif entry is None:
        return "«waiting»"
    else:
        return entry
"""
    ],
)


def marked_text(rng: Random) -> tuple[str]:
    words = rng.choices(["Ada", "Can", "7", "2026", "Python", "(a)"], k=rng.randint(1, 5))
    return (" ".join(rng.choice([word, f"*{word}*"]) for word in words),)


GAP_FILL = Write(
    "gap_fill",
    "challenge",
    "logic",
    answer="""
def gap_fill(text):
    result = ""
    hidden = False
    for character in text:
        if character == "*":
            hidden = not hidden
        elif hidden:
            result = result + "_"
        else:
            result = result + character
    return result
""",
    cases=[("«example»",), ("«two»",), ("«spaced»",), ("",)],
    random_case=marked_text,
    mistakes={
        "never_closes": ("not hidden", "True"),
        "not_stored": ("hidden = not hidden", "not hidden"),
        "forgets": (
            "    hidden = False\n    for character in text:\n",
            "    for character in text:\n        hidden = False\n",
        ),
    },
    others=[
        """
def gap_fill(text):
    result = ""
    stars = 0
    for character in text:
        if character == "*":
            stars = stars + 1
        elif stars % 2 == 0:
            result = result + character
        else:
            result = result + "_"
    return result
"""
    ],
)

QUESTIONS = [Predict("bonus", "warm_up", "functions", bonus), BUS_CARD, REPORT, GAP_FILL]
