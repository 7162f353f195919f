from random import Random

from match3.course.questions.problems import Problem, Snippet


def window_rows(rng: Random) -> Snippet:
    """One division gives both the thing to test and the thing to keep."""
    size, side = rng.choice([4, 5, 6]), rng.choice(["left", "right"])
    window, wrong = (0, 1) if side == "left" else (size - 1, size)
    inner = [rng.randint(1, size - 2) for _ in range(3)]
    cols = [window, inner[0], window, inner[1]]
    seats = [size * row + col for row, col in zip(rng.sample(range(1, 6), 4), cols, strict=True)]
    facing = size - 1 - window
    cases = [seats, [size + facing, 3 * size + window], [window, 2 * size + window], [inner[2]]]
    return Snippet(
        f"""
def window_rows(seats):
    rows = []
    for seat in seats:
        row, col = divmod(seat, {size})
        if col == {window}:
            rows.append(row)
    return rows
""",
        runs=[f"window_rows({one})" for one in cases],
        given={"side": f"«{side}»", "size": size},
        slips=[
            ("row, col =", "col, row ="),
            (f"col == {window}", f"col == {wrong}"),
            ("append(row)", "append(seat)"),
            ("    return", "        return"),
        ],
        trace=["row", "col", "rows"],
    )


def camp_fee(rng: Random) -> Snippet:
    """Both limits belong to the range."""
    low = rng.randint(8, 13)
    high = low + rng.randint(2, 4)
    usual, special = rng.sample(range(5, 10), 2)
    edge, other_edge = rng.sample([low, high], 2)
    outside, other_outside = rng.sample([low - 1, high + 1], 2)
    ages = [edge, outside, other_edge, other_outside]
    bookings = zip(ages, rng.sample(range(3, 8), 4), strict=True)
    return Snippet(
        f"""
def camp_fee(booking):
    age, days = booking
    price = {usual}
    if {low} <= age <= {high}:
        price = {special}
    return days * price
""",
        runs=[f"camp_fee({booking})" for booking in bookings],
        given={"low": low, "high": high, "usual": usual, "special": special},
        slips=[
            ("age, days =", "days, age ="),
            rng.choice([("<= age", "< age"), ("age <=", "age <")]),
            (f"price = {special}", f"price == {special}"),
            ("days * price", "age * price"),
        ],
    )


def cell_along(rng: Random) -> Snippet:
    """Unpacking goes by position, whatever the names say."""
    steps = rng.randint(2, 4)
    side, sign, wrong = rng.choice([("left", "-", "+"), ("right", "+", "-")])
    col = rng.randint(4, 6)
    cells = [(rng.randrange(4), col), (col, col), (0, 7), (7, 4)]
    return Snippet(
        f"""
def cell_along(cell):
    row, col = cell
    moved = col {sign} {steps}
    return (row, moved)
""",
        runs=[f"cell_along({cell})" for cell in cells],
        given={"side": f"«{side}»", "steps": steps},
        slips=[
            ("row, col =", "col, row ="),
            (f"col {sign}", rng.choice([f"col {wrong}", f"row {sign}"])),
            ("(row, moved)", "(moved, row)"),
        ],
    )


def is_inner(rng: Random) -> Snippet:
    rows, cols = rng.sample(range(4, 8), 2)
    numbers = [2 * cols + rng.randint(1, cols - 2), 2 * cols - 1, 1, cols, (rows - 1) * cols + 1]
    return Snippet(
        f"""
def is_inner(number):
    row, col = divmod(number, {cols})
    return 0 < row < {rows - 1} and 0 < col < {cols - 1}
""",
        runs=[f"is_inner({number})" for number in numbers],
        given={"rows": rows, "cols": cols},
    )


def in_weeks(rng: Random) -> Snippet:
    """The whole part comes first, and the remainder second."""
    return Snippet(
        """
def in_weeks(total):
    weeks, days = divmod(total, 7)
    return f"{weeks} «weeks», {days} «days»"
""",
        runs=["in_weeks(17)", "in_weeks(28)", "in_weeks(5)", "in_weeks(16)"],
        slips=[("weeks, days =", "days, weeks =")],
    )


PROBLEMS = [
    Problem(window_rows, "exam", outcome=1),
    Problem(camp_fee, "exam", outcome=2),
    Problem(cell_along, "bug", outcome=2),
    Problem(is_inner, "write", outcome=1),
    Problem(in_weeks, "slide", outcome=1),
]
