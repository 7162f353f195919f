from random import Random
from typing import Any

from match3.course.questions.kinds import Order, Predict, Write
from match3.course.steps.s23_load_best.exercise import Files, scratch_folder
from match3.game.parts import Part

TEACHES: list[str] = []


def reruns(rng: Random) -> dict[str, Any]:
    """Some seeds come up again, so there are fewer games than there seem to be."""
    seeds = rng.choices(range(1, 8), k=6)
    return {
        "code": f"""
import random

def play(seed):
    rng = random.Random(seed)
    return rng.randint(1, 1000000)

scores = [play(seed) for seed in {seeds}]
""",
        "ask": ["scores[0] == scores[-1]", "len(set(scores))"],
        "fair": 2 <= len(set(seeds)) <= 4,
    }


PATH = "scores.txt"


def try_saving(answer: Part, bot: str, scores: list[int]) -> str:
    files: Files = {}
    with scratch_folder(files):
        answer(PATH, bot, scores)
    return files.get(PATH, "").replace("\r\n", "\n")


def saving(bot: str, scores: list[int]) -> str:
    return f"save_scores({PATH!r}, {bot!r}, {scores})\nopen({PATH!r}).read()"


SAVE_SCORES = Order(
    "save_scores",
    "practice",
    "files",
    answer=r"""
def save_scores(path, bot, scores):
    with open(path, "w", encoding="utf-8") as file:
        file.write(f"{bot}\n")
        for score in scores:
            file.write(f"{score}\n")
        file.write(f"«best» {max(scores)}\n")
""",
    cases=[("greedy", [900, 1400]), ("random", [1200, 700, 950]), ("greedy", [800])],
    random_case=lambda rng: (
        rng.choice(["random", "greedy"]),
        [10 * rng.randint(60, 300) for _ in range(rng.randint(1, 6))],
    ),
    task={"trial": try_saving, "shown": saving, "random_count": 20},
)

BIRTHDAYS = Write(
    "birthdays",
    "practice",
    "chance",
    answer="""
import random

people = int(input("«how_many» "))
shared = 0
for group in range(100):
    days = set()
    for person in range(people):
        days.add(random.randint(1, 365))
    if len(days) < people:
        shared += 1
print("«shared»", shared)
""",
    cases=[[23], [1], [2], [10], [50]],
    random_case=lambda rng: [rng.randint(2, 40)],
    mistakes={
        "one_big_group": (
            "for group in range(100):\n    days = set()",
            "days = set()\nfor group in range(100):",
        ),
        "counts_people": ("shared += 1", "shared += people - len(days)"),
        "stops_early": """
import random

people = int(input("«how_many» "))
shared = 0
for group in range(100):
    days = set()
    for person in range(people):
        day = random.randint(1, 365)
        if day in days:
            shared += 1
            break
        days.add(day)
print("«shared»", shared)
""",
    },
    others=[
        """
import random

def has_twins(size):
    days = [random.randint(1, 365) for person in range(size)]
    return len(set(days)) != size

size = int(input())
print("«shared»", [has_twins(size) for group in range(100)].count(True))
"""
    ],
    task={"random_count": 12},
)


def try_rival(answer: Part, hands: list[str]) -> tuple[Any, Any]:
    """A second bot is made last, and must know nothing of what the first has seen."""
    bot = answer()
    for hand in hands:
        bot.see(hand)
    return bot.choose(), answer().choose()


def playing(hands: list[str]) -> str:
    lines = [f"bot.see({hand!r})" for hand in hands]
    return "\n".join(["bot = Rival()", *lines, "bot.choose(), Rival().choose()"])


ROCK, PAPER, SCISSORS = "«rock»", "«paper»", "«scissors»"

RIVAL = Write(
    "Rival",
    "challenge",
    "classes",
    answer="""
class Rival:
    def __init__(self):
        self.seen = []

    def see(self, hand):
        self.seen.append(hand)

    def choose(self):
        rock = self.seen.count("«rock»")
        paper = self.seen.count("«paper»")
        scissors = self.seen.count("«scissors»")
        if rock >= paper and rock >= scissors:
            return "«paper»"
        if paper >= scissors:
            return "«scissors»"
        return "«rock»"
""",
    cases=[
        ([],),
        ([ROCK],),
        ([PAPER],),
        ([SCISSORS, SCISSORS, ROCK],),
        ([PAPER, ROCK],),
        ([SCISSORS, PAPER],),
        ([SCISSORS, ROCK],),
    ],
    random_case=lambda rng: (rng.choices([ROCK, PAPER, SCISSORS], k=rng.randint(1, 8)),),
    mistakes={
        "no_self": ("self.seen = []", "seen = []"),
        "last_hand_only": ("self.seen.append(hand)", "self.seen = [hand]"),
        "ties": ("rock >= paper and rock >= scissors", "rock > paper and rock > scissors"),
    },
    others=[
        """
class Rival:
    def __init__(self):
        self.counts = {"«rock»": 0, "«paper»": 0, "«scissors»": 0}

    def see(self, hand):
        self.counts[hand] += 1

    def choose(self):
        beaten_by = {"«rock»": "«paper»", "«paper»": "«scissors»", "«scissors»": "«rock»"}
        for hand, count in self.counts.items():
            if count == max(self.counts.values()):
                return beaten_by[hand]
"""
    ],
    task={"trial": try_rival, "shown": playing},
)

QUESTIONS = [Predict("reruns", "warm_up", "chance", reruns), SAVE_SCORES, BIRTHDAYS, RIVAL]
