from random import Random

from match3.course.questions.problems import Problem, Snippet


def radar(rng: Random) -> Snippet:
    """The default counts only when the call gives no limit."""
    limit = rng.choice([40, 50, 60, 70, 80])
    sign, side, way = rng.choice([(">", "«faster»", 1), ("<", "«slower»", -1)])
    caught = rng.randint(1, 4)
    gaps = [*rng.sample([5, 10, 15, 20], caught), *[0, -5, -10, -15][: 5 - caught]]
    rng.shuffle(gaps)
    speeds = [limit + way * gap for gap in gaps]
    near = [limit + way * gap for gap in (20, 5, 15)]
    return Snippet(
        f"""
def radar(speeds, limit={limit}):
    count = 0
    for speed in speeds:
        if speed {sign} limit:
            count += 1
    return count
""",
        runs=[
            f"radar({speeds})",
            f"radar({near}, {limit + way * 10})",
            f"radar({near[:2]})",
            f"radar([{limit - way * 5}], {limit})",
        ],
        given={"limit": limit, "side": side},
        slips=[
            (f"limit={limit}", "limit"),
            (f"{sign} limit", f"{sign} {limit}"),
            ("+= 1", "=+ 1"),
            ("    return", "        return"),
        ],
        trace=["speed", "count"],
    )


def all_fines(rng: Random) -> Snippet:
    """One function works an amount out, and the other keeps the total."""
    daily, fixed = rng.sample(range(2, 6), 2)
    delays = rng.sample(range(1, 7), 4)
    return Snippet(
        f"""
def fine(days):
    return {fixed} + days * {daily}

def all_fines(delays):
    total = 0
    for days in delays:
        total += fine(days)
    return total
""",
        runs=[f"all_fines({one})" for one in (delays, rng.sample(range(2, 6), 2), [1], [])],
        given={"daily": daily, "fixed": fixed},
        slips=[
            (f"{fixed} + days", f"({fixed} + days)"),
            ("total = 0", "total = 1"),
            ("total +=", "total ="),
            ("    return total", "        return total"),
        ],
        trace=["days", "fine(days)", "total"],
    )


def bordered(rng: Random) -> Snippet:
    gem, other, inner = rng.sample(range(6), 3)
    edge = rng.choice(["edge", "end", "side", "rim"])
    return Snippet(
        f"""
def bordered(row, gem={gem}):
    {edge} = [gem]
    return {edge} + row + {edge}
""",
        runs=[
            f"bordered([{inner}])",
            f"bordered([{inner}], {other})",
            f"bordered([{other}, {inner}])",
            f"bordered([], gem={inner})",
        ],
        given={"gem": gem},
        slips=[(f"gem={gem}", "gem"), ("[gem]", f"[{gem}]")],
    )


def time_bonus(rng: Random) -> Snippet:
    limit, each = rng.choice([30, 40, 60, 90]), rng.choice([2, 3, 4, 5])
    return Snippet(
        f"""
def time_bonus(seconds, limit={limit}):
    if seconds > limit:
        return 0
    return (limit - seconds) * {each}
""",
        runs=[
            f"time_bonus({limit - 10})",
            "time_bonus(14, 20)",
            f"time_bonus({limit + 5})",
            "time_bonus(20, limit=20)",
        ],
        given={"limit": limit, "each": each},
    )


def wage(rng: Random) -> Snippet:
    return Snippet(
        """
def wage(hours, rate=50):
    return hours * rate
""",
        runs=["wage(2, 80)", "wage(2)", "wage(rate=60, hours=3)", "wage(4)"],
        slips=[("rate=50", "rate")],
    )


PROBLEMS = [
    Problem(radar, "exam", outcome=0),
    Problem(all_fines, "exam", outcome=1),
    Problem(bordered, "bug", outcome=0),
    Problem(time_bonus, "write", outcome=0),
    Problem(wage, "slide", outcome=0),
]
