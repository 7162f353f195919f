from random import Random

from match3.course.questions.problems import Problem, Snippet


def half_team(rng: Random) -> Snippet:
    """A slice gives a list, and an index gives one item."""
    half, end, cut, wrong_cut, place, wrong_place = rng.choice(
        [
            ("«first»", "«last»", "[:middle]", "[1:middle]", "[-1]", "[len(shirts)]"),
            ("«second»", "«first»", "[middle:]", "[middle + 1:]", "[0]", "[1]"),
        ]
    )
    side, joined = rng.choice([("«back»", "team + [keeper]"), ("«front»", "[keeper] + team")])
    return Snippet(
        f"""
def half_team(shirts):
    middle = len(shirts) // 2
    team = shirts{cut}
    keeper = shirts{place}
    return {joined}
""",
        runs=[f"half_team({rng.sample(range(1, 12), count)})" for count in (6, 4, 2, 8)],
        given={"half": half, "end": end, "side": side},
        slips=[("// 2", "/ 2"), (cut, wrong_cut), (place, wrong_place), ("[keeper]", "keeper")],
    )


def running_plan(rng: Random) -> Snippet:
    """Joining and repeating, each with a list on its left."""
    days, race = rng.randint(2, 3), rng.choice([8, 10, 12, 15])
    rest, joined = rng.choice([("«after»", "runs + [0]"), ("«before»", "[0] + runs")])
    first, second, third = rng.sample(range(2, 8), 3)
    cases = [(first, 2), (second, 1), (third, 0), (second, 3)]
    return Snippet(
        f"""
def running_plan(km, times):
    runs = [km] * {days}
    block = {joined}
    plan = block * times
    return plan + [{race}]
""",
        runs=[f"running_plan({km}, {times})" for km, times in cases],
        given={"days": days, "race": race, "rest": rest},
        slips=[
            (f"[km] * {days}", f"[km * {days}]"),
            ("[0]", "0"),
            ("block * times", "block * km"),
            ("return plan", "return block"),
        ],
    )


def first_two(rng: Random) -> Snippet:
    """Indexes start at 0."""
    row = rng.choice(["row", "gems", "line", "items"])
    return Snippet(
        f"""
def first_two({row}):
    first = {row}[0]
    second = {row}[1]
    return [first, second]
""",
        runs=[f"first_two({rng.sample(range(8), count)})" for count in (3, 4, 5, 3)],
        slips=[("[0]", "[1]"), ("[1]", "[2]"), ("[first, second]", "first + second")],
    )


def lone_gem(rng: Random) -> Snippet:
    gem, other = rng.sample(range(8), 2)
    return Snippet(
        f"""
def lone_gem(left, right):
    return [{other}] * left + [{gem}] + [{other}] * right
""",
        runs=["lone_gem(2, 3)", "lone_gem(3, 1)", "lone_gem(0, 2)", "lone_gem(0, 0)"],
        given={"gem": gem, "other": other},
    )


def echo_row(rng: Random) -> Snippet:
    """The brackets decide what + and * do."""
    return Snippet(
        """
def echo_row(a, b):
    row = [a] + [b]
    return row * 2
""",
        runs=["echo_row(1, 3)", "echo_row(5, 0)", "echo_row(4, 2)[1:3]", "len(echo_row(2, 2))"],
        slips=[("[a] + [b]", "a + b")],
    )


PROBLEMS = [
    Problem(half_team, "exam", outcome=0),
    Problem(running_plan, "exam", outcome=1),
    Problem(first_two, "bug", outcome=0),
    Problem(lone_gem, "write", outcome=2),
    Problem(echo_row, "slide", outcome=1),
]
