from random import Random

from match3.course.questions.problems import Problem, Snippet


def pill_times(rng: Random) -> Snippet:
    """The hours of a clock start over."""
    gap = rng.randint(4, 9)
    cases = [(24 - gap - rng.randint(1, gap - 1), 4), (24 - gap, 2), (rng.randint(6, 9), 2), (23, 3)]
    return Snippet(
        f"""
def pill_times(hour, count):
    for pill in range(count):
        print(hour, end=" ")
        hour = (hour + {gap}) % 24
    print("«done»")
""",
        runs=[f"pill_times({hour}, {count})" for hour, count in cases],
        given={"gap": gap},
        slips=[
            (f"(hour + {gap})", f"hour + {gap}"),
            ("range(count)", "range(1, count)"),
            ("print(hour", "print(pill"),
            ('    print("', '        print("'),
        ],
        trace=["pill", "hour"],
    )


def is_gym_day(rng: Random) -> Snippet:
    """A rule is a function that returns a comparison."""
    gap, first = rng.choice([(3, 1), (3, 2), (4, 1), (4, 2), (4, 3), (5, 1)])
    return Snippet(
        f"""
def is_gym_day(day):
    return day % {gap} == {first}
last = int(input("«last» "))
for day in range(1, last + 1):
    if is_gym_day(day):
        print(day, end=" ")
""",
        runs=[[6], [first + 2 * gap], [first], [first + 3 * gap + 1]],
        given={"gap": gap, "first": first, "second": first + gap, "third": first + 2 * gap},
        slips=[
            ("day %", "day //"),
            ("last + 1", "last"),
            ("if is_gym_day(day)", "if is_gym_day(last)"),
            ("print(day", "print(last"),
        ],
        trace=["day", f"day % {gap}", "is_gym_day(day)"],
    )


def stripe_colour(rng: Random) -> Snippet:
    """Which number is divided, and which remainder counts."""
    gap = rng.randint(3, 7)
    return Snippet(
        f"""
def stripe_colour(col):
    rest = col % {gap}
    if rest == 0:
        return "«black»"
    else:
        return "«white»"
""",
        runs=[f"stripe_colour({col})" for col in (2 * gap, gap, 1, gap + 2)],
        given={"gap": gap, "second": 2 * gap, "third": 3 * gap},
        slips=[(f"col % {gap}", f"{gap} % col"), ("col %", "col //"), ("rest == 0", f"rest == {gap}")],
    )


def has_lamp(rng: Random) -> Snippet:
    down, across = rng.sample(range(2, 6), 2)
    cells = [(down, 2 * across), (down, across + 1), (1, across), (0, 0)]
    return Snippet(
        f"""
def has_lamp(row, col):
    in_row = row % {down} == 0
    in_col = col % {across} == 0
    return in_row and in_col
""",
        runs=[f"has_lamp{cell}" for cell in cells],
        given={"rows": f"0, {down}, {2 * down}", "cols": f"0, {across}, {2 * across}"}
        | {"down": down, "across": across},
    )


def in_threes(rng: Random) -> Snippet:
    """The remainder of a sum, and a comparison as the answer."""
    return Snippet(
        """
def in_threes(girls, boys):
    rest = (girls + boys) % 3
    return rest == 0
""",
        runs=["in_threes(4, 5)", "in_threes(3, 4)", "in_threes(7, 5)", "in_threes(1, 1)"],
        slips=[("(girls + boys)", "girls + boys")],
    )


PROBLEMS = [
    Problem(pill_times, "exam", outcome=0),
    Problem(is_gym_day, "exam", outcome=1),
    Problem(stripe_colour, "bug", outcome=0),
    Problem(has_lamp, "write", outcome=1),
    Problem(in_threes, "slide", outcome=1),
]
