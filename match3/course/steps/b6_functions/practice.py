from random import Random
from string import ascii_lowercase
from typing import Any

from match3.course.questions.kinds import Fix, Order, Predict, Write

TEACHES = ["def", "return", "scope"]


def calls(rng: Random) -> dict[str, Any]:
    """The function's number stands first on the page, but is never the first to be printed."""
    inside, first, second = rng.sample(range(1, 10), 3)
    later = ["beep()", "beep()", f"print({second})"]
    rng.shuffle(later)
    lines = ["def beep():", f"    print({inside})", "", f"print({first})", *later]
    return {"code": "\n".join(lines), "prints": True}


TO_SECONDS = Fix(
    "to_seconds",
    "practice",
    "functions",
    answer="""
def to_seconds(minutes, seconds):
    total = minutes * 60 + seconds
    return total
""",
    slip=("return total", "print(total)"),
    cases=[(3, 20), (0, 45), (2, 0)],
    random_case=lambda rng: (rng.randint(0, 12), rng.randint(0, 59)),
    mistakes={"returns_print": ("return total", "return print(total)")},
)

ROTATE = Write(
    "rotate",
    "practice",
    "functions",
    answer="""
def rotate(gems):
    return gems[1:] + gems[0]
""",
    cases=[("ABCD",), ("BAA",), ("AB",), ("C",)],
    random_case=lambda rng: ("".join(rng.choices("ABCDEF", k=rng.randint(2, 8))),),
    mistakes={
        "prints": ("return gems[1:] + gems[0]", "print(gems[1:] + gems[0])"),
        "keeps_the_first": ("gems[1:]", "gems"),
        "other_way": ("gems[1:] + gems[0]", "gems[-1] + gems[:-1]"),
        "own_row": ("    return", '    gems = "ABCD"\n    return'),
    },
    others=[
        """
def rotate(gems):
    row = ""
    for place in range(1, len(gems)):
        row = row + gems[place]
    return row + gems[0]
"""
    ],
)

HAS_DIGIT = Order(
    "has_digit",
    "practice",
    "functions",
    answer="""
def has_digit(password):
    for character in password:
        if character in "0123456789":
            return True
    return False
""",
    cases=[("gem7s",), ("gems",), ("3gems",), ("box",), ("",)],
    random_case=lambda rng: ("".join(rng.choices(ascii_lowercase + "0459", k=rng.randint(1, 8))),),
)


def two_scores(rng: Random) -> dict[str, Any]:
    """The function sets a variable with the name of a global one."""
    outer, count = rng.randrange(100, 600, 100), rng.randint(3, 9)
    return {
        "code": f"""
score = {outer}

def play(count):
    score = count * 10
    return score

won = play({count})
""",
        "ask": ["won", "score"],
    }


PARKING_FEE = Write(
    "parking_fee",
    "challenge",
    "functions",
    answer="""
FREE_MINUTES = 15
HOURLY_FEE = 40

def parking_fee(minutes):
    if minutes <= FREE_MINUTES:
        return 0
    hours = minutes // 60
    if minutes % 60 > 0:
        hours = hours + 1
    return hours * HOURLY_FEE
""",
    cases=[(61,), (10,), (15,), (16,), (60,), (120,), (0,), (119,)],
    random_case=lambda rng: (rng.randint(0, 600),),
    mistakes={
        "rounds_down": ("    if minutes % 60 > 0:\n        hours = hours + 1\n", ""),
        "extra_hour": ("60\n    if minutes % 60 > 0:\n        hours = hours + 1\n", "60 + 1\n"),
        "last_free_minute": ("<=", "<"),
    },
    others=[
        """
FREE_MINUTES = 15
HOURLY_FEE = 40

def parking_fee(minutes):
    fee = 0
    if minutes > FREE_MINUTES:
        while minutes > 0:
            fee = fee + HOURLY_FEE
            minutes = minutes - 60
    return fee
"""
    ],
)

QUESTIONS = [
    Predict("calls", "warm_up", "functions", calls),
    TO_SECONDS,
    ROTATE,
    HAS_DIGIT,
    Predict("two_scores", "practice", "functions", two_scores),
    PARKING_FEE,
]
