from random import Random

from match3.course.questions.problems import Problem, Snippet


def trade_cards(rng: Random) -> Snippet:
    """A swap between two lists."""
    limit = rng.randint(4, 6)
    side, sign = rng.choice([("below", "<"), ("above", ">")])
    a, b = rng.sample(range(1, limit) if side == "below" else range(limit + 1, 10), 2)
    kept = limit + 2 if side == "below" else limit - 2
    theirs = rng.sample([card for card in range(1, 10) if card not in (a, b, limit, kept)], 3)
    cases = [([a, limit, b], theirs), ([kept, a], theirs[1:]), ([b], theirs[:1]), ([kept], theirs[:1])]
    return Snippet(
        f"""
def trade_cards(mine, yours):
    for i in range(len(mine)):
        if mine[i] {sign} {limit}:
            spare = mine[i]
            mine[i] = yours[i]
            yours[i] = spare
""",
        runs=[f"a = {mine}\nb = {yours}\ntrade_cards(a, b)\nprint(a, b)" for mine, yours in cases],
        given={"side": f"«{side}»", "limit": limit},
        slips=[
            ("range(len", "range(1, len"),
            (f"{sign} {limit}", f"{sign}= {limit}"),
            ("spare = mine", "spare = yours"),
            ("= spare", "= mine[i]"),
        ],
        trace=["i", "mine", "yours"],
    )


def taxi_fare(rng: Random) -> Snippet:
    """In the first two rides, one gap is positive and the other negative."""
    base, rate = rng.choice([10, 15, 20, 30]), rng.randint(2, 5)
    row, col = rng.randint(1, 2), rng.randint(5, 7)
    start, end = (row, col), (row + rng.randint(2, 4), col - rng.randint(1, 3))
    rides = [(start, end), ((row + 2, 1), (row, 2)), ((row, 0), (row, col)), (start, start)]
    return Snippet(
        f"""
def taxi_fare(start, end):
    row_a, col_a = start
    row_b, col_b = end
    steps = abs(row_a - row_b) + abs(col_a - col_b)
    return {base} + steps * {rate}
""",
        runs=[f"taxi_fare{ride}" for ride in rides],
        given={"base": base, "rate": rate},
        slips=[
            ("row_a, col_a =", "col_a, row_a ="),
            ("= end", "= start"),
            rng.choice([("abs(row_a", "(row_a"), ("abs(col_a", "(col_a")]),
            (f"{base} + steps", f"({base} + steps)"),
        ],
    )


def turn_three(rng: Random) -> Snippet:
    """The gem that is overwritten first must be kept."""
    side, first, last = rng.choice([("left", 0, 2), ("right", 2, 0)])
    a, b, c = rng.sample(range(8), 3)
    return Snippet(
        f"""
def turn_three(gems):
    spare = gems[{first}]
    gems[{first}] = gems[1]
    gems[1] = gems[{last}]
    gems[{last}] = spare
""",
        runs=[f"row = {row}\nturn_three(row)\nrow" for row in ([a, b, c], [a, a, b], [b, c, c], [c, a, c])],
        given={"side": f"«{side}»", "round": f"«round_{side}»"},
        slips=[
            ("= spare", f"= gems[{first}]"),
            (f"spare = gems[{first}]", f"spare = gems[{last}]"),
            (f"gems[{first}] = gems[1]", f"gems[1] = gems[{first}]"),
            (f"gems[1] = gems[{last}]", f"gems[{last}] = gems[1]"),
        ],
    )


def can_jump(rng: Random) -> Snippet:
    gap, row, col = rng.randint(2, 5), rng.randrange(3), rng.randrange(3)
    line, across = rng.choice([("row", "col"), ("col", "row")])
    pairs = [((row, col + gap), (row + down, col)) for down in (0, 1)]
    pairs += [((row, col), (row, col + right)) for right in (gap, 1)]
    if line == "col":
        pairs = [((a[1], a[0]), (b[1], b[0])) for a, b in pairs]
    return Snippet(
        f"""
def can_jump(a, b):
    row_a, col_a = a
    row_b, col_b = b
    gap = abs({across}_a - {across}_b)
    return {line}_a == {line}_b and gap == {gap}
""",
        runs=[f"can_jump{pair}" for pair in pairs],
        given={"line": f"«{line}»", "gap": gap},
    )


def swap_ends(rng: Random) -> Snippet:
    return Snippet(
        """
def swap_ends(gems):
    spare = gems[0]
    gems[0] = gems[-1]
    gems[-1] = spare
""",
        runs=[f"row = {row}\nswap_ends(row)\nrow" for row in ([1, 2, 3], [5, 0], [4, 6, 7, 2], [3, 1, 3])],
        slips=[("= spare", "= gems[0]")],
    )


PROBLEMS = [
    Problem(trade_cards, "exam", outcome=0),
    Problem(taxi_fare, "exam", outcome=2),
    Problem(turn_three, "bug", outcome=0),
    Problem(can_jump, "write", outcome=2),
    Problem(swap_ends, "slide", outcome=0),
]
