from random import Random
from typing import Any

from match3.course.questions.kinds import Fix, Order, Predict, Write

TEACHES = ["print()", "input()"]

GEMS = "ABCDEFGH"


def quotes(rng: Random) -> dict[str, Any]:
    """The same word stands once in quotes and once without."""
    shape = rng.choice(["«star»", "«heart»", "«circle»", "«square»", "«triangle»"])
    values = rng.choice(['"gem", gem', 'gem, "gem"'])
    return {"code": f'gem = "{shape}"\nprint({values})', "prints": True}


def too_late(rng: Random) -> dict[str, Any]:
    """A variable changes after another was made from it, and the other does not follow."""
    first, second, third = rng.sample(GEMS, 3)
    return {
        "code": f"""
gem = "{first}"
row = gem + "{second}"
gem = "{third}"
print(row + gem)
""",
        "prints": True,
    }


WELCOME = Fix(
    "welcome",
    "practice",
    "input_output",
    answer="""
name = input("«who» ")
print("«welcome»", name)
""",
    slip=("name = input", "input"),
    cases=[["Ada"], ["Can"]],
    random_case=lambda rng: [rng.choice(["Deniz", "Ece", "Leyla", "Omar", "Sam"])],
    mistakes={
        "quoted": """
input("«who» ")
print("«welcome»", "name")
""",
        "always_ada": """
input("«who» ")
name = "Ada"
print("«welcome»", name)
""",
    },
)

FIXTURES = Write(
    "fixtures",
    "practice",
    "input_output",
    answer="""
home = input("«first» ")
away = input("«second» ")
print(home, "-", away)
print(away, "-", home)
""",
    cases=[["Bursa", "Konya"], ["Porto", "Ajax"]],
    random_case=lambda rng: rng.sample(["Ajax", "Bursa", "Konya", "Leeds", "Porto", "Samsun"], 2),
    mistakes={
        "one_variable": """
team = input("«first» ")
team = input("«second» ")
print(team, "-", team)
print(team, "-", team)
""",
        "bare_dash": """
home = input("«first» ")
away = input("«second» ")
print(home - away)
print(away - home)
""",
        "quoted": """
home = input("«first» ")
away = input("«second» ")
print("home - away")
print("away - home")
""",
    },
    others=[
        """
a = input()
b = input()
print(a + " - " + b)
print(b + " - " + a)
"""
    ],
)

TRADE_PLACES = Order(
    "trade_places",
    "practice",
    "variables",
    answer="""
left = input("«which» ")
right = "B"
spare = left
left = right
right = spare
print(left + right + "AA")
""",
    cases=[["A"], ["C"]],
    random_case=lambda rng: [rng.choice(GEMS)],
)

CARPET = Write(
    "carpet",
    "challenge",
    "variables",
    answer="""
edge = input("«edge» ")
ring = input("«ring» ")
centre = input("«centre» ")
top = edge + edge + edge + edge + edge
inner = edge + ring + ring + ring + edge
print(top)
print(inner)
print(edge + ring + centre + ring + edge)
print(inner)
print(top)
""",
    cases=[["A", "B", "C"], ["D", "G", "D"]],
    random_case=lambda rng: rng.sample(GEMS, 3),
    mistakes={
        "commas": ("edge + ring + centre + ring + edge", "edge, ring, centre, ring, edge"),
        "top_half": ("print(inner)\nprint(top)\n", ""),
    },
    others=[
        """
a = input()
b = input()
c = input()
print(a + a + a + a + a)
print(a + b + b + b + a)
print(a + b + c + b + a)
print(a + b + b + b + a)
print(a + a + a + a + a)
"""
    ],
)

QUESTIONS = [
    Predict("quotes", "warm_up", "variables", quotes),
    Predict("too_late", "warm_up", "variables", too_late),
    WELCOME,
    FIXTURES,
    TRADE_PLACES,
    CARPET,
]
