from random import Random
from typing import Any

from match3 import EMPTY
from match3.course.questions.kinds import Order, Predict, Write


def top_down(rng: Random) -> dict[str, Any]:
    """The lower gem has room to fall, so the upper one is left hanging."""
    column = [EMPTY] * 6
    for row, gem in zip(rng.sample(range(5), 2), rng.sample(range(6), 2), strict=True):
        column[row] = gem
    return {
        "boards": {"board": [[gem] for gem in column]},
        "code": """
for row in range(5):
    if board[row + 1][0] == EMPTY:
        board[row + 1][0] = board[row][0]
        board[row][0] = EMPTY
""",
        "ring": "[(r, 0) for r in range(6) if board[r][0] != EMPTY]",
    }


def mirrored(rng: Random) -> tuple[str]:
    """A word that reads the same backwards, half of the time with one letter drawn anew."""
    half = rng.choices("aeklt", k=rng.randint(1, 4))
    letters = half + rng.choices("aeklt", k=rng.randrange(2)) + half[::-1]
    if rng.random() < 0.5:
        letters[rng.randrange(len(letters))] = rng.choice("aeklt")
    return ("".join(letters),)


IS_PALINDROME = Order(
    "is_palindrome",
    "practice",
    "while_loops",
    answer="""
def is_palindrome(word):
    left = 0
    right = len(word) - 1
    while left < right:
        if word[left] != word[right]:
            return False
        left += 1
        right -= 1
    return True
""",
    cases=[("«same»",), ("«other»",), ("anna",), ("test",), ("a",)],
    random_case=mirrored,
)

EXAM_CLOCK = Write(
    "exam_clock",
    "practice",
    "for_loops",
    answer="""
length = int(input("«length» "))
gap = int(input("«gap» "))
for left in range(length - gap, 0, -gap):
    print(left, "«left»")
print("«stop»")
""",
    cases=[[40, 15], [30, 10], [11, 5], [10, 10], [5, 20], [3, 1]],
    random_case=lambda rng: [rng.randint(10, 90), rng.randint(5, 30)],
    mistakes={
        "counts_up": ("0, -gap", "0, gap"),
        "at_the_start": ("length - gap, 0", "length, 0"),
        "zero_left": ("0, -gap", "-1, -gap"),
        "stop_each_time": ('print("«stop»")', '    print("«stop»")'),
    },
    others=[
        """
left = int(input())
gap = int(input())
while left > gap:
    left -= gap
    print(left, "«left»")
print("«stop»")
"""
    ],
)


def two_heats(rng: Random) -> tuple[list[int], ...]:
    return tuple(sorted(rng.choices(range(55, 80), k=rng.randint(0, 5))) for _ in range(2))


MERGE = Write(
    "merge",
    "challenge",
    "while_loops",
    answer="""
def merge(first, second):
    result = []
    i = 0
    j = 0
    while i < len(first) and j < len(second):
        if first[i] <= second[j]:
            result.append(first[i])
            i += 1
        else:
            result.append(second[j])
            j += 1
    return result + first[i:] + second[j:]
""",
    cases=[([58, 63, 70], [60, 61]), ([60], [58, 65, 66]), ([60, 62], [60, 62]), ([], [59]), ([], [])],
    random_case=two_heats,
    mistakes={
        "rest_lost": (" + first[i:] + second[j:]", ""),
        "past_the_end": ("len(first) and j", "len(first) or j"),
        "end_to_end": """
def merge(first, second):
    return first + second
""",
    },
)

QUESTIONS = [Predict("top_down", "warm_up", "grids", top_down), IS_PALINDROME, EXAM_CLOCK, MERGE]
