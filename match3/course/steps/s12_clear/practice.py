from random import Random
from typing import Any

from match3 import random_board
from match3.course.questions.kinds import Order, Predict, Write

TEACHES = ["set", ".split()", ".join()"]


def two_attempts(rng: Random) -> dict[str, Any]:
    """One row is cleared through the loop's variable, and the other by index."""
    board = random_board(2, 5, 3, rng)
    by_name, by_index = rng.sample(range(2), 2)
    return {
        "boards": {"board": board},
        "code": f"""
for gem in board[{by_name}]:
    if gem == 1:
        gem = EMPTY

for col in range(5):
    if board[{by_index}][col] == 1:
        board[{by_index}][col] = EMPTY
""",
        "ring": "[(r, c) for r in range(2) for c in range(5) if board[r][c] == EMPTY]",
        "fair": all(row.count(1) == 2 for row in board),
    }


WORD_QUIZ = Order(
    "word_quiz",
    "practice",
    "sets",
    answer="""
word = input("«word» ")
clue = ""
for letter in word:
    if letter in {"a", "e", "n"}:
        clue = clue + letter
    else:
        clue = clue + "*"
print(clue)
""",
    cases=[["«example»"], ["anne"], ["film"]],
    random_case=lambda rng: ["".join(rng.choices("aeiklmnrt", k=rng.randint(3, 8)))],
)


def club_name(rng: Random) -> list[str]:
    """At least one word is long enough to count."""
    words = ["«club»", *rng.sample(["«music»", "«drama»", "«school»", "«and»", "«of»"], rng.randint(1, 4))]
    rng.shuffle(words)
    return [rng.choice([" ", " ", "  "]).join(words)]


INITIALS = Write(
    "initials",
    "practice",
    "strings",
    answer="""
name = input("«name» ")
letters = []
for word in name.split():
    if len(word) >= 4:
        letters.append(word[0])
print("-".join(letters))
""",
    cases=[["«example»"], ["«music» «and» «drama»"], ["«club»"], [" «drama»   «club» "]],
    random_case=club_name,
    mistakes={
        "not_split": ("name.split()", "name"),
        "four_left_out": (">= 4", "> 4"),
        "join_backwards": ('"-".join(letters)', 'letters.join("-")'),
        "dash_at_the_end": """
name = input("«name» ")
letters = ""
for word in name.split():
    if len(word) >= 4:
        letters = letters + word[0] + "-"
print(letters)
""",
    },
    others=[
        """
letters = ""
for word in input().split():
    if len(word) > 3:
        letters = letters + word[:1]
print("-".join(letters))
"""
    ],
)


def some_words(rng: Random) -> list[str]:
    return rng.choices(["«cat»", "«cats»", "«dog»", "«and»", "«bird»"], k=rng.randint(1, 6))


NO_SPOILERS = Write(
    "no_spoilers",
    "challenge",
    "strings",
    answer="""
def no_spoilers(sentence, secrets):
    words = sentence.split()
    for i in range(len(words)):
        if words[i] in secrets:
            words[i] = "*" * len(words[i])
    return " ".join(words)
""",
    cases=[
        ("«cat» «and» «dog»", {"«dog»"}),
        ("«cat» «and» «cats»", {"«cat»"}),
        ("«bird» «dog» «bird»", {"«bird»", "«dog»"}),
        ("«cat»", set()),
    ],
    random_case=lambda rng: (" ".join(some_words(rng)), set(some_words(rng)[:2])),
    mistakes={
        "only_a_name": """
def no_spoilers(sentence, secrets):
    words = sentence.split()
    for word in words:
        if word in secrets:
            word = "*" * len(word)
    return " ".join(words)
""",
        "inside_words": """
def no_spoilers(sentence, secrets):
    for secret in secrets:
        sentence = sentence.replace(secret, "*" * len(secret))
    return sentence
""",
        "no_spaces": ('" ".join', '"".join'),
    },
    others=[
        """
def no_spoilers(sentence, secrets):
    result = ""
    for word in sentence.split():
        if word in secrets:
            word = "*" * len(word)
        result = result + word + " "
    return result.strip()
"""
    ],
)

QUESTIONS = [Predict("two_attempts", "warm_up", "for_loops", two_attempts), WORD_QUIZ, INITIALS, NO_SPOILERS]
