from random import Random
from typing import Any

from match3.course.questions.kinds import Fix, Order, Predict, Write

TEACHES = ["import"]


def cut_and_join(rng: Random) -> dict[str, Any]:
    """No letter comes twice, so a slice that is one too long shows."""
    letters, place = "".join(rng.sample("ABCDEFGH", 6)), rng.randint(1, 3)
    return {
        "boards": {"row": letters},
        "code": f"""
row = "{letters}"
new = row[:{place}] + row[{place + 1}] + row[{place}] + row[{place + 2}:]
""",
        "ask": ["new", "row"],
    }


TOWER = Fix(
    "tower",
    "warm_up",
    "while_loops",
    answer="""
def tower(cans):
    layers = 0
    while cans > layers:
        layers = layers + 1
        cans = cans - layers
    return layers
""",
    slip=("cans > layers", "cans > 0"),
    cases=[(12,), (10,), (9,), (2,), (1,), (0,)],
    random_case=lambda rng: (rng.randint(3, 120),),
    mistakes={
        "one_can_short": ("cans > layers", "cans >= layers"),
        "exact_fit": ("cans > layers", "cans > layers + 1"),
        "always_one_less": """
def tower(cans):
    layers = 0
    while cans > 0:
        layers = layers + 1
        cans = cans - layers
    return layers - 1
""",
    },
    others=[
        """
def tower(cans):
    layers = 0
    while cans >= 0:
        layers = layers + 1
        cans = cans - layers
    return layers - 1
"""
    ],
)

GAME = """
import random

def new_gems(count):
    gems = ""
    for turn in range(count):
        gems = gems + "ABC"[random.randint(0, 2)]
    return gems

def swap(row, place):
    return row[:place] + row[place + 1] + row[place] + row[place + 2:]

def find_three(row):
    for start in range(len(row) - 2):
        if row[start] == row[start + 1] == row[start + 2]:
            return start
    return -1

row = "ABAACBCCAB"
score = 0
moves = 0
while score < 150:
    print(row)
    start = find_three(row)
    if start != -1:
        score = score + 30
        print("«three»", score)
        {clear}
    else:
        answer = input("«ask» ")
        {stop}
        if len(answer) == 1 and answer in "012345678":
            row = swap(row, int(answer))
            moves = moves + 1
{result}
"""

GEM_GAME = Write(
    "gem_game",
    "practice",
    "strings",
    starter=GAME.format(
        clear="# «clear»\n        ...", stop="# «stop»\n        ...", result="# «result»\n..."
    ),
    answer=GAME.format(
        clear="row = row[:start] + row[start + 3:] + new_gems(3)",
        stop='if answer.lower() == "q":\n            break',
        result='print(f"«score» {score}, «moves» {moves}")',
    ),
    cases=[["q"], ["Q"], [0, "q"], [4, "q"], ["x", 9, 12, "", 8, "q"]],
    random_case=lambda rng: [*rng.choices(range(9), k=rng.randint(2, 30)), rng.choice("qQ")],
    mistakes={
        "not_stored": ("row = row[:start] + row[start + 3:]", "row[:start] + row[start + 3:]"),
        "one_stays": ("row[start + 3:]", "row[start + 2:]"),
        "no_new_gems": (" + new_gems(3)", ""),
        "small_q_only": ("answer.lower()", "answer"),
        "bare_q": ('answer.lower() == "q"', 'answer == "q" or "Q"'),
        "bare_small_q": ('answer.lower() == "q"', 'answer == "Q" or "q"'),
        "no_f": ('print(f"', 'print("'),
    },
    others=[
        GAME.format(
            clear="row = row[0:start] + row[start + 3:len(row)]\n        row = row + new_gems(3)",
            stop='answer = answer.strip().upper()\n        if answer == "Q":\n            break',
            result='print("«score»", score, "«moves»", moves)',
        )
    ],
)

LUCKY_THROW = Order(
    "lucky_throw",
    "practice",
    "chance",
    answer="""
import random
wanted = int(input("«which» "))
throws = 0
while True:
    die = random.randint(1, 6)
    throws = throws + 1
    if die == wanted:
        break
print("«throws»", throws)
""",
    cases=[[number] for number in range(1, 7)],
    random_case=lambda rng: [rng.randint(1, 6)],
)

NAMES = ["Ada", "Alp", "Aylin", "Ece", "Eda", "Lale", "Nil", "Nalan", "Pelin"]


def names_in_a_game(rng: Random) -> list[str]:
    """Some that keep the rule, and then one that ends the game."""
    names = ["a"]
    for _ in range(rng.randint(1, 6)):
        names.append(rng.choice([name for name in NAMES if name[0].lower() == names[-1][-1]]))
    return [*names[1:], rng.choice(["Can", "Zeynep", ""])]


LAST_LETTER = Write(
    "last_letter",
    "challenge",
    "while_loops",
    answer="""
letter = "a"
count = 0
while True:
    name = input(f"«ask» {letter}: ").lower()
    if name[:1] != letter:
        break
    letter = name[-1]
    count = count + 1
print(f"«names» {count}")
""",
    cases=[["can"], ["alp", "pelin", "can"], ["Alp", "Pelin", "Can"], ["ALP", "PELE", "ADA"], [""]],
    random_case=names_in_a_game,
    mistakes={
        "capitals": (".lower()", ""),
        "same_letter": ("    letter = name[-1]\n", ""),
        "empty_answer": ("name[:1]", "name[0]"),
    },
    others=[
        """
before = "A"
count = 0
name = input().upper()
while name != "" and name[0] == before[-1]:
    count = count + 1
    before = name
    name = input().upper()
print("«names»", count)
"""
    ],
)

QUESTIONS = [
    Predict("cut_and_join", "warm_up", "strings", cut_and_join),
    TOWER,
    GEM_GAME,
    LUCKY_THROW,
    LAST_LETTER,
]
