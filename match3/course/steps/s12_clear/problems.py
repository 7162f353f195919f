from random import Random

from match3.course.questions.problems import Problem, Snippet


def prize_points(rng: Random) -> Snippet:
    """The loop is over a list, since a table of turns needs a fixed order."""
    pairs = rng.sample([(1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4)], 3)
    a, b, miss = (pair if rng.randrange(2) else (pair[1], pair[0]) for pair in pairs)
    part, times = rng.choice(["row", "col"]), rng.choice([2, 3, 5, 10])
    cases = [[a, miss, b, (a[1], a[0])], [miss, b], [a, a], [miss]]
    return Snippet(
        f"""
def prize_points(throws):
    prizes = {{{a}, {b}}}
    score = 0
    for row, col in throws:
        if (row, col) in prizes:
            score = score + {part} * {times}
    return score
""",
        runs=[f"prize_points({one})" for one in cases],
        given={"part": f"«{part}»", "a": a, "b": b, "times": times},
        slips=[
            ("for row, col", "for col, row"),
            ("in prizes", "in throws"),
            ("score = score +", "score ="),
            ("    return", "        return"),
        ],
        trace=["row", "col", "score"],
    )


def level_prices(rng: Random) -> Snippet:
    """Only writing by index changes the list."""
    limit = rng.choice([15, 20, 25, 30, 40])
    side, sign, away = rng.choice([("below", "<", -1), ("above", ">", 1)])
    a, b = (limit + away * gap for gap in rng.sample(range(1, 10), 2))
    kept = limit - away * rng.randint(1, 9)
    cases = [[a, *rng.sample([b, limit, kept], 3)], [kept, b, kept], [b, a], [kept]]
    return Snippet(
        f"""
def level_prices(prices):
    changed = 0
    for i in range(len(prices)):
        if prices[i] {sign} {limit}:
            prices[i] = {limit}
            changed = changed + 1
    return changed
""",
        runs=[f"prices = {one}\nprint(level_prices(prices), prices)" for one in cases],
        given={"side": f"«{side}»", "limit": limit},
        slips=[
            (f"prices[i] = {limit}", f"i = {limit}"),
            ("range(len(prices))", "prices"),
            (f"{sign} {limit}", f"{sign}= {limit}"),
            ("changed + 1", "1"),
        ],
        trace=["i", "prices", "changed"],
    )


def paint_ends(rng: Random) -> Snippet:
    """The loop's variable says where to write; it is not the place itself."""
    gem = rng.randint(4, 7)
    a, b, c = rng.sample(range(1, 4), 3)
    return Snippet(
        f"""
def paint_ends(gems):
    ends = {{0, len(gems) - 1}}
    for col in ends:
        gems[col] = {gem}
""",
        runs=[f"row = {row}\npaint_ends(row)\nrow" for row in ([a, b, c, a], [b, a, c], [c, b], [a])],
        given={"gem": gem},
        slips=[("gems[col] =", "col ="), ("len(gems) - 1", "len(gems)"), ("in ends", "in range(len(ends))")],
    )


def recolour(rng: Random) -> Snippet:
    old, new, other = rng.sample(range(8), 3)
    cases = [
        ([[old, other], [old, old]], "{(0, 1), (1, 0)}"),
        ([[old, old, old]], "{(0, 0), (0, 2)}"),
        ([[other], [old]], "{(0, 0)}"),
        ([[old]], "set()"),
    ]
    return Snippet(
        f"""
def recolour(board, cells):
    for row, col in cells:
        if board[row][col] == {old}:
            board[row][col] = {new}
""",
        runs=[f"b = {board}\nrecolour(b, {cells})\nb" for board, cells in cases],
        given={"old": old, "new": new},
    )


def tally_cells(rng: Random) -> Snippet:
    """A cell says where to write."""
    cases = [[(0, 1), (1, 0), (0, 1)], [(1, 1)], [(0, 0), (0, 0)], []]
    return Snippet(
        """
def tally_cells(cells):
    grid = [[0, 0], [0, 0]]
    for row, col in cells:
        count = grid[row][col]
        grid[row][col] = count + 1
    return grid
""",
        runs=[f"tally_cells({one})" for one in cases],
        slips=[("grid[row][col] = count", "count = count")],
        trace=["row", "col", "grid"],
    )


PROBLEMS = [
    Problem(prize_points, "exam", outcome=0),
    Problem(level_prices, "exam", outcome=1),
    Problem(paint_ends, "bug", outcome=1),
    Problem(recolour, "write", outcome=0),
    Problem(tally_cells, "slide", outcome=1),
]
