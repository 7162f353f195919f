from random import Random
from typing import Any

from match3.course.questions.kinds import Fix, Order, Predict, Write

TEACHES = ["for", "range()", "while", "break"]


def turns(rng: Random) -> dict[str, Any]:
    """The range leaves out its end, and the last line runs only once."""
    start = rng.randint(2, 7)
    return {
        "code": f"""
for number in range({start}, {start + rng.randint(2, 4)}):
    print(number)
print(0)
""",
        "prints": True,
    }


PAGES = Fix(
    "pages",
    "practice",
    "for_loops",
    answer="""
total = 0
for day in range(3):
    pages = int(input("«how_many» "))
    total = total + pages
print("«total»", total)
""",
    slip=("total = 0\nfor day in range(3):\n", "for day in range(3):\n    total = 0\n"),
    cases=[[10, 20, 5], [7, 0, 0], [0, 0, 0]],
    random_case=lambda rng: [rng.randint(0, 60) for _ in range(3)],
    mistakes={"no_start": ("total = 0\n", "")},
)

DIVISORS = Write(
    "divisors",
    "practice",
    "for_loops",
    answer="""
count = int(input("«how_many» "))
for width in range(1, count + 1):
    if count % width == 0:
        print(width)
""",
    cases=[[6], [7], [1], [9], [24]],
    random_case=lambda rng: [rng.randint(1, 64)],
    mistakes={
        "stops_short": ("count + 1", "count"),
        "from_zero": ("range(1, ", "range("),
        "turned_round": ("count % width", "width % count"),
    },
    others=[
        """
n = int(input())
for i in range(n):
    if n % (i + 1) == 0:
        print(i + 1)
"""
    ],
)

RUMOUR = Order(
    "rumour",
    "practice",
    "while_loops",
    answer="""
pupils = int(input("«how_many» "))
heard = 1
days = 0
while heard < pupils:
    heard = heard * 2
    days = days + 1
print("«days»", days)
""",
    cases=[[5], [8], [9], [1], [2]],
    random_case=lambda rng: [rng.randint(2, 900)],
)

DIGIT_SUM = Write(
    "digit_sum",
    "practice",
    "while_loops",
    answer="""
number = int(input("«number» "))
total = 0
while number > 0:
    total = total + number % 10
    number = number // 10
print("«sum»", total)
""",
    cases=[[472], [5], [10], [0], [1905]],
    random_case=lambda rng: [rng.randint(0, 10 ** rng.randint(1, 5))],
    mistakes={
        "never_shrinks": ("    number = number // 10\n", ""),
        "true_division": ("//", "/"),
        "drops_first": (
            "    total = total + number % 10\n    number = number // 10\n",
            "    number = number // 10\n    total = total + number % 10\n",
        ),
        "prints_every_turn": ("print(", "    print("),
    },
    others=[
        """
total = 0
for digit in input():
    total = total + int(digit)
print(f"«sum» {total}")
"""
    ],
)

LOCK = Write(
    "lock",
    "challenge",
    "for_loops",
    answer="""
opened = False
for attempt in range(3):
    code = input("«code» ")
    if code == "2468":
        opened = True
        break
    else:
        print("«wrong»")
if opened:
    print("«open»")
else:
    print("«locked»")
""",
    cases=[["1111", "2468"], ["2468"], ["1111", "2222", "2468"], ["1111", "9999", "3333"]],
    random_case=lambda rng: rng.choices(["2468", "1234", "8642", "0000", "246"], k=3),
    mistakes={
        "keeps_asking": ("        break\n", ""),
        "number_and_string": ('"2468"', "2468"),
        "leaves_at_once": (
            '        break\n    else:\n        print("«wrong»")',
            '    else:\n        print("«wrong»")\n    break',
        ),
    },
    others=[
        """
misses = 0
while misses < 3:
    code = int(input())
    if code == 2468:
        print("«open»")
        break
    print("«wrong»")
    misses = misses + 1
if misses == 3:
    print("«locked»")
"""
    ],
)

QUESTIONS = [Predict("turns", "warm_up", "for_loops", turns), PAGES, DIVISORS, RUMOUR, DIGIT_SUM, LOCK]
