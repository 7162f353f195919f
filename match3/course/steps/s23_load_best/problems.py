from random import Random

from match3.course.questions.problems import Problem, Snippet


def with_file(text: object, run: str) -> str:
    """A run that first puts the text in a.txt."""
    return f'with open("a.txt", "w") as file:\n    file.write("{text}")\n{run}'


def update_stock(rng: Random) -> Snippet:
    """Read, change, write back: a second call starts from what the first one left."""
    size, sign = rng.choice([2, 3, 4, 5]), rng.choice("+-")
    first, second, third = rng.sample(range(30, 61, 5), 3)
    call = 'update_stock("a.txt", {})'.format
    return Snippet(
        f"""
def update_stock(path, boxes):
    with open(path, encoding="utf-8") as file:
        pens = int(file.read())
    pens = pens {sign} {size} * boxes
    with open(path, "w", encoding="utf-8") as file:
        file.write(str(pens))
    return pens
""",
        runs=[
            with_file(first, f"{call(2)}\n{call(1)}"),
            with_file(second, call(3)),
            with_file(third, f"{call(4)}\n{call(0)}"),
            with_file(first, call(1)),
        ],
        given={"size": size, "changes": "«arrive»" if sign == "+" else "«sold»"},
        slips=[
            ("open(path, enc", 'open("path", enc'),
            ("int(file.read())", "file.read()"),
            ('"w"', '"a"'),
            ("str(pens)", "pens"),
        ],
    )


def zone_fare(rng: Random) -> Snippet:
    """Two errors, each with an answer of its own."""
    fares = sorted(rng.sample(range(10, 50, 5), 3))
    flat, end = rng.choice([50, 60, 70, 80]), rng.choice([0, -1])
    typed = [rng.randint(3, 5), "1", rng.choice(["?", "x", "1.5"]), "2", "0"]
    return Snippet(
        f"""
def zone_fare(fares, text):
    try:
        zone = int(text)
        return fares[zone]
    except ValueError:
        return {flat}
    except IndexError:
        return fares[{end}]
""",
        runs=[f'zone_fare({fares}, "{text}")' for text in typed],
        given={"flat": flat, "end": "«last»" if end else "«first»"},
        slips=[
            ("int(text)", 'int("text")'),
            ("fares[zone]", "fares[text]"),
            ("ValueError", "TypeError"),
            (f"return fares[{end}]", f"fare = fares[{end}]"),
        ],
    )


def colors_in(rng: Random) -> Snippet:
    """Only the error that is named is caught."""
    usual, first, second = rng.sample(range(3, 9), 3)
    return Snippet(
        f"""
def colors_in(text):
    try:
        colors = int(text)
    except ValueError:
        colors = {usual}
    return colors
""",
        runs=[f'colors_in("{text}")' for text in (first, "?", second, "")],
        given={"usual": usual},
        slips=[
            ("ValueError", "FileNotFoundError"),
            ("int(text)", 'int("text")'),
            (f"colors = {usual}", f'colors = "{usual}"'),
        ],
    )


def load_nickname(rng: Random) -> Snippet:
    size = rng.randint(2, 5)
    call = 'load_nickname("a.txt")'
    return Snippet(
        f"""
def load_nickname(path):
    try:
        with open(path, encoding="utf-8") as file:
            name = file.read()
        return name[:{size}]
    except FileNotFoundError:
        return "«guest»"
""",
        runs=[
            with_file(rng.choice(["Zeynep", "Mustafa", "Yasemin"]), call),
            'load_nickname("«missing».txt")',
            with_file("Su", call),
            with_file("", call),
        ],
        given={"size": size},
    )


def twice_saved(rng: Random) -> Snippet:
    """Text on the way in, a number on the way out."""
    return Snippet(
        """
def twice_saved(score):
    with open("a.txt", "w") as file:
        file.write(str(score))
    with open("a.txt") as file:
        saved = int(file.read())
    return saved * 2
""",
        runs=[f"twice_saved({score})" for score in (45, 7, 120, 0)],
        slips=[("int(file.read())", "file.read()")],
    )


PROBLEMS = [
    Problem(update_stock, "exam", outcome=0),
    Problem(zone_fare, "exam", outcome=2),
    Problem(colors_in, "bug", outcome=2),
    Problem(load_nickname, "write", outcome=0),
    Problem(twice_saved, "slide", outcome=1),
]
