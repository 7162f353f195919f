from random import Random

from match3.course.questions.problems import Problem, Snippet


def sale_price(rng: Random) -> Snippet:
    """The result of one function goes into the next, and their order matters."""
    coupon = rng.choice([4, 6, 8, 10, 12])
    first, second = rng.sample(["halve", "coupon"], 2)
    prices = [rng.randrange(40, 100, 10), rng.randrange(31, 50, 2), 100, 28]
    return Snippet(
        f"""
def halve(price):
    return price // 2
def coupon(price):
    return price - {coupon}
def sale_price(price):
    price = {first}(price)
    return {second}(price)
""",
        runs=[f"sale_price({price})" for price in prices],
        given={"coupon": coupon, "first": first, "second": second},
        slips=[
            ("// 2", "% 2"),
            ("return price -", "price = price -"),
            (f"price = {first}", first),
            (f"return {second}", f"return {first}"),
        ],
    )


def level_off(rng: Random) -> Snippet:
    """The list changes in place, and what is returned is something else."""
    limit = rng.choice([40, 45, 50, 60, 70])
    sign, side, way = rng.choice([(">", "«above»", 1), ("<", "«below»", -1)])
    a, b = (limit + way * gap for gap in rng.sample([5, 10, 15, 20], 2))
    fine = limit - way * rng.choice([5, 10, 20])
    cases = [rng.sample([a, b, fine, limit], 4), [b, fine], [fine, a], [fine]]
    return Snippet(
        f"""
def level_off(marks):
    changed = 0
    for i in range(len(marks)):
        if marks[i] {sign} {limit}:
            marks[i] = {limit}
            changed += 1
    return changed
""",
        runs=[f"marks = {marks}\nprint(level_off(marks), marks)" for marks in cases],
        given={"limit": limit, "side": side},
        slips=[
            ("range(len", "range(1, len"),
            (f"] {sign}", f"] {sign}="),
            ("marks[i] = ", "mark = "),
            ("    changed += 1", "changed += 1"),
        ],
        trace=["i", "marks[i]", "changed"],
    )


def painted(rng: Random) -> Snippet:
    """A function that works in place gives back nothing to store."""
    gem, *others = rng.sample(range(6), 5)
    place = rng.randrange(3)
    name = rng.choice(["copy", "new", "twin", "result"])
    return Snippet(
        f"""
def paint(row):
    row[{place}] = {gem}

def painted(row):
    {name} = list(row)
    paint({name})
    return {name}
""",
        runs=[f"painted({row})" for row in (others[:3], others[1:], others, [gem] * 3)],
        given={"gem": gem, "place": place},
        slips=[
            (f"paint({name})", f"{name} = paint({name})"),
            (f"row[{place}] =", "gem ="),
            (f"paint({name})", "paint(row)"),
        ],
    )


def copy_left(rng: Random) -> Snippet:
    gem, a, b = rng.sample(range(6), 3)
    boards = [[[a, -1], [-1, b]], [[b, -1, -1]], [[-1, -1]], [[a], [b]]]
    return Snippet(
        f"""
def copy_left(board):
    for row in board:
        if row[0] == -1:
            row[0] = {gem}
        for col in range(1, len(row)):
            if row[col] == -1:
                row[col] = row[col - 1]
""",
        runs=[f"board = {board}\ncopy_left(board)\nboard" for board in boards],
        given={"gem": gem},
    )


def fill_from(rng: Random) -> Snippet:
    cases = [([-1, 4, -1], [5, 2]), ([3, 0], [1]), ([-1, -1], [0, 3]), ([2, -1], [4])]
    return Snippet(
        """
def fill_from(row, drawn):
    used = 0
    for col in range(len(row)):
        if row[col] == -1:
            row[col] = drawn[used]
            used += 1
""",
        runs=[f"row = {row}\nfill_from(row, {drawn})\nrow" for row, drawn in cases],
        slips=[("row[col] = drawn", "gem = drawn")],
        trace=["col", "row", "used"],
    )


PROBLEMS = [
    Problem(sale_price, "exam", outcome=0),
    Problem(level_off, "exam", outcome=1),
    Problem(painted, "bug", outcome=1),
    Problem(copy_left, "write", outcome=1),
    Problem(fill_from, "slide", outcome=1),
]
