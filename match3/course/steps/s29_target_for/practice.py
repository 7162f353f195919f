from random import Random
from typing import Any

from match3.course.questions.kinds import Fix, Predict, Write
from match3.course.steps.s23_load_best.exercise import scratch_folder, writing
from match3.game.parts import Part

TEACHES = ["sorted()"]


def lucky_game(rng: Random) -> dict[str, Any]:
    """Only the best game gets better, and yet there are fewer winners. Both means are whole numbers."""
    plain = rng.sample(range(1, 13), 5)
    extra = rng.choice([10, 15, 20, 30])
    lucky = [score + extra if score == max(plain) else score for score in plain]
    before, after = (sum(5 * score >= sum(scores) for score in scores) for scores in (plain, lucky))
    return {
        "code": """
def winners(scores):
    mean = sum(scores) / len(scores)
    return len([score for score in scores if score >= mean])
""",
        "ask": [f"winners({plain})", f"winners({lucky})"],
        "fair": sum(plain) % 5 == 0 and after < before,
    }


RUNNER_UP = Fix(
    "runner_up",
    "warm_up",
    "types",
    answer="""
def runner_up(line):
    scores = [int(word) for word in line.split()]
    ranked = sorted(scores, reverse=True)
    return f"«second» {ranked[1]}"
""",
    slip=("[int(word) for word in line.split()]", "line.split()"),
    cases=[("70 90 80",), ("900 1400 700 1200",), ("5 10",), ("30 30 8",)],
    random_case=lambda rng: (" ".join(str(10 * rng.randint(1, 200)) for _ in range(rng.randint(2, 6))),),
    mistakes={
        "int_of_a_list": ("[int(word) for word in line.split()]", "int(line.split())"),
        "lowest_first": (", reverse=True", ""),
    },
)

PATH = "marks.txt"


def try_median(answer: Part, text: str) -> int | float:
    with scratch_folder({PATH: text}):
        middle: int | float = answer(PATH)
    return middle


MEDIAN_MARK = Write(
    "median_mark",
    "practice",
    "files",
    answer="""
def median_mark(path):
    with open(path, encoding="utf-8") as file:
        words = file.read().split()
    marks = sorted([int(word) for word in words])
    half = len(marks) // 2
    if len(marks) % 2 == 1:
        return marks[half]
    return (marks[half - 1] + marks[half]) / 2
""",
    cases=[
        (text,) for text in ("70\n100\n40", "70\n100\n40\n75", "85\n", "60\n5\n100\n90\n80\n", "50\n61\n")
    ],
    random_case=lambda rng: ("".join(f"{rng.randint(0, 100)}\n" for _ in range(rng.randint(1, 9))),),
    mistakes={
        "not_sorted": ("sorted([int(word) for word in words])", "[int(word) for word in words]"),
        "empty_last_line": ("split()", r'split("\n")'),
        "half_lost": (") / 2", ") // 2"),
        "one_middle": (
            "    if len(marks) % 2 == 1:\n        return marks[half]\n"
            "    return (marks[half - 1] + marks[half]) / 2",
            "    return marks[half]",
        ),
    },
    others=[
        """
def median_mark(path):
    with open(path) as file:
        marks = sorted([float(line) for line in file])
    while len(marks) > 2:
        marks = marks[1:-1]
    return sum(marks) / len(marks)
"""
    ],
    task={
        "trial": try_median,
        "shown": lambda text: f"{writing({PATH: text}, PATH)}median_mark({PATH!r})",
        "random_count": 30,
    },
)


def spending(rng: Random) -> list[object]:
    def amount(most: int) -> list[object]:
        slips = rng.choices(["«ten»", "12.5", ""], k=rng.choice([0, 0, 0, 1, 2]))
        return [*slips, rng.randint(0, most)]

    typed = amount(300)
    for _ in range(rng.randint(0, 5)):
        typed += [rng.choice(["«food»", "«bus»", "«books»"]), *amount(90)]
    return [*typed, ""]


BUDGET = Write(
    "budget",
    "challenge",
    "dicts",
    in_file=True,
    answer="""
def ask_number(question):
    while True:
        try:
            return int(input(question))
        except ValueError:
            print("«not_whole»")

left = ask_number("«money» ")
spent = {}
while True:
    item = input("«what» ")
    if item == "":
        break
    amount = ask_number("«how_much» ")
    if item not in spent:
        spent[item] = 0
    spent[item] += amount
    left -= amount

for item in sorted(spent):
    print(f"{item}: {spent[item]}")
print("«left»", left)
""",
    cases=[
        [100, ""],
        [100, "«food»", 30, ""],
        [200, "«food»", 40, "«bus»", 90, "«books»", 30, "«food»", 25, ""],
        [100, "«bus»", "«ten»", 10, ""],
        ["12.5", "", 50, "«books»", 80, ""],
    ],
    random_case=spending,
    mistakes={
        "overwrites": ("spent[item] += amount", "spent[item] = amount"),
        "new_key": ("    if item not in spent:\n        spent[item] = 0\n", ""),
        "unsorted": ("sorted(spent)", "spent"),
        "by_total": (
            "for item in sorted(spent):",
            "def total(item):\n    return spent[item]\n\nfor item in sorted(spent, key=total):",
        ),
        "first_number_unguarded": ('ask_number("«money» ")', 'int(input("«money» "))'),
    },
    others=[
        """
def number():
    try:
        return int(input("?"))
    except ValueError:
        print("«not_whole»")
        return number()

money = number()
names = []
amounts = []
name = input("?")
while name != "":
    names.append(name)
    amounts.append(number())
    name = input("?")
for name in sorted(set(names)):
    print(name, sum([amounts[at] for at in range(len(names)) if names[at] == name]))
print("«left»", money - sum(amounts))
"""
    ],
)

QUESTIONS = [Predict("lucky_game", "warm_up", "lists", lucky_game), RUNNER_UP, MEDIAN_MARK, BUDGET]
