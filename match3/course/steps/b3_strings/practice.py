from random import Random
from typing import Any

from match3.course.questions.kinds import Fix, Order, Predict, Write

TEACHES = [
    "index",
    "slice",
    "len()",
    "f-string",
    "string method",
    ".upper()",
    ".lower()",
    ".strip()",
    ".replace()",
    ".count()",
]


def which_gem(rng: Random) -> dict[str, Any]:
    """No gem comes twice, so a count that is one out always gives another letter."""
    row = "".join(rng.sample("ABCDEFGH", 6))
    return {"code": f'row = "{row}"', "ask": [f"row[{rng.randint(1, 3)}]", f"row[-{rng.randint(1, 2)}]"]}


MONTH = Fix(
    "month",
    "practice",
    "strings",
    answer="""
date = input("«date» ")
print("«month»", date[3:5])
""",
    slip=("3:5", "3:4"),
    cases=[["29/10/1923"], ["23/04/1920"]],
    random_case=lambda rng: [f"{rng.randint(1, 28):02}/{rng.randint(1, 12):02}/{rng.randint(1900, 2030)}"],
    mistakes={"starts_late": ("3:5", "4:6"), "one_digit": ("3:5", "4:5"), "too_long": ("3:5", "3:6")},
    others=[
        """
date = input("«date» ")
print("«month»", date[-7:-5])
"""
    ],
)

HIDDEN_NUMBER = Write(
    "hidden_number",
    "practice",
    "strings",
    answer="""
number = input("«number» ")
stars = "*" * (len(number) - 2)
print(f"«phone» {stars}{number[-2:]}")
""",
    cases=[["5550142"], ["123"], ["42"], ["0555000107"]],
    random_case=lambda rng: ["".join(rng.choices("0123456789", k=rng.randint(4, 11)))],
    mistakes={
        "no_f": ('print(f"', 'print("'),
        "no_colon": ("[-2:]", "[-2]"),
        "too_many_stars": ("(len(number) - 2)", "len(number)"),
        "always_five": ('"*" * (len(number) - 2)', '"*****"'),
    },
    others=[
        """
number = input()
print("«phone» " + "*" * len(number[:-2]) + number[-2] + number[-1])
"""
    ],
)

FILE_NAME = Order(
    "file_name",
    "practice",
    "strings",
    answer="""
title = input("«title» ")
title = title.strip()
title = title.replace(" ", "-")
title = f"{title}.txt"
print(title.lower())
""",
    cases=[["«example»"], [" «example» "], ["«example»  "]],
    random_case=lambda rng: [
        " " * rng.randint(0, 2)
        + " ".join(rng.sample(["Atom", "DNA", "Mars", "Robot", "Test"], rng.randint(1, 3)))
        + " " * rng.randint(0, 2)
    ],
)

ABSENCES = Write(
    "absences",
    "practice",
    "strings",
    answer="""
days = input("«register» ")
days = days.upper()
absent = days.count("«no»")
print(f"«absent» {absent}/{len(days)}")
""",
    cases=[["«yes»«no»«yes»«small_no»«small_yes»"], ["«yes»«yes»"], ["«no»"], ["«small_no»«yes»"]],
    random_case=lambda rng: [
        "".join(rng.choices(["«yes»", "«small_yes»", "«no»", "«small_no»"], k=rng.randint(3, 12)))
    ],
    mistakes={
        "not_kept": ("days = days.upper()", "days.upper()"),
        "wrong_case": ('count("«no»")', 'count("«small_no»")'),
        "divides": ("{absent}/{len(days)}", "{absent / len(days)}"),
    },
    others=[
        """
days = input()
print("«absent»", days.count("«no»") + days.count("«small_no»"), "/", len(days))
"""
    ],
)


def row_and_index(rng: Random) -> list[object]:
    row = "".join(rng.choices("ABCDEFGHabcdefgh", k=rng.randint(3, 8)))
    return [row, rng.randrange(len(row) - 1)]


ANY_SWAP = Write(
    "any_swap",
    "challenge",
    "strings",
    answer="""
row = input("«row» ").upper()
index = int(input("«index» "))
before = row[:index]
after = row[index + 2:]
print(before + row[index + 1] + row[index] + after)
""",
    cases=[["aabac", 2], ["ABC", 0], ["ABC", 1], ["AB", 0]],
    random_case=row_and_index,
    mistakes={
        "gem_twice": ("index + 2:", "index + 1:"),
        "text_index": ('int(input("«index» "))', 'input("«index» ")'),
        "in_place": """
row = input("«row» ").upper()
index = int(input("«index» "))
spare = row[index]
row[index] = row[index + 1]
row[index + 1] = spare
print(row)
""",
    },
    others=[
        """
row = input()
at = int(input())
print(f"{row[:at]}{row[at + 1]}{row[at]}{row[at + 2:]}".upper())
"""
    ],
)

QUESTIONS = [
    Predict("which_gem", "warm_up", "strings", which_gem),
    MONTH,
    HIDDEN_NUMBER,
    FILE_NAME,
    ABSENCES,
    ANY_SWAP,
]
