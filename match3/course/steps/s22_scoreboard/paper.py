from random import Random
from typing import Any

from match3 import show

PICTURE = [show("CE.")]


def objects(rng: Random) -> dict[str, Any]:
    a, b, c, d = rng.sample(range(1, 10), 4)
    return {
        "code": f"""
class Jar:
    def __init__(self, gems):
        self.gems = gems

    def add(self, more):
        self.gems += more

a = Jar({a})
b = Jar({b})
c = a
a.add({c})
c.add({d})
""",
        "ask": ["a.gems", "b.gems", "c.gems"],
    }


def game(rng: Random) -> dict[str, Any]:
    return {
        "code": f"""
s = Scoreboard(4)
for won in {[10 * count for count in rng.sample(range(3, 10), 4)]}:
    s.add_move(won)
""",
        "trace": ["s.score", "s.moves_left", "s.is_over()"],
    }


TASKS = {"objects": objects, "game": game}
