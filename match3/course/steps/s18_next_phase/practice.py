from random import Random
from typing import Any

from match3.course.questions.kinds import Order, Predict, Write

TEACHES = ["dict", "loop over a dict", ".items()"]


def three_ifs(rng: Random) -> dict[str, Any]:
    """From yellow the function would do what was meant, so the light never starts there."""
    return {
        "code": f"""
def next_light(light):
    if light["color"] == "red":
        light["color"] = "green"
    if light["color"] == "green":
        light["cars"] += {rng.randint(3, 9)}
        light["color"] = "yellow"
    if light["color"] == "yellow":
        light["color"] = "red"

light = {{"color": "{rng.choice(["red", "red", "green"])}", "cars": {rng.choice([10, 20, 30])}}}
next_light(light)
""",
        "ask": ['light["color"]', 'light["cars"]'],
    }


COUNT_VOTES = Order(
    "count_votes",
    "practice",
    "dicts",
    answer="""
def count_votes(votes):
    counts = {}
    for name in votes:
        if name not in counts:
            counts[name] = 0
        counts[name] += 1
    return counts
""",
    cases=[(["Ada", "Can", "Ada"],), (["Ece"],), ([],)],
    random_case=lambda rng: (rng.choices(["Ada", "Can", "Ece", "Efe"], k=rng.randint(1, 9)),),
)

PRICES = """
prices = {"«toast»": 40, "«soup»": 55, "«water»": 10}
"""

CANTEEN = Write(
    "canteen",
    "practice",
    "dicts",
    starter=PRICES,
    answer=PRICES
    + """money = int(input("«money» "))
for item, price in prices.items():
    if money > price:
        print(item, "«change»", money - price)
    elif money == price:
        print(item, "«exact»")
    else:
        print(item, "«short»", price - money)
""",
    cases=[[40], [55], [10], [0], [100]],
    random_case=lambda rng: [rng.randint(0, 80)],
    mistakes={
        "no_items": ("prices.items()", "prices"),
        "second_if": ("elif", "if"),
        "negative": ("price - money", "money - price"),
        "never_exact": ("money > price", "money >= price"),
    },
    others=[
        PRICES
        + """money = int(input())
for item in prices:
    left = money - prices[item]
    if left == 0:
        print(f"{item}: «exact»")
    elif left < 0:
        print(f"{item}: «short» {-left}")
    else:
        print(f"{item}: «change» {left}")
"""
    ],
)


def a_safe(door: str, wrong: int, code: int = 42) -> dict[str, Any]:
    return {"door": door, "code": code, "wrong": wrong}


def safe_and_number(rng: Random) -> tuple[dict[str, Any], int]:
    door, wrong = rng.choice([("locked", 0), ("locked", 1), ("locked", 2), ("open", 0), ("alarm", 3)])
    code = rng.randint(10, 99)
    return a_safe(door, wrong, code), rng.choice([code, rng.randint(10, 99)])


TRY_CODE = Write(
    "try_code",
    "challenge",
    "dicts",
    answer="""
def try_code(safe, number):
    if safe["door"] == "locked":
        if number == safe["code"]:
            safe["door"] = "open"
            safe["wrong"] = 0
        else:
            safe["wrong"] += 1
            if safe["wrong"] == 3:
                safe["door"] = "alarm"
    elif safe["door"] == "open":
        safe["door"] = "locked"
""",
    cases=[
        (a_safe("locked", 0), 42),
        (a_safe("locked", 0), 17),
        (a_safe("locked", 2), 17),
        (a_safe("locked", 2), 42),
        (a_safe("open", 0), 17),
        (a_safe("alarm", 3), 42),
    ],
    random_case=safe_and_number,
    mistakes={
        "locks_at_once": ("elif", "if"),
        "never_forgets": ('            safe["wrong"] = 0\n', ""),
        "alarm_ends": ('elif safe["door"] == "open":', "else:"),
        "fourth_try": ("== 3", "> 3"),
    },
    task={"changes": "safe"},
)

QUESTIONS = [Predict("three_ifs", "warm_up", "decisions", three_ifs), COUNT_VOTES, CANTEEN, TRY_CODE]
