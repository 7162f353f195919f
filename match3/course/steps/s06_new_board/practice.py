from random import Random
from typing import Any

from match3.course.questions.kinds import Fix, Predict, Write


def second_chance(rng: Random) -> dict[str, Any]:
    """For one gem the second draw is fine, and for another it is a 0 again."""
    draws = [[0, 0], [0, rng.randint(1, 5)], [rng.randint(1, 5)]]
    rng.shuffle(draws)
    return {
        "code": """
gems = []
for col in range(3):
    gem = int(input("«draw» "))
    if gem == 0:
        gem = int(input("«again» "))
    gems.append(gem)
""",
        "typed": [*draws[0], *draws[1], *draws[2], rng.randint(1, 5)],
        "ask": ["gems"],
    }


def marks(rng: Random) -> list[int]:
    wrong = [rng.choice([rng.randint(-20, -1), rng.randint(101, 200)]) for _ in range(rng.randint(0, 3))]
    return [*wrong, rng.randint(0, 100)]


VALID_MARK = Fix(
    "valid_mark",
    "warm_up",
    "while_loops",
    answer="""
mark = int(input("«mark» "))
while mark < 0 or mark > 100:
    mark = int(input("«again» "))
print("«saved»", mark)
""",
    slip=(" or ", " and "),
    cases=[[150, -5, 80], [0], [100], [101, 70], [-1, 70]],
    random_case=marks,
    mistakes={
        "backwards": ("mark < 0 or mark > 100", "mark >= 0 and mark <= 100"),
        "asks_once": ("while", "if"),
    },
)


def queue(rng: Random) -> list[int]:
    weights: list[int] = []
    while sum(weights) <= 300:
        weights.append(rng.randint(30, 120))
    return weights


LIFT = Write(
    "lift",
    "practice",
    "while_loops",
    answer="""
people = 0
load = 0
while True:
    weight = int(input("«weight» "))
    if load + weight > 300:
        break
    people = people + 1
    load = load + weight
print("«people»", people)
print("«load»", load)
""",
    cases=[[90, 80, 70, 95], [100, 100, 100, 40], [100, 100, 101]],
    random_case=queue,
    mistakes={
        "adds_first": (
            "    if load + weight > 300:\n        break\n    people = people + 1\n    load = load + weight\n",
            "    people = people + 1\n    load = load + weight\n    if load > 300:\n        break\n",
        ),
        "refuses_300": ("> 300", ">= 300"),
        "weight_alone": ("if load + weight", "if weight"),
    },
    others=[
        """
room = 300
people = 0
weight = int(input())
while weight <= room:
    room = room - weight
    people = people + 1
    weight = int(input())
print(f"«people» {people}")
print(f"«load» {300 - room}")
"""
    ],
)


def car_park(rng: Random) -> tuple[str, int]:
    size = rng.randint(3, 9)
    return "".join(rng.choices("X.", [3, 1], k=size)), rng.randrange(size)


FREE_SPACE = Write(
    "free_space",
    "challenge",
    "while_loops",
    answer="""
def free_space(spaces, start):
    if "." in spaces:
        place = start
        while spaces[place] != ".":
            place = (place + 1) % len(spaces)
        return place
    else:
        return -1
""",
    cases=[("X.XX", 2), ("X..", 1), ("XX.", 0), (".XX", 2), ("XXX", 1)],
    random_case=car_park,
    mistakes={
        "circles_for_ever": """
def free_space(spaces, start):
    place = start
    while spaces[place] != ".":
        place = (place + 1) % len(spaces)
    return place
""",
        "off_the_end": ("(place + 1) % len(spaces)", "place + 1"),
        "one_try": ("while", "if"),
    },
    others=[
        """
def free_space(spaces, start):
    for steps in range(len(spaces)):
        place = (start + steps) % len(spaces)
        if spaces[place] == ".":
            return place
    return -1
"""
    ],
)

QUESTIONS = [Predict("second_chance", "warm_up", "decisions", second_chance), VALID_MARK, LIFT, FREE_SPACE]
