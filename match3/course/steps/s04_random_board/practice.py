from random import Random
from typing import Any

from match3 import random_board
from match3.course.questions.kinds import Fix, Predict, Write

TEACHES = ["nested loop"]


def restart(rng: Random) -> dict[str, Any]:
    """The four draws differ, so a generator that goes on cannot be mistaken for one that starts again."""
    seed = rng.randrange(10, 100)
    numbers = random_board(1, 4, 6, Random(seed))[0]
    return {
        "given": {"numbers": numbers},
        "code": f"""
# «gives» {", ".join(map(str, numbers))}
gems = []
for col in range(4):
    rng = random.Random({seed})
    gems.append(rng.randrange(6))
""",
        "ask": ["gems"],
        "fair": len(set(numbers)) == 4,
    }


def pages(rng: Random) -> tuple[list[list[int]]]:
    days = rng.randint(2, 4)
    return ([[rng.randrange(0, 50, 5) for _ in range(days)] for _ in range(rng.randint(2, 4))],)


ROW_TOTALS = Fix(
    "row_totals",
    "warm_up",
    "grids",
    answer="""
def row_totals(table):
    totals = []
    for row in range(len(table)):
        total = 0
        for col in range(len(table[row])):
            total = total + table[row][col]
        totals.append(total)
    return totals
""",
    slip=(
        "    for row in range(len(table)):\n        total = 0\n",
        "    total = 0\n    for row in range(len(table)):\n",
    ),
    cases=[([[10, 20], [5, 0]],), ([[10, 20, 30]],)],
    random_case=pages,
    mistakes={
        "resets_each_cell": (
            "        total = 0\n        for col in range(len(table[row])):\n",
            "        for col in range(len(table[row])):\n            total = 0\n",
        )
    },
)

TIMES_TABLE = Write(
    "times_table",
    "practice",
    "for_loops",
    answer="""
size = int(input("«size» "))
for row in range(1, size + 1):
    line = ""
    for col in range(1, size + 1):
        line = line + str(row * col) + " "
    print(line)
""",
    cases=[[3], [2], [1], [10]],
    random_case=lambda rng: [rng.randint(1, 9)],
    mistakes={
        "from_zero": (
            'range(1, size + 1):\n    line = ""\n    for col in range(1, size + 1)',
            'range(size):\n    line = ""\n    for col in range(size)',
        ),
        "line_grows": (
            'for row in range(1, size + 1):\n    line = ""',
            'line = ""\nfor row in range(1, size + 1):',
        ),
        "prints_each_cell": ("    print(line)", "        print(line)"),
    },
    others=[
        """
size = int(input())
for row in range(size):
    for col in range(size):
        print((row + 1) * (col + 1), end=" ")
    print()
"""
    ],
)

FIXTURES = Write(
    "fixtures",
    "challenge",
    "for_loops",
    answer="""
def fixtures(players):
    games = []
    for first in range(len(players)):
        for second in range(first + 1, len(players)):
            games.append(players[first] + "-" + players[second])
    return games
""",
    cases=[(["Ada", "Can", "Ece"],), (["Efe", "Can"],), (["Ada"],), ([],)],
    random_case=lambda rng: (rng.sample(["Ada", "Can", "Ece", "Efe", "Mia", "Leo"], rng.randint(2, 6)),),
    mistakes={
        "every_pair": ("first + 1, ", ""),
        "plays_self": ("first + 1", "first"),
        "next_only": """
def fixtures(players):
    games = []
    for first in range(len(players) - 1):
        games.append(players[first] + "-" + players[first + 1])
    return games
""",
    },
    others=[
        """
def fixtures(players):
    games = []
    for a in range(len(players)):
        for b in range(len(players)):
            if a < b:
                games.append(f"{players[a]}-{players[b]}")
    return games
"""
    ],
)

QUESTIONS = [Predict("restart", "warm_up", "chance", restart), ROW_TOTALS, TIMES_TABLE, FIXTURES]
