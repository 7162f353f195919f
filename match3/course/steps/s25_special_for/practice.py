from random import Random
from typing import Any

from match3.course.questions.kinds import Fix, Predict, Write

TEACHES = ["comprehension"]

WORD_LENGTHS = Fix(
    "word_lengths",
    "warm_up",
    "lists",
    answer="""
def word_lengths(sentence):
    words = sentence.split()
    return [len(word) for word in words]
""",
    slip=("len(word)", "len(words)"),
    cases=[("«example»",), ("Python",), ("",)],
    random_case=lambda rng: (
        " ".join(rng.choices(["Su", "Ada", "Mert", "Deniz", "Zeynep"], k=rng.randint(1, 6))),
    ),
    mistakes={"whole_sentence": ("len(word)", "len(sentence)"), "letters": ("in words", "in sentence")},
)


def medals(rng: Random) -> dict[str, Any]:
    """One player fits a better rule than the first that is true."""
    rules = rng.sample([(1000, "«bronze»"), (2000, "«silver»"), (3000, "«gold»")], 3)
    scores = rng.sample([500, 1500, 2500, 3500], 3)
    fitting = [[least for least, _ in rules if score >= least] for score in scores]
    questions = "".join(f'    if score >= {least}:\n        return "{name}"\n' for least, name in rules)
    return {
        "code": f"def medal(score):\n{questions}    return None",
        "ask": [f"[medal(score) for score in {scores}]"],
        "fair": any(found and found[0] != max(found) for found in fitting),
    }


def rally_score(rng: Random) -> list[int]:
    """One that a set can really reach."""
    high = rng.choice([rng.randint(0, 30), rng.randint(23, 26)])
    low = rng.randint(high - 2 if high > 25 else rng.choice([0, max(0, high - 2)]), high)
    return rng.sample([high, low], 2)


VOLLEYBALL = Write(
    "volleyball",
    "practice",
    "decisions",
    answer="""
home = int(input("«home» "))
away = int(input("«away» "))
most = max(home, away)
gap = abs(home - away)
if most >= 25 and gap >= 2:
    print("«over»")
elif most >= 24 and gap >= 1:
    print("«set_point»")
else:
    print("«play_on»")
""",
    cases=[[10, 8], [25, 20], [24, 20], [25, 24], [24, 24], [23, 25], [23, 24], [23, 5], [28, 26], [26, 27]],
    random_case=rally_score,
    mistakes={
        "two_ifs": ("elif", "if"),
        "home_only": ("abs(home - away)", "home - away"),
        "no_gap": ("most >= 25 and gap >= 2", "most >= 25"),
        "set_point_first": """
home = int(input("«home» "))
away = int(input("«away» "))
most = max(home, away)
gap = abs(home - away)
if most >= 24 and gap >= 1:
    print("«set_point»")
elif most >= 25 and gap >= 2:
    print("«over»")
else:
    print("«play_on»")
""",
    },
)

WINNING_NUMBER = Write(
    "winning_number",
    "challenge",
    "lists",
    answer="""
def winning_number(picks):
    alone = [pick for pick in picks if picks.count(pick) == 1]
    if len(alone) == 0:
        return None
    return min(alone)
""",
    cases=[([1, 5, 1, 3, 2, 2],), ([4, 2, 7],), ([3, 3],), ([9],), ([2, 2, 2, 6],), ([],)],
    random_case=lambda rng: ([rng.randint(1, 6) for _ in range(rng.randint(1, 10))],),
    mistakes={
        "nobody_alone": ("    if len(alone) == 0:\n        return None\n", ""),
        "first_alone": ("min(alone)", "alone[0]"),
        "set_keeps_one": ("[pick for pick in picks if picks.count(pick) == 1]", "set(picks)"),
    },
    others=[
        """
def winning_number(picks):
    best = None
    for pick in picks:
        if picks.count(pick) == 1 and (best is None or pick < best):
            best = pick
    return best
"""
    ],
)

QUESTIONS = [WORD_LENGTHS, Predict("medals", "warm_up", "decisions", medals), VOLLEYBALL, WINNING_NUMBER]
