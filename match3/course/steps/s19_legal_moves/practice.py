from itertools import product
from random import Random
from typing import Any

from match3 import legal_moves, new_board, show
from match3.course.questions.kinds import Fix, Predict, Write


def asked_twice(rng: Random) -> dict[str, Any]:
    """A legal move along a row, so that the row shows where the two gems are left."""
    board = new_board(3, 4, 4, rng)
    sideways = [(a, b) for a, b in legal_moves(board) if a[0] == b[0]]
    a, b = rng.choice(sideways or [((0, 0), (0, 1))])
    return {
        "boards": {"board": show(board, [a, b], labels=board)},
        "code": f"""
a, b = ({a}, {b})
first = try_swap(board, a, b)
second = try_swap(board, a, b)
""",
        "ask": ["first", "second", f"board[{a[0]}]"],
        "fair": bool(sideways),
    }


def typo_and_words(rng: Random) -> tuple[str, list[str]]:
    """The typo is never one of the known words."""
    words = ["".join(letters) for letters in product("aet", repeat=rng.randint(2, 3))]
    typo, *known = rng.sample(words, rng.randint(2, 7))
    return typo, known


SUGGESTIONS = Fix(
    "suggestions",
    "warm_up",
    "for_loops",
    answer="""
def suggestions(word, known):
    found = []
    for place in range(len(word)):
        for letter in "«alphabet»":
            guess = word[:place] + letter + word[place + 1:]
            if guess in known:
                found.append(guess)
    return found
""",
    slip=(
        """guess = word[:place] + letter + word[place + 1:]
            if guess in known:
                found.append(guess)""",
        """word = word[:place] + letter + word[place + 1:]
            if word in known:
                found.append(word)""",
    ),
    cases=[("«typo»", ["«first»", "«second»", "«third»", "«far»"]), ("«typo»", ["«far»"])],
    random_case=typo_and_words,
    mistakes={
        "looks_up_the_typo": ("if guess in", "if word in"),
        "keeps_the_typo": ("append(guess)", "append(word)"),
    },
    others=[
        """
def suggestions(word, known):
    found = []
    kept = word
    for place in range(len(word)):
        for letter in "«alphabet»":
            word = word[:place] + letter + word[place + 1:]
            if word in known:
                found.append(word)
            word = kept
    return found
"""
    ],
    task={"valid": lambda word, known: word not in known},
)


def book_and_piece(rng: Random) -> tuple[dict[str, int], str]:
    names = rng.sample(["Ada", "Can", "Canan", "Ece", "Efe", "Ercan", "Naz", "Seda"], rng.randint(1, 5))
    piece = rng.choice(["can", "CAN", "da", "E", "a", "Na", "ef", "z"])
    return {name: rng.randint(100, 999) for name in names}, piece


BOOK = {"Can": 214, "Ada": 305, "Ercan": 118}

FIND_PUPILS = Write(
    "find_pupils",
    "practice",
    "dicts",
    answer="""
def find_pupils(pupils, piece):
    found = []
    for name, number in pupils.items():
        if piece.lower() in name.lower():
            found.append(number)
    return found
""",
    cases=[(BOOK, "can"), (BOOK, "ADA"), (BOOK, "z"), ({}, "a")],
    random_case=book_and_piece,
    mistakes={
        "name_not_lowered": ("name.lower()", "name"),
        "piece_not_lowered": ("piece.lower()", "piece"),
        "whole_name": (" in name", " == name"),
        "first_only": ("found.append(number)", "return [number]"),
    },
    others=[
        """
def find_pupils(pupils, piece):
    numbers = []
    for name in pupils:
        if name.upper().count(piece.upper()) > 0:
            numbers.append(pupils[name])
    return numbers
"""
    ],
)

BASKETS = Write(
    "baskets",
    "challenge",
    "for_loops",
    answer="""
def baskets(shots, score):
    ways = set()
    for ones in range(shots + 1):
        for twos in range(shots + 1):
            threes = shots - ones - twos
            if threes >= 0 and ones + 2 * twos + 3 * threes == score:
                ways.add((ones, twos, threes))
    return ways
""",
    cases=[(3, 6), (1, 1), (1, 3), (2, 7), (2, 1), (4, 5), (0, 0)],
    random_case=lambda rng: (shots := rng.randint(1, 8), rng.randint(shots - 1, 3 * shots + 1)),
    mistakes={
        "stops_short": (
            "range(shots + 1):\n        for twos in range(shots + 1)",
            "range(shots):\n        for twos in range(shots)",
        ),
        "negative": ("threes >= 0 and ", ""),
        "any_number_of_shots": """
def baskets(shots, score):
    ways = set()
    for ones in range(shots + 1):
        for twos in range(shots + 1):
            for threes in range(shots + 1):
                if ones + 2 * twos + 3 * threes == score:
                    ways.add((ones, twos, threes))
    return ways
""",
    },
    others=[
        """
def baskets(shots, score):
    ways = set()
    for ones in range(shots + 1):
        for twos in range(shots + 1):
            for threes in range(shots + 1):
                if ones + twos + threes == shots and ones + 2 * twos + 3 * threes == score:
                    ways.add((ones, twos, threes))
    return ways
"""
    ],
)

QUESTIONS = [Predict("asked_twice", "warm_up", "functions", asked_twice), SUGGESTIONS, FIND_PUPILS, BASKETS]
