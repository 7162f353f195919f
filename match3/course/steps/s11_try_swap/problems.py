from random import Random

from match3.course.questions.problems import Problem, Snippet


def move_books(rng: Random) -> Snippet:
    """The first guard makes the second safe, and both come before the change."""
    count, shelf = rng.randint(2, 5), rng.randrange(3)
    way = rng.choice(["take", "add"])
    sign, test, edge = ("-", "<", count) if way == "take" else ("+", ">", 9 - count)
    too_far, other = edge - 1 if way == "take" else edge + 1, (shelf + 1) % 3
    books = [rng.randint(1, 8) for _ in range(3)]
    books[shelf], books[other] = edge, too_far
    return Snippet(
        f"""
def move_books(books, shelf):
    if shelf < 0 or shelf >= len(books):
        return False
    if books[shelf] {test} {edge}:
        return False
    books[shelf] = books[shelf] {sign} {count}
    return True
""",
        runs=[f"books = {books}\nprint(move_books(books, {one}), books)" for one in (shelf, other, -1, 3)],
        given={"change": f"«{way}»", "refusal": f"«cannot_{way}»", "count": count, "edge": edge},
        slips=[
            rng.choice([(">= len", "> len"), (" or ", " and ")]),
            (f"] {test} {edge}", f"] {test}= {edge}"),
            ("books[shelf] = books", "shelf = books"),
        ],
    )


def try_hours(rng: Random) -> Snippet:
    """A change stays only if the whole list is still good."""
    bound, sign, towards = rng.choice([("most", "<", 1), ("least", ">", -1)])
    hours, day = rng.sample(range(3, 7), 3), rng.randrange(3)
    limit = sum(hours) + towards
    changes = [(day, 1), ((day + 1) % 3, 2), ((day + 2) % 3, -1), (day, 3)]
    calls = [f"try_hours(hours, {at}, {hours[at] + towards * by})" for at, by in changes]
    return Snippet(
        f"""
def try_hours(hours, day, new):
    old = hours[day]
    hours[day] = new
    if hours[0] + hours[1] + hours[2] {sign}= {limit}:
        return True
    hours[day] = old
    return False
""",
        runs=[f"hours = {hours}\nprint({call}, hours)" for call in calls],
        given={"bound": f"«{bound}»", "limit": limit},
        slips=[
            ("old = hours[day]", "old = day"),
            ("hours[day] = new", "new = hours[day]"),
            (f"{sign}=", sign),
            ("hours[day] = old", "hours[day] == old"),
        ],
    )


def trial_gem(rng: Random) -> Snippet:
    """The undo writes the old gem back into the row."""
    (gem, other, third), place = rng.sample(range(8), 3), rng.randrange(3)
    pairs = [(other, gem), (other, third), (gem, gem), (gem, third)]
    rows = [[there if col == place else rest for col in range(3)] for there, rest in pairs]
    return Snippet(
        f"""
def trial_gem(row):
    old = row[{place}]
    row[{place}] = {gem}
    three = row == {[gem] * 3}
    row[{place}] = old
    return three
""",
        runs=[f"row = {row}\nprint(trial_gem(row), row)" for row in rows],
        given={"gem": gem, "place": place},
        slips=[
            (f"row[{place}] = old", f"old = row[{place}]"),
            (f"old = row[{place}]", f"old = {gem}"),
            (f"] = {gem}", f"] == {gem}"),
        ],
    )


def copy_with_gem(rng: Random) -> Snippet:
    gem = rng.randint(3, 7)
    cases = [([[0, 1], [2, 0]], 1, 0), ([[1, 2, 0]], 0, 2), ([[2], [1]], 0, 0), ([[0]], 0, 0)]
    return Snippet(
        f"""
def copy_with_gem(board, row, col):
    trial = []
    for gems in board:
        trial.append(list(gems))
    trial[row][col] = {gem}
    return trial
""",
        runs=[f"b = {board}\nprint(copy_with_gem(b, {row}, {col}))\nprint(b)" for board, row, col in cases],
        given={"gem": gem},
    )


def try_load(rng: Random) -> Snippet:
    """Try, look, undo, with one number."""
    return Snippet(
        """
def try_load(load, box):
    load = load + box
    if load > 10:
        load = load - box
    return load
""",
        runs=["try_load(4, 3)", "try_load(8, 5)", "try_load(6, 4)", "try_load(0, 11)"],
        slips=[("load = load - box", 'print("«heavy»")')],
    )


PROBLEMS = [
    Problem(move_books, "exam", outcome=0),
    Problem(try_hours, "exam", outcome=1),
    Problem(trial_gem, "bug", outcome=1),
    Problem(copy_with_gem, "write", outcome=2),
    Problem(try_load, "slide", outcome=1),
]
