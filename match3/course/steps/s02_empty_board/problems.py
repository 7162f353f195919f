from random import Random

from match3.course.questions.problems import Problem, Snippet


def add_pens(rng: Random) -> Snippet:
    """Reads one cell of each row, and changes some of them."""
    col, limit, more = rng.randrange(2), rng.randint(3, 6), rng.randint(2, 5)
    low, lower = rng.sample(range(limit), 2)
    high = limit + rng.randint(1, 3)
    cases = [
        [[low, high], [limit, lower], [lower, limit]],
        [[high, low], [low, lower]],
        [[limit, 0]],
        [[0, 0]],
    ]
    return Snippet(
        f"""
def add_pens(shelves):
    for row in range(len(shelves)):
        if shelves[row][{col}] < {limit}:
            shelves[row][{col}] = shelves[row][{col}] + {more}
    return shelves
""",
        runs=[f"add_pens({[row[::-1] if col else row for row in shelves]})" for shelves in cases],
        given={"box": "«second»" if col else "«first»", "limit": limit, "more": more},
        slips=[
            ("range(len", "range(1, len"),
            (f"< {limit}", f"<= {limit}"),
            ("] = shelves", "] == shelves"),
            ("    return", "        return"),
        ],
        trace=["row", "shelves[row]"],
    )


def training_plan(rng: Random) -> Snippet:
    """A list grows by one item on each turn."""
    sign, step = rng.choice("+-"), rng.randint(2, 4)
    first = rng.randint(3, 9) if sign == "+" else rng.randint(17, 23)
    return Snippet(
        f"""
def training_plan(days):
    plan = []
    laps = {first}
    for day in range(days):
        plan.append(laps)
        laps = laps {sign} {step}
    return plan
""",
        runs=[f"training_plan({days})" for days in (4, 2, 1, 5)],
        given={"first": first, "step": step, "change": "«more»" if sign == "+" else "«fewer»"},
        slips=[
            ("range(days)", "range(1, days)"),
            ("append(laps)", "append(day)"),
            ("laps = laps", "laps = day"),
            ("    return", "        return"),
        ],
        trace=["day", "plan", "laps"],
    )


def bookends(rng: Random) -> Snippet:
    """What comes before the loop, in it and after it."""
    first, last = rng.sample(range(4, 8), 2)
    return Snippet(
        f"""
def bookends(count):
    gems = [{first}]
    for gem in range(count):
        gems.append(gem)
    gems.append({last})
    return gems
""",
        runs=[f"bookends({count})" for count in (3, 2, 1, 0)],
        given={"first": first, "last": last},
    )


def score_sheet(rng: Random) -> Snippet:
    lives, points = rng.randint(2, 5), rng.choice([0, 10, 50])
    return Snippet(
        f"""
def score_sheet(names):
    table = []
    for name in names:
        table.append([name, {lives}, {points}])
    return table
""",
        runs=[f"score_sheet({names})" for names in ('["Ada", "Can"]', '["Ece"]', '["Nil", "Nil"]', "[]")],
        given={"lives": lives, "points": points},
    )


def take_seat(rng: Random) -> Snippet:
    """One cell changes, as long as the rows are separate lists."""
    return Snippet(
        """
def take_seat(row, col):
    seats = [[0, 0], [0, 0]]
    seats[row][col] = 1
    return seats
""",
        runs=["take_seat(0, 1)", "take_seat(1, 0)", "take_seat(1, 1)", "take_seat(0, 0)"],
        slips=[("[[0, 0], [0, 0]]", "[[0, 0]] * 2")],
    )


PROBLEMS = [
    Problem(add_pens, "exam", outcome=0),
    Problem(training_plan, "exam", outcome=1),
    Problem(bookends, "order", outcome=1),
    Problem(score_sheet, "write", outcome=2),
    Problem(take_seat, "slide", outcome=2),
]
