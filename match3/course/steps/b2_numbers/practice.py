from random import Random
from typing import Any

from match3.course.questions.kinds import Fix, Order, Predict, Write

TEACHES = ["type()", "int()", "float()", "str()", "round()", "//", "%", "**"]


def look_alike(rng: Random) -> dict[str, Any]:
    """An even number, so that its half looks as if it could be an int."""
    number = rng.randrange(4, 20, 2)
    return {
        "code": f'number = {number}\ntext = "{number}"',
        "ask": ["number + number", "text + text", "number / 2"],
    }


THREE_TYPES = Write(
    "three_types",
    "practice",
    "types",
    answer="""
text = input("«number» ")
whole = int(text)
decimal = float(text)
print(text, type(text))
print(whole, type(whole))
print(decimal, type(decimal))
""",
    cases=[[7], [0], [-3]],
    random_case=lambda rng: [rng.randint(1, 500)],
    mistakes={
        "not_kept": """
text = input("«number» ")
print(text, type(text))
int(text)
print(text, type(text))
float(text)
print(text, type(text))
""",
        "too_soon": ('input("«number» ")', 'int(input("«number» "))'),
    },
    others=[
        """
value = input()
print(value, type(value))
value = int(value)
print(value, type(value))
value = float(value)
print(value, type(value))
"""
    ],
)

HUGE_SCORE = Fix(
    "huge_score",
    "practice",
    "types",
    answer="""
gems = int(input("«how_many» "))
points = gems * 10
print("«points»", points)
""",
    slip=('int(input("«how_many» "))', 'input("«how_many» ")'),
    cases=[[3], [0], [12]],
    random_case=lambda rng: [rng.randint(3, 64)],
    mistakes={
        "too_late": """
gems = input("«how_many» ")
points = int(gems * 10)
print("«points»", points)
""",
        "float": ("= int(", "= float("),
    },
    others=[
        """
gems = input("«how_many» ")
points = int(gems) * 10
print("«points»", points)
"""
    ],
)

TEAMS = Order(
    "teams",
    "practice",
    "operators",
    answer="""
pupils = int(input("«how_many» "))
teams = pupils // 6
pupils = pupils % 6
print("«teams»", teams)
print("«left»", pupils)
""",
    cases=[[20], [6], [5]],
    random_case=lambda rng: [rng.randint(7, 45)],
)

AVERAGE = Write(
    "average",
    "practice",
    "operators",
    answer="""
first = float(input("«first» "))
second = float(input("«second» "))
print("«average»", (first + second) / 2)
""",
    cases=[[70, 85], [60, 80], [0, 100], [72.5, 80], [90, 45.5]],
    random_case=lambda rng: [
        rng.randint(0, 100),
        rng.choice([rng.randint(0, 100), rng.randint(0, 99) + 0.5]),
    ],
    mistakes={
        "no_brackets": ("(first + second) / 2", "first + second / 2"),
        "drops_the_half": ("/ 2", "// 2"),
        "whole_marks": """
first = int(input("«first» "))
second = int(input("«second» "))
print("«average»", (first + second) / 2)
""",
        "still_text": """
first = input("«first» ")
second = input("«second» ")
print("«average»", (first + second) / 2)
""",
    },
    others=[
        """
total = float(input())
total = total + float(input())
print("«average» " + str(total / 2))
"""
    ],
)

FOLDING = Write(
    "folding",
    "challenge",
    "operators",
    answer="""
folds = int(input("«how_many» "))
thickness = 2 ** folds
metres = thickness // 1000
rest = thickness % 1000
print(metres, "m", rest // 10, "cm", rest % 10, "mm")
""",
    cases=[[3], [0], [7], [10], [20]],
    random_case=lambda rng: [rng.randint(1, 30)],
    mistakes={
        "times_two": ("2 ** folds", "2 * folds"),
        "squared": ("2 ** folds", "folds ** 2"),
        "caret": ("2 ** folds", "2 ^ folds"),
        "counted_twice": ("rest // 10", "thickness // 10"),
    },
    others=[
        """
mm = 2 ** int(input())
cm = mm // 10
print(cm // 100, "m", cm % 100, "cm", mm % 10, "mm")
"""
    ],
)

QUESTIONS = [
    Predict("look_alike", "warm_up", "types", look_alike),
    THREE_TYPES,
    HUGE_SCORE,
    TEAMS,
    AVERAGE,
    FOLDING,
]
