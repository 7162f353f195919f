from random import Random
from typing import Any

from match3.course.questions.kinds import Order, Predict, Write

TEACHES = ["keyword argument"]


def starts_over(rng: Random) -> dict[str, Any]:
    """The numbers start below the divisor and go past it."""
    divisor = rng.randint(3, 7)
    first = divisor - rng.randint(1, 2)
    return {
        "code": f"""
gems = []
for col in range({first}, {first + 5}):
    gems.append(col % {divisor})
""",
        "ask": ["gems"],
    }


NECKLACE = Order(
    "necklace",
    "practice",
    "for_loops",
    answer="""
beads = int(input("«how_many» "))
for place in range(beads):
    if place % 3 == 2:
        print("*", end="-")
    else:
        print("o", end="-")
print("«clasp»")
""",
    cases=[[4], [3], [9]],
    random_case=lambda rng: [rng.randint(1, 15)],
)

ROTA = Write(
    "rota",
    "practice",
    "operators",
    answer="""
names = ["Ada", "Can", "Ece", "Mert"]
day = int(input("«which» "))
print("«duty»", names[(day - 1) % 4])
""",
    cases=[[1], [4], [5], [6], [100]],
    random_case=lambda rng: [rng.randint(1, 180)],
    mistakes={
        "one_ahead": ("(day - 1) % 4", "day % 4"),
        "no_brackets": ("(day - 1) % 4", "day - 1 % 4"),
        "three_names": ("% 4", "% 3"),
    },
    others=[
        """
day = int(input())
if day % 4 == 1:
    name = "Ada"
elif day % 4 == 2:
    name = "Can"
elif day % 4 == 3:
    name = "Ece"
else:
    name = "Mert"
print("«duty»", name, sep=" ")
"""
    ],
)


def square(rng: Random) -> tuple[int, int, int]:
    cols = rng.randint(2, 10)
    return rng.randrange(10), rng.randrange(cols), cols


SQUARE_NUMBER = Write(
    "square_number",
    "challenge",
    "decisions",
    answer="""
def square_number(row, col, cols):
    before = row * cols
    if row % 2 == 0:
        return before + col + 1
    return before + cols - col
""",
    cases=[(0, 0, 4), (0, 3, 4), (1, 0, 4), (1, 3, 4), (2, 1, 4), (3, 1, 5)],
    random_case=square,
    mistakes={
        "never_turns": ("before + cols - col", "before + col + 1"),
        "from_zero": ("before + col + 1", "before + col"),
        "turns_once": ("row % 2 == 0", "row != 1"),
    },
    others=[
        """
def square_number(row, col, cols):
    if row % 2 == 1:
        col = cols - 1 - col
    return row * cols + col + 1
"""
    ],
)

QUESTIONS = [Predict("starts_over", "warm_up", "operators", starts_over), NECKLACE, ROTA, SQUARE_NUMBER]
