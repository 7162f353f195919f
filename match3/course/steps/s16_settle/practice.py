from copy import deepcopy
from random import Random
from typing import Any

from match3 import EMPTY, apply_gravity, clear, fall_distances, find_matches, random_board
from match3.course.questions.kinds import Order, Predict, Write
from match3.game.board import all_cells

TEACHES = [".pop()", "recursion"]


def after_the_fall(rng: Random) -> dict[str, Any]:
    """Four gems go and then three match, so an old `matches` can be told from a new one."""
    board = random_board(4, 4, 4, rng)
    trial, first = deepcopy(board), find_matches(board)
    clear(trial, first)
    falls = fall_distances(trial)
    landings = {(r, c): (r + falls[r][c], c) for r, c in all_cells(trial) if trial[r][c] != EMPTY}
    apply_gravity(trial)
    second = find_matches(trial)
    return {
        "boards": {"board": board},
        "given": {"next_to_match": [cell for cell, landing in landings.items() if landing in second]},
        "code": """
matches = find_matches(board)
clear(board, matches)
apply_gravity(board)
""",
        "ring": "next_to_match",
        "ask": ["len(matches)"],
        "fair": (len(first), len(second)) == (4, 3),
    }


FREE_DRINKS = Order(
    "free_drinks",
    "warm_up",
    "while_loops",
    answer="""
def free_drinks(empties):
    drinks = 0
    while empties >= 3:
        new = empties // 3
        drinks += new
        empties = empties % 3 + new
    return drinks
""",
    cases=[(9,), (3,), (2,), (5,), (0,)],
    random_case=lambda rng: (rng.randint(0, 100),),
)

BACKWARDS = Write(
    "backwards",
    "practice",
    "recursion",
    starter="""
def backwards(word):
    # 1. «base»
    # 2. «smaller»
    ...
""",
    answer="""
def backwards(word):
    if word == "":
        return ""
    return backwards(word[1:]) + word[0]
""",
    cases=[("«example»",), ("ab",), ("a",), ("",)],
    random_case=lambda rng: ("".join(rng.choices("aeklmnrst", k=rng.randint(2, 9))),),
    mistakes={
        "no_base_case": ('    if word == "":\n        return ""\n', ""),
        "same_order": ("backwards(word[1:]) + word[0]", "word[0] + backwards(word[1:])"),
        "no_call": ("backwards(word[1:]) + word[0]", "word[1:] + word[0]"),
        "misses_empty": ('word == "":\n        return ""', "len(word) == 1:\n        return word"),
    },
    others=[
        """
def backwards(word):
    if len(word) <= 1:
        return word
    return word[-1] + backwards(word[:-1])
"""
    ],
)


def brackets(rng: Random) -> tuple[str]:
    """Balanced ones, half of which then have two signs swapped."""
    signs: list[str] = []
    for _ in range(rng.randint(1, 6)):
        place = rng.randint(0, len(signs))
        signs[place:place] = rng.choice(["()", "[]"])
    if rng.random() < 0.5:
        one, other = rng.sample(range(len(signs)), 2)
        signs[one], signs[other] = signs[other], signs[one]
    return ("".join(signs),)


BALANCED = Write(
    "balanced",
    "challenge",
    "while_loops",
    answer="""
def balanced(text):
    while "()" in text or "[]" in text:
        text = text.replace("()", "")
        text = text.replace("[]", "")
    return text == ""
""",
    cases=[(text,) for text in ("([])()", "([)]", ")(", "(", "()]", "(())", "[[]]", "[([()])]", "")],
    random_case=brackets,
    mistakes={
        "one_pass": ("while", "if"),
        "needs_both": (" or ", " and "),
        "only_counts": """
def balanced(text):
    return text.count("(") == text.count(")") and text.count("[") == text.count("]")
""",
        "not_stored": """
def balanced(text):
    while "()" in text or "[]" in text:
        text.replace("()", "")
        text.replace("[]", "")
    return text == ""
""",
    },
    others=[
        """
def balanced(text):
    shorter = text.replace("()", "").replace("[]", "")
    if shorter == text:
        return text == ""
    return balanced(shorter)
""",
        """
def balanced(text):
    waiting = []
    for sign in text:
        if sign in "([":
            waiting.append(sign)
        elif len(waiting) == 0 or waiting.pop() + sign not in ["()", "[]"]:
            return False
    return len(waiting) == 0
""",
    ],
)

QUESTIONS = [Predict("after_the_fall", "warm_up", "grids", after_the_fall), FREE_DRINKS, BACKWARDS, BALANCED]
