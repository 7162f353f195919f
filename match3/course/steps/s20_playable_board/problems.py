from random import Random

from match3.course.questions.problems import Problem, Snippet


def dice_race(rng: Random) -> Snippet:
    """A loop that ends early on success, and gives up at its limit."""
    limit = rng.choice([4, 5])
    rolls = [*(rng.randint(2, 4) for _ in range(3)), rng.randint(4, 6)]
    goal = sum(rolls) - rng.randint(1, 3)

    def spread(total: int) -> list[int]:
        """As many rolls as are allowed, which add up to `total`."""
        return [(total + turn) // limit for turn in range(limit)]

    cases = [[*rolls, 1, 5], [*spread(goal - 1), 6], [*spread(goal), 2], [6] * 6]
    return Snippet(
        f"""
def dice_race(rolls):
    total = 0
    for turn in range({limit}):
        total += rolls[turn]
        if total >= {goal}:
            return total
    raise ValueError("«short»")
""",
        runs=[f"dice_race({case})" for case in cases],
        given={"limit": limit, "goal": goal},
        slips=[
            (f"range({limit})", f"range(1, {limit})"),
            ("total +=", "total ="),
            (">=", ">"),
            ("    raise", "        raise"),
        ],
        trace=["turn", "total"],
    )


def out_of_hundred(rng: Random) -> Snippet:
    """One bad value is enough to refuse the whole list."""
    top = rng.choice([5, 10, 20, 25, 50])
    first, second, third = rng.sample(range(1, min(top, 10)), 3)
    cases = [[first, top, second], [third, top + rng.randint(1, 3), first], [-1, second], [0, third]]
    return Snippet(
        f"""
def out_of_hundred(marks):
    scaled = []
    for mark in marks:
        if mark < 0 or mark > {top}:
            raise ValueError("«bad»")
        scaled.append(mark * {100 // top})
    return scaled
""",
        runs=[f"out_of_hundred({marks})" for marks in cases],
        given={"top": top, "factor": 100 // top},
        slips=[
            (" or ", " and "),
            ("raise ValueError", "print"),
            (f"scaled.append(mark * {100 // top})", f"scaled = [mark * {100 // top}]"),
            ("    return", "        return"),
        ],
        trace=["mark", "scaled"],
    )


def safe_row(rng: Random) -> Snippet:
    """An error that is only made or printed stops nothing."""
    least, gem = rng.randint(2, 6), rng.randrange(6)
    return Snippet(
        f"""
def safe_row(gem, length):
    if length < {least}:
        raise ValueError("«least» {least}")
    return [gem] * length
""",
        runs=[f"safe_row({gem}, {length})" for length in (least - 1, least, least + 1, 0)],
        given={"least": least},
        slips=[("raise ValueError", "ValueError"), ("raise ValueError", "print")],
    )


def clean_deal(rng: Random) -> Snippet:
    limit, gem = rng.choice([3, 4]), rng.randrange(2, 6)
    bad = [[gem, 0], [1, gem], [gem, gem], [0, gem]]
    cases = [[bad[0], [0, 1], [1, 1]], [*bad[:limit], [1, 0]], [*bad[: limit - 1], [0, 0]], bad[:1]]
    return Snippet(
        f"""
def clean_deal(deals):
    for row in deals[:{limit}]:
        if {gem} not in row:
            return row
    raise ValueError("«gave_up»")
""",
        runs=[f"clean_deal({deals})" for deals in cases],
        given={"limit": limit, "gem": gem},
    )


def wait_for_six(rng: Random) -> Snippet:
    """`raise` is reached only when every try has failed."""
    return Snippet(
        """
def wait_for_six(rolls):
    for attempt in range(3):
        if rolls[attempt] == 6:
            return attempt + 1
    raise ValueError("«no_six»")
""",
        runs=[f"wait_for_six({rolls})" for rolls in ([2, 5, 6], [1, 4, 2], [6, 3, 6], [3, 6, 1])],
        slips=[("    raise", "        raise")],
        trace=["attempt", "rolls[attempt]"],
    )


PROBLEMS = [
    Problem(dice_race, "exam", outcome=0),
    Problem(out_of_hundred, "exam", outcome=1),
    Problem(safe_row, "bug", outcome=1),
    Problem(clean_deal, "write", outcome=0),
    Problem(wait_for_six, "slide", outcome=0),
]
