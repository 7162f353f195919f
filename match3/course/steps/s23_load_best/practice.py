from contextlib import chdir
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from match3.course.questions.kinds import Order, Predict, Write
from match3.game.parts import Part

TEACHES = ["with", "try", "open()"]


def unwritten(rng: Random) -> dict[str, Any]:
    """The condition is never true, so the file seems to be left alone."""
    letters = "".join(rng.choices("ABCD", k=rng.randint(3, 8)))
    return {
        "code": f"""
with open("row.txt", "w", encoding="utf-8") as file:
    file.write("{letters}")

with open("row.txt", encoding="utf-8") as file:
    before = file.read()

with open("row.txt", "w", encoding="utf-8") as file:
    if len(before) > 10:
        file.write("AB")

with open("row.txt", encoding="utf-8") as file:
    after = file.read()
""",
        "ask": ["len(before)", "len(after)"],
    }


NUMBERS_IN = Order(
    "numbers_in",
    "warm_up",
    "errors",
    answer="""
def numbers_in(shopping):
    numbers = []
    for word in shopping.split():
        try:
            numbers.append(int(word))
        except ValueError:
            continue
    return numbers
""",
    cases=[("3 «lemons» 12 «eggs»",), ("«milk» 6 «eggs»",), ("«milk»",), ("",)],
    random_case=lambda rng: (
        " ".join(rng.choices(["«lemons»", "«eggs»", "«milk»", "2", "10", "1.5"], k=rng.randint(1, 6))),
    ),
)

GUESTS = ["Ada", "Can", "Omar", "Emma", "Ali Efe"]


def try_signing(answer: Part, path: str, earlier: list[str], name: str) -> Any:
    """What comes back, and what the file then holds. Without earlier guests there is no file."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
        book = Path(path)
        if earlier:
            book.write_text("\n".join(earlier) + "\n", encoding="utf-8")
        count = answer(path, name)
        return count, book.read_text(encoding="utf-8-sig") if book.exists() else None


def signing_as_code(path: str, earlier: list[str], name: str) -> str:
    lines = "\n".join(earlier) + "\n"
    before = f"with open({path!r}, 'w') as file:\n    file.write({lines!r})\n" if earlier else ""
    return f"{before}sign_book({path!r}, {name!r}), open({path!r}).read()"


SIGN_BOOK = Write(
    "sign_book",
    "practice",
    "files",
    answer=r"""
def sign_book(path, name):
    with open(path, "a", encoding="utf-8") as file:
        file.write(name + "\n")
    with open(path, encoding="utf-8") as file:
        return file.read().count("\n")
""",
    cases=[
        ("book.txt", ["Ada"], "Can"),
        ("book.txt", [], "Ada"),
        ("museum.txt", ["Ada", "Can"], "Ada"),
        ("museum.txt", ["Ali Efe"], "Emma"),
    ],
    random_case=lambda rng: ("guests.txt", rng.choices(GUESTS, k=rng.randint(0, 5)), rng.choice(GUESTS)),
    mistakes={
        "wipes": ('"a"', '"w"'),
        "no_line_end": (r'name + "\n"', "name"),
        "counts_words": (r'file.read().count("\n")', "len(file.read().split())"),
        "counts_the_empty_end": (r'file.read().count("\n")', r'len(file.read().split("\n"))'),
    },
    others=[
        r"""
def sign_book(path, name):
    try:
        with open(path, encoding="utf-8") as file:
            text = file.read()
    except FileNotFoundError:
        text = ""
    with open(path, "w", encoding="utf-8") as file:
        file.write(f"{text}{name}\n")
    return text.count("\n") + 1
"""
    ],
    task={"trial": try_signing, "shown": signing_as_code, "random_count": 20},
)

SPLIT_BILL = Write(
    "split_bill",
    "challenge",
    "errors",
    in_file=True,
    answer="""
bill_text = input("«bill» ")
people_text = input("«people» ")
try:
    bill = int(bill_text)
    people = int(people_text)
    print("«each»", bill // people)
    print("«over»", bill % people)
except ValueError:
    print("«whole»")
except ZeroDivisionError:
    print("«nobody»")
""",
    cases=[[100, 3], [90, 2], [100, "«three»"], ["«three»", 2], [100, 0], [0, 4], ["12.5", 0], ["", ""]],
    random_case=lambda rng: [
        rng.choice([rng.randint(1, 900), rng.randint(1, 90), "7.5"]),
        rng.choice([*range(8), "?"]),
    ],
    mistakes={
        "converts_outside": (
            "try:\n    bill = int(bill_text)\n    people = int(people_text)\n",
            "bill = int(bill_text)\npeople = int(people_text)\ntry:\n",
        ),
        "zero_not_caught": ('except ZeroDivisionError:\n    print("«nobody»")\n', ""),
        "second_not_asked": """
try:
    bill = int(input("«bill» "))
    people = int(input("«people» "))
    print("«each»", bill // people)
    print("«over»", bill % people)
except ValueError:
    print("«whole»")
except ZeroDivisionError:
    print("«nobody»")
""",
        "fraction": ("bill // people", "bill / people"),
    },
    others=[
        """
answers = [input(), input()]
try:
    bill, people = int(answers[0]), int(answers[1])
    if people == 0:
        print("«nobody»")
    else:
        each, over = divmod(bill, people)
        print(f"«each» {each}")
        print(f"«over» {over}")
except ValueError:
    print("«whole»")
"""
    ],
)

QUESTIONS = [Predict("unwritten", "warm_up", "files", unwritten), NUMBERS_IN, SIGN_BOOK, SPLIT_BILL]
