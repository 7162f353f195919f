from random import Random

from match3.course.questions.problems import Problem, Snippet


def lighten(rng: Random) -> Snippet:
    """Weigh, take something out, weigh again."""
    limit = rng.randint(8, 12)
    index, end, way = rng.choice([(0, "«first»", 1), (-1, "«last»", -1)])
    a = rng.choice([one for one in range(2, 8) if 2 * one != limit])
    out = rng.sample(range(1, 6), 3)
    bags = [[*out, a, limit - a], [6, limit - 3, 1], [2, 7, 6, 3], [3, 4]]
    return Snippet(
        f"""
def lighten(bag):
    total = sum(bag)
    while total > {limit}:
        bag.pop({index})
        total = sum(bag)
    return bag
""",
        runs=[f"lighten({bag[::way]})" for bag in bags],
        given={"limit": limit, "end": end},
        slips=[
            ("while", "if"),
            (f"pop({index})", "pop(1)"),
            ("        total =", "        weight ="),
            ("    return", "        return"),
        ],
        trace=["bag", "total"],
    )


def hoop_score(rng: Random) -> Snippet:
    """Scored like a cascade: what a hit is worth changes after each round."""
    gap = rng.randint(1, 2)
    first, sign, way = rng.choice([(rng.randint(2, 5), "+", "«more»"), (rng.randint(9, 12), "-", "«less»")])
    rounds = [rng.sample(range(1, 5), 4), rng.sample(range(2, 5), 2), [1, 0, 2], [3]]
    return Snippet(
        f"""
def hoop_score(rounds):
    total = 0
    worth = {first}
    for hits in rounds:
        total += hits * worth
        worth {sign}= {gap}
    return total
""",
        runs=[f"hoop_score({one})" for one in rounds],
        given={"first": first, "gap": gap, "way": way},
        slips=[
            ("total = 0", "total = 1"),
            ("total +=", "total ="),
            (f"    worth {sign}=", f"worth {sign}="),
            ("    return", "        return"),
        ],
        trace=["hits", "total", "worth"],
    )


def grow_row(rng: Random) -> Snippet:
    size = rng.randint(4, 7)
    gem, *others = rng.sample(range(6), 6)
    rows = [others[: size - 2], others[:1], [*others, *others][: size - 1], [gem] * size]
    return Snippet(
        f"""
def grow_row(row):
    missing = {size} - len(row)
    while missing > 0:
        row.append({gem})
        missing = {size} - len(row)
    return row
""",
        runs=[f"grow_row({row})" for row in rows],
        given={"size": size, "gem": gem},
        slips=[("        missing =", "        needed ="), ("while", "if")],
    )


def peel_ends(rng: Random) -> Snippet:
    prize = rng.choice([5, 10, 20, 30, 50])
    a, b, c = rng.sample(range(6), 3)
    rows = [[a, b, c, b, a], [c, a, b, c], [a, b, c, c, b, a], [a, b]]
    return Snippet(
        f"""
def peel_ends(row):
    won = 0
    chain = 1
    while len(row) > 1 and row[0] == row[-1]:
        row.pop(0)
        row.pop(-1)
        won += {prize} * chain
        chain += 1
    return won
""",
        runs=[f"peel_ends({row})" for row in rows],
        given={"prize": prize, "double": 2 * prize, "triple": 3 * prize},
    )


def drop_zeros(rng: Random) -> Snippet:
    return Snippet(
        """
def drop_zeros(number):
    last = number % 10
    while last == 0:
        number = number // 10
        last = number % 10
    return number
""",
        runs=[f"drop_zeros({number})" for number in (52000, 304, 70, 1010)],
        slips=[("        last =", "    last =")],
        trace=["number", "last", "last == 0"],
    )


PROBLEMS = [
    Problem(lighten, "exam", outcome=0),
    Problem(hoop_score, "exam", outcome=2),
    Problem(grow_row, "bug", outcome=0),
    Problem(peel_ends, "write", outcome=0),
    Problem(drop_zeros, "slide", outcome=0),
]
