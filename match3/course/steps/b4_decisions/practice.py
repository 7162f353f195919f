from random import Random
from typing import Any

from match3.course.questions.kinds import Fix, Order, Predict, Write

TEACHES = ["comparison", "chained comparison", "if", "elif", "and or", "not", "in"]


def true_or_false(rng: Random) -> dict[str, Any]:
    """A number right on the boundary, a number against its own digits, and letters that may be apart."""
    score = rng.randrange(20, 100, 10)
    gems, wanted = rng.choice([("ABAC", "AA"), ("CBBA", "BB"), ("ABCD", "BC"), ("ABCD", "CB")])
    return {
        "code": f'score = {score}\ngems = "{gems}"',
        "ask": [
            f"score {rng.choice(['>', '>=', '<', '<='])} {score}",
            f'score {rng.choice(["==", "!="])} "{score}"',
            f'"{wanted}" in gems',
        ],
    }


DELIVERY = Fix(
    "delivery",
    "practice",
    "decisions",
    answer="""
total = int(input("«basket» "))
if total < 200:
    total = total + 30
print("«pay»", total)
""",
    slip=("print(", "    print("),
    cases=[[150], [250], [199], [200]],
    random_case=lambda rng: [rng.randint(10, 400)],
    mistakes={"only_else": ("print(", "else:\n    print(")},
)

PRIZE = Order(
    "prize",
    "practice",
    "decisions",
    answer="""
length = int(input("«how_many» "))
if length >= 5:
    print("«bomb»")
elif length >= 4:
    print("«striped»")
elif length >= 3:
    print("«plain»")
else:
    print("«nothing»")
""",
    cases=[[3], [4], [5], [2], [6]],
    random_case=lambda rng: [rng.randint(1, 8)],
)

WATER = Write(
    "water",
    "practice",
    "decisions",
    answer="""
degrees = float(input("«temperature» "))
if degrees <= 0:
    state = "«ice»"
elif degrees < 100:
    state = "«water»"
else:
    state = "«steam»"
print(f"{degrees} «degrees»: {state}")
""",
    cases=[[21.5], [-3.5], [120.5], [0], [100], [0.5], [99.5], [-0.5], [20]],
    random_case=lambda rng: [rng.randint(-400, 1400) / 10],
    mistakes={
        "whole_number": ("float(", "int("),
        "two_ifs": ("elif", "if"),
        "zero": ("<= 0", "< 0"),
        "hundred": ("< 100", "<= 100"),
        "no_f": ('print(f"', 'print("'),
    },
    others=[
        """
t = float(input())
if t >= 100:
    print(t, "«degrees»: «steam»")
elif t > 0:
    print(t, "«degrees»: «water»")
else:
    print(t, "«degrees»: «ice»")
"""
    ],
)

_THREE_QUESTIONS = """
weekend = input("«weekend» ") == "«y»"
holiday = input("«holiday» ") == "«y»"
raining = input("«raining» ") == "«y»"
"""
_FREE_AND_DRY = "(weekend or holiday) and not raining"
_FREE_AS_LETTERS = '(weekend == "«y»" or holiday == "«y»")'

PICNIC = Write(
    "picnic",
    "practice",
    "logic",
    starter=_THREE_QUESTIONS + "...\n",
    answer=_THREE_QUESTIONS
    + """if (weekend or holiday) and not raining:
    print("«go»")
else:
    print("«stay»")
""",
    cases=[["«y»", "«n»", "«n»"], ["«n»", "«y»", "«n»"], ["«y»", "«n»", "«y»"], ["«n»", "«n»", "«n»"]],
    random_case=lambda rng: rng.choices(["«y»", "«n»"], k=3),
    mistakes={
        "no_brackets": ("(weekend or holiday)", "weekend or holiday"),
        "needs_both": ("(weekend or holiday)", "weekend and holiday"),
        "in_the_rain": ("not raining", "raining"),
        "compares_again": (_FREE_AND_DRY, f'{_FREE_AS_LETTERS} and raining == "«n»"'),
        "compares_unequal": (_FREE_AND_DRY, f'{_FREE_AS_LETTERS} and raining != "«y»"'),
        "compares_with_not": (_FREE_AND_DRY, f'{_FREE_AS_LETTERS} and not raining == "«y»"'),
        "compares_two": (_FREE_AND_DRY, f"{_FREE_AS_LETTERS} and not raining"),
    },
)

FOUR_GEMS = Write(
    "four_gems",
    "challenge",
    "logic",
    answer="""
gems = input("«row» ")
left = gems[0] == gems[1] and gems[1] == gems[2]
right = gems[1] == gems[2] and gems[2] == gems[3]
if left and right:
    print(f"«four» {gems[1]}")
elif left or right:
    print(f"«three» {gems[1]}")
else:
    print("«none»")
""",
    cases=[["AAAB"], ["CBBB"], ["DDDD"], ["AABB"], ["AABA"], ["ABBA"], ["ABAA"], ["ABCD"]],
    random_case=lambda rng: ["".join(rng.choices(rng.sample("ABCDEF", 3), [4, 2, 1], k=4))],
    mistakes={
        "three_first": """
gems = input("«row» ")
left = gems[0] == gems[1] and gems[1] == gems[2]
right = gems[1] == gems[2] and gems[2] == gems[3]
if left or right:
    print(f"«three» {gems[1]}")
elif left and right:
    print(f"«four» {gems[1]}")
else:
    print("«none»")
""",
        "first_gem": ("«three» {gems[1]}", "«three» {gems[0]}"),
        "two_ifs": ("elif", "if"),
    },
    others=[
        """
gems = input()
gem = gems[2]
if gems == gem * 4:
    print("«four»", gem)
elif gem * 3 in gems:
    print("«three»", gem)
else:
    print("«none»")
"""
    ],
)

QUESTIONS = [
    Predict("true_or_false", "warm_up", "operators", true_or_false),
    DELIVERY,
    PRIZE,
    WATER,
    PICNIC,
    FOUR_GEMS,
]
