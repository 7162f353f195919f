from random import Random
from typing import Any

from match3 import new_board
from match3.course.questions.kinds import Fix, Predict, Write
from match3.game.parts import Part


def finger(rng: Random) -> dict[str, Any]:
    """One cell one way and two the other, so that mixing up x and y leads elsewhere, as does a wrong sign."""
    lengths = rng.sample([rng.choice([45, 50, 55]), rng.choice([95, 100, 105])], 2)
    dx, dy = (rng.choice([-1, 1]) * length for length in lengths)
    return {
        "boards": {"board": new_board(5, 5, 6, rng)},
        "code": f"""
start_x, start_y = 125, 125
dx, dy = {dx}, {dy}
end_x = start_x + dx
end_y = start_y + dy
""",
        "ring": "[(end_y // 50, end_x // 50)]",
    }


def ask_if_over(answer: Part, home: int, away: int) -> bool:
    is_over: bool = answer(home, away).is_over()
    return is_over


TABLE_TENNIS = Fix(
    "TableTennis",
    "practice",
    "classes",
    answer="""
class TableTennis:
    def __init__(self, home, away):
        self.home = home
        self.away = away

    def lead(self):
        return abs(self.home - self.away)

    def is_over(self):
        return max(self.home, self.away) >= 11 and self.lead() >= 2
""",
    slip=("abs(self.home - self.away)", "self.home - self.away"),
    cases=[(11, 9), (11, 10), (10, 3), (9, 11), (10, 11), (3, 10), (12, 10), (13, 15), (11, 0), (12, 12)],
    random_case=lambda rng: (rng.randint(0, 11), rng.randint(5, 11)),
    mistakes={
        "other_way_round": ("abs(self.home - self.away)", "self.away - self.home"),
        "either_rule": (
            """abs(self.home - self.away)

    def is_over(self):
        return max(self.home, self.away) >= 11 and""",
            """self.home - self.away

    def is_over(self):
        return max(self.home, self.away) >= 11 or""",
        ),
    },
    task={"trial": ask_if_over, "shown": lambda home, away: f"TableTennis({home}, {away}).is_over()"},
)

ROLLER_COASTER = Write(
    "roller_coaster",
    "practice",
    "errors",
    answer="""
height = None
while height is None:
    try:
        height = int(input("«height» "))
    except ValueError:
        print("«again»")
if height < 120:
    print("«short»")
elif height < 140:
    print("«adult»")
else:
    print("«alone»")
""",
    cases=[
        [165],
        [130],
        [100],
        ["«word»", 130],
        ["1.65", "", "165 cm", 165],
        [119],
        [120],
        [139],
        [140],
        [0],
    ],
    random_case=lambda rng: [
        *rng.choices(["«word»", "1.3", "?", ""], k=rng.randint(0, 4)),
        rng.randint(95, 175),
    ],
    mistakes={
        "asks_only_twice": (
            """height = None
while height is None:
    try:
        height = int(input("«height» "))
    except ValueError:
        print("«again»")
""",
            """try:
    height = int(input("«height» "))
except ValueError:
    print("«again»")
    height = int(input("«height» "))
""",
        ),
        "exactly_120": ("height < 120", "height <= 120"),
        "exactly_140": ("height < 140", "height <= 140"),
        "two_answers": ("elif", "if"),
    },
    others=[
        """
while True:
    text = input()
    try:
        cm = int(text)
        break
    except ValueError:
        print("«again»")
if cm >= 140:
    print("«alone»")
elif cm >= 120:
    print("«adult»")
else:
    print("«short»")
"""
    ],
)


def landscape(rng: Random) -> tuple[list[tuple[int, int]], list[tuple[int, int, int]]]:
    def place() -> tuple[int, int]:
        return rng.randint(-5, 9), rng.randint(-5, 9)

    route = [place() for _ in range(rng.randint(1, 4))]
    return route, [(*place(), rng.randint(2, 8)) for _ in range(rng.randint(1, 3))]


NO_SIGNAL = Write(
    "no_signal",
    "challenge",
    "operators",
    answer="""
def no_signal(route, masts):
    silent = []
    for x, y in route:
        reached = False
        for mast_x, mast_y, radius in masts:
            distance = ((x - mast_x) ** 2 + (y - mast_y) ** 2) ** 0.5
            if distance <= radius:
                reached = True
        if not reached:
            silent.append((x, y))
    return silent
""",
    cases=[
        ([(1, 1), (9, 0)], [(0, 0, 5)]),
        ([(3, 4), (4, 4)], [(0, 0, 5)]),
        ([(1, 0), (10, 0), (19, 0)], [(0, 0, 3), (20, 0, 3)]),
        ([(2, 7), (-4, 1)], [(2, 7, 1)]),
        ([(1, 2), (1, 2)], []),
        ([], [(0, 0, 5)]),
    ],
    random_case=landscape,
    mistakes={
        "edge_left_out": ("distance <= radius", "distance < radius"),
        "no_root": (
            "((x - mast_x) ** 2 + (y - mast_y) ** 2) ** 0.5",
            "(x - mast_x) ** 2 + (y - mast_y) ** 2",
        ),
        "round_the_corner": (
            "((x - mast_x) ** 2 + (y - mast_y) ** 2) ** 0.5",
            "abs(x - mast_x) + abs(y - mast_y)",
        ),
        "last_mast_decides": (
            "reached = True\n",
            "reached = True\n            else:\n                reached = False\n",
        ),
    },
    others=[
        """
def no_signal(route, masts):
    def has_signal(point):
        for x, y, radius in masts:
            if (point[0] - x) ** 2 + (point[1] - y) ** 2 <= radius ** 2:
                return True
        return False

    points = []
    for point in route:
        if not has_signal(point):
            points.append(point)
    return points
"""
    ],
)

QUESTIONS = [Predict("finger", "warm_up", "grids", finger), TABLE_TENNIS, ROLLER_COASTER, NO_SIGNAL]
