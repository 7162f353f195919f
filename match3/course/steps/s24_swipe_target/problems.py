from random import Random

from match3.course.questions.problems import Problem, Snippet


def agreed_mark(rng: Random) -> Snippet:
    """Three rules meet at two boundaries, and the runs sit on both sides of each."""
    near, far = rng.choice([4, 6]), rng.choice([8, 10, 12])
    pick = rng.choice(["max", "min"])
    a, b, c, d = rng.sample(range(40, 81, 5), 4)
    close = (b, b + near - 1) if pick == "max" else (b + near - 1, b)
    cases = [(a + far, a), close, (c, c + far + 1), (d + near, d), close[::-1]]
    return Snippet(
        f"""
def agreed_mark(first, second):
    gap = abs(first - second)
    if gap > {far}:
        return None
    if gap >= {near}:
        return (first + second) // 2
    return {pick}(first, second)
""",
        runs=[f"agreed_mark{marks}" for marks in cases],
        given={"near": near, "far": far, "which": f"«{pick}»"},
        slips=[
            ("abs(first - second)", "first - second"),
            (f"> {far}", f">= {far}"),
            (f">= {near}", f"> {near}"),
            ("(first + second)", "first + second"),
        ],
    )


def drag_between(rng: Random) -> Snippet:
    """A cell names its row first, a screen its x."""
    width, height = rng.sample([10, 20, 30, 40, 50], 2)
    row, col = rng.sample([3, 4, 5], 2)
    down, right = rng.sample([1, 2, 3], 2)
    cases = [
        ((row, col), (row - down, col + right)),
        ((col, row), (col + right, row - down)),
        ((1, 2), (1, 3 + right)),
        ((2, 2), (2 + down, 2)),
    ]
    return Snippet(
        f"""
def drag_between(start, end):
    row1, col1 = start
    row2, col2 = end
    dx = (col2 - col1) * {width}
    dy = (row2 - row1) * {height}
    return (dx, dy)
""",
        runs=[f"drag_between{cells}" for cells in cases],
        given={"width": width, "height": height},
        slips=[
            ("row1, col1", "col1, row1"),
            ("col2 - col1", "col1 - col2"),
            ("(row2 - row1)", "row2 - row1"),
            ("(dx, dy)", "(dy, dx)"),
        ],
    )


def stars_won(rng: Random) -> Snippet:
    """Only a boundary case shows the slip."""
    one, two = rng.choice([500, 800, 1000, 1200]), rng.choice([1500, 2000, 2500, 3000])
    return Snippet(
        f"""
def stars_won(score):
    if score >= {two}:
        return 2
    if score >= {one}:
        return 1
    return 0
""",
        runs=[f"stars_won({score})" for score in (one - 1, one, two - 1, two)],
        given={"one": one, "two": two},
        slips=[(f">= {one}:", f"> {one}:"), (f">= {two}:", f"> {two}:")],
    )


def page_after(rng: Random) -> Snippet:
    least, page = rng.choice([25, 30, 35, 40, 50, 60]), rng.randint(4, 9)
    cases = [(page, -least, 10), (page, 70, -80), (page, 70, -70), (1, 90, 0), (page, least - 1, 0)]
    return Snippet(
        f"""
def page_after(page, dx, dy):
    if abs(dx) < {least} or abs(dy) > abs(dx):
        return page
    if dx < 0:
        return page + 1
    return max(page - 1, 1)
""",
        runs=[f"page_after{case}" for case in cases],
        given={"least": least},
    )


def scroll_way(rng: Random) -> Snippet:
    """First the length, then the sign."""
    return Snippet(
        """
def scroll_way(dy):
    if abs(dy) < 10:
        return "«stay»"
    if dy > 0:
        return "«down»"
    return "«up»"
""",
        runs=[f"scroll_way({dy})" for dy in (-40, 10, -9, 25)],
        slips=[("abs(dy)", "dy")],
    )


PROBLEMS = [
    Problem(agreed_mark, "exam", outcome=1),
    Problem(drag_between, "exam", outcome=2),
    Problem(stars_won, "bug", outcome=1),
    Problem(page_after, "write", outcome=0),
    Problem(scroll_way, "slide", outcome=0),
]
