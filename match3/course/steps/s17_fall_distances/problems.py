from random import Random

from match3.course.questions.problems import Problem, Snippet


def money_left(rng: Random) -> Snippet:
    """An accumulator that counts down, and is read before each update."""
    money = rng.choice([15, 18, 20, 25, 30])
    sign, rule = rng.choice([("<=", "«at_most»"), ("<", "«less»")])
    a, b, c = rng.sample(range(2, 6), 3)
    dear = money - rng.randint(0, 1)
    prices = rng.choice([[a, dear, b, c], [a, b, dear, c]])
    cases = [prices, [b, money - b], [money + 2, c], [a]]
    return Snippet(
        f"""
def money_left(prices):
    money = {money}
    for price in prices:
        if price {sign} money:
            money -= price
    return money
""",
        runs=[f"money_left({one})" for one in cases],
        given={"money": money, "rule": rule},
        slips=[
            (f"money = {money}", "money = 0"),
            (f"{sign} money", f"{sign} {money}"),
            ("-= price", "=- price"),
            ("    return", "        return"),
        ],
        trace=["price", "money"],
    )


def off_target(rng: Random) -> Snippet:
    """Each row of answers needs a list of its own."""
    target = rng.choice([10, 12, 15, 20])
    over, under = f"laps - {target}", f"{target} - laps"
    right, wrong, side, way = rng.choice([(over, under, "«over»", 1), (under, over, "«under»", -1)])
    a, b, c, d = (target + way * gap for gap in rng.sample(range(1, 8), 4))
    tables = [[[a, b], [c, d]], [[d, target, a]], [[b], [c]], [[target]]]
    return Snippet(
        f"""
def off_target(table):
    grid = []
    for row in table:
        line = []
        for laps in row:
            line.append({right})
        grid.append(line)
    return grid
""",
        runs=[f"off_target({table})" for table in tables],
        given={"target": target, "side": side},
        slips=[
            ("laps in row", "laps in table"),
            (right, wrong),
            ("append(line)", "append(row)"),
            ("    return", "        return"),
        ],
        trace=["laps", "line"],
    )


def gems_per_row(rng: Random) -> Snippet:
    gem, other = rng.sample(range(1, 6), 2)
    boards = [[[gem, gem], [other, gem]], [[gem, other, gem]], [[other], [gem]], [[other]]]
    return Snippet(
        f"""
def gems_per_row(board):
    counts = []
    for row in board:
        count = 0
        for gem in row:
            if gem == {gem}:
                count += 1
        counts.append(count)
    return counts
""",
        runs=[f"gems_per_row({board})" for board in boards],
        given={"gem": gem},
        slips=[
            ("count = 0", "count = row[0]"),
            ("+= 1", "= 1"),
            ("counts.append", "    counts.append"),
            ("    return", "        return"),
        ],
    )


def weight_above(rng: Random) -> Snippet:
    grams = rng.choice([2, 3, 4, 5, 10])
    a, b, c = rng.sample(range(6), 3)
    columns = [[a, b, -1, c], [-1, c, a], [b, b, b], [-1]]
    return Snippet(
        f"""
def weight_above(column):
    answers = [0] * len(column)
    weight = 0
    for row in range(len(column)):
        if column[row] != -1:
            answers[row] = weight
            weight += {grams}
    return answers
""",
        runs=[f"weight_above({column})" for column in columns],
        given={"grams": grams},
    )


def move_up(rng: Random) -> Snippet:
    return Snippet(
        """
def move_up(chairs):
    gaps = 0
    for chair in chairs:
        if chair == ".":
            gaps += 1
        else:
            print(chair, gaps)
""",
        runs=[f'move_up("{chairs}")' for chairs in (".A..B", "C.D", "..E", "AB")],
        slips=[("+= 1", "= 1")],
        trace=["chair", "gaps"],
    )


PROBLEMS = [
    Problem(money_left, "exam", outcome=0),
    Problem(off_target, "exam", outcome=1),
    Problem(gems_per_row, "bug", outcome=0),
    Problem(weight_above, "write", outcome=1),
    Problem(move_up, "slide", outcome=0),
]
