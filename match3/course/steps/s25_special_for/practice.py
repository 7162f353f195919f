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


def chess_step(rng: Random) -> list[int]:
    """A piece never stays where it is."""
    far = rng.randint(1, 7)
    other = rng.choice([0, far, rng.randint(1, 7)])
    return rng.sample([rng.choice([-far, far]), rng.choice([-other, other])], 2)


WHICH_PIECE = Write(
    "which_piece",
    "practice",
    "decisions",
    answer="""
across = abs(int(input("«right» ")))
down = abs(int(input("«down» ")))
if max(across, down) == 1:
    print("«king»")
elif across == 0 or down == 0:
    print("«rook»")
elif across == down:
    print("«bishop»")
else:
    print("«none»")
""",
    cases=[[3, -3], [0, 1], [0, 5], [4, 0], [1, 1], [2, 1], [-1, 0], [1, -4], [-2, -2], [-6, 1], [0, 2]],
    random_case=chess_step,
    mistakes={
        "separate_ifs": ("elif across == 0", "if across == 0"),
        "keeps_the_sign": (
            'abs(int(input("«right» ")))\ndown = abs(int(input("«down» ")))',
            'int(input("«right» "))\ndown = int(input("«down» "))',
        ),
        "one_short_side": ("max(across, down) == 1", "across == 1 or down == 1"),
        "king_last": """
across = abs(int(input("«right» ")))
down = abs(int(input("«down» ")))
if across == 0 or down == 0:
    print("«rook»")
elif across == down:
    print("«bishop»")
elif max(across, down) == 1:
    print("«king»")
else:
    print("«none»")
""",
    },
    others=[
        """
right = int(input())
down = int(input())
if -1 <= right <= 1 and -1 <= down <= 1:
    piece = "«king»"
elif right == down or right == -down:
    piece = "«bishop»"
elif right * down == 0:
    piece = "«rook»"
else:
    piece = "«none»"
print(piece)
"""
    ],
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

QUESTIONS = [WORD_LENGTHS, Predict("medals", "warm_up", "decisions", medals), WHICH_PIECE, WINNING_NUMBER]
