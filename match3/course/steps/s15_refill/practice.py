from random import Random
from typing import Any

from match3 import random_board
from match3.course.questions.kinds import Fix, Predict, Write
from match3.course.samples import seed
from match3.tutor.task import Seed


def deliveries(rng: Random) -> dict[str, Any]:
    """The five numbers differ, so carrying on from the first call gives another list."""
    start = rng.randrange(1000)
    numbers = random_board(1, 5, 6, Random(start))[0]
    return {
        "code": f"""
# «gives» {", ".join(map(str, numbers))}
def delivery(count):
    rng = random.Random({start})
    gems = []
    for turn in range(count):
        gems.append(rng.randrange(6))
    return gems

first = delivery(2)
second = delivery(3)
""",
        "ask": ["first", "second"],
        "fair": len(set(numbers)) == 5,
    }


LOCKER_CODE = Fix(
    "locker_code",
    "warm_up",
    "chance",
    answer="""
def locker_code(length, rng):
    code = ""
    for place in range(length):
        digit = rng.randrange(10)
        code = code + str(digit)
    return code
""",
    slip=(
        "    for place in range(length):\n        digit = rng.randrange(10)\n",
        "    digit = rng.randrange(10)\n    for place in range(length):\n",
    ),
    cases=[(4, Seed(1)), (3, Seed(2)), (6, Seed(3))],
    random_case=lambda rng: (rng.randint(3, 8), seed(rng)),
    mistakes={
        "adds_after_loop": ("        code = code + str", "    code = code + str"),
        "extra_draw": ('    code = ""\n', '    code = ""\n    digit = rng.randrange(10)\n'),
    },
)


def gapped_sentence(rng: Random) -> list[str]:
    words = ["«ada»", *(rng.choice(["_", word]) for word in ("«word1»", "«word2»", "«word3»"))]
    return [" ".join(words), *rng.sample(["«fill1»", "«fill2»", "«fill3»"], words.count("_"))]


WORD_GAPS = Write(
    "word_gaps",
    "practice",
    "lists",
    answer="""
words = input("«sentence» ").split()
for place in range(len(words)):
    if words[place] == "_":
        words[place] = input("«word» ")
print(" ".join(words))
""",
    cases=[["«ada» _ «word2» _", "«fill1»", "«fill2»"], ["_ «word3»", "«ada»"], ["«ada» «word3»"]],
    random_case=gapped_sentence,
    mistakes={
        "not_stored": """
words = input("«sentence» ").split()
for word in words:
    if word == "_":
        word = input("«word» ")
print(" ".join(words))
""",
        "one_word": """
sentence = input("«sentence» ")
word = input("«word» ")
print(sentence.replace("_", word))
""",
        "prints_each_turn": ('print(" ".join(words))', '    print(" ".join(words))'),
    },
    others=[
        """
result = ""
for letter in input("«sentence» "):
    if letter == "_":
        result += input("«word» ")
    else:
        result += letter
print(result)
"""
    ],
)

DAYS_IN = """
def days_in(month, year):
    if month == 2 and year % 4 == 0:
        return 29
    if month == 2:
        return 28
    if month in [4, 6, 9, 11]:
        return 30
    return 31
"""

TOMORROW = Write(
    "tomorrow",
    "challenge",
    "functions",
    starter=DAYS_IN
    + """
def tomorrow(day, month, year):
    ...
""",
    answer=DAYS_IN
    + """
def tomorrow(day, month, year):
    if day < days_in(month, year):
        return (day + 1, month, year)
    if month < 12:
        return (1, month + 1, year)
    return (1, 1, year + 1)
""",
    cases=[
        (14, 3, 2030),
        (31, 12, 2030),
        (29, 2, 2032),
        (27, 2, 2030),
        *((28, 2, year) for year in range(2030, 2034)),
        *((day, month, 2032) for month in (1, *range(3, 13)) for day in (28, 29, 30)),
    ],
    random_case=lambda rng: (rng.randint(1, 28), rng.randint(1, 12), rng.randint(2001, 2099)),
    mistakes={
        "day_too_many": ("day < days_in", "day <= days_in"),
        "month_13": (
            "    if month < 12:\n        return (1, month + 1, year)\n    return (1, 1, year + 1)\n",
            "    return (1, month + 1, year)\n",
        ),
        "same_year": ("(1, 1, year + 1)", "(1, 1, year)"),
    },
)

QUESTIONS = [Predict("deliveries", "warm_up", "chance", deliveries), LOCKER_CODE, WORD_GAPS, TOMORROW]
