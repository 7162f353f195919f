from random import Random

from match3.course.questions.problems import Problem, Snippet


def cold_spell(rng: Random) -> Snippet:
    """A walk that must stop at the end of the list."""
    limit = rng.choice([3, 5, 6, 8, 10])
    cold = [rng.randint(-2, limit - 1) for _ in range(5)]
    start = rng.randint(1, 4)
    warm = [limit + rng.randint(1, 5) for _ in range(start)]
    cases = [([*warm, *cold[:3], limit], start), (cold[2:], 0), ([limit + 2, cold[0]], 0), (cold, 4)]
    return Snippet(
        f"""
def cold_spell(temps, start):
    day = start
    while day < len(temps) and temps[day] < {limit}:
        day = day + 1
    return day
""",
        runs=[f"cold_spell({temps}, {start})" for temps, start in cases],
        given={"limit": limit},
        slips=[
            ("day < len", "day <= len"),
            (f"] < {limit}", f"] <= {limit}"),
            ("day = start", "day = 0"),
            ("day + 1", "day + 2"),
        ],
        trace=["day", "temps[day - 1]"],
    )


def remainders(rng: Random) -> Snippet:
    """A set keeps each value once."""
    size = rng.choice([3, 4, 5, 6, 7])
    first, second, third = rng.sample(range(size), 3)
    numbers = [size * rng.randint(1, 4) + rest for rest in (first, second, first, third)]
    return Snippet(
        f"""
def remainders(numbers):
    found = set()
    for number in numbers:
        found.add(number % {size})
    return found
""",
        runs=[f"remainders({one})" for one in (numbers, [size, 3 * size], [size + 1], [])],
        given={"size": size},
        slips=[("number %", "number //"), ("= set()", "= []"), ("    return", "        return")],
        trace=["number", "found"],
    )


def run_length(rng: Random) -> Snippet:
    gem, other = rng.sample(range(6), 2)
    place = rng.choice(["c", "col", "end", "at"])
    rows = [[gem, gem, other], [gem] * 3, [other, gem, gem], [gem, gem, gem, other, gem]]
    return Snippet(
        f"""
def run_length(row):
    {place} = 0
    while {place} < len(row) and row[{place}] == row[0]:
        {place} = {place} + 1
    return {place}
""",
        runs=[f"run_length({row})" for row in rows],
        slips=[("< len", "<= len"), ("row[0]", "row[1]"), ("+ 1", "+ 2"), (" and ", " or ")],
    )


def cells_of(rng: Random) -> Snippet:
    gem = rng.randrange(1, 6)
    boards = [[[gem, 0], [0, gem]], [[0, gem, gem]], [[0], [gem]], [[0, 0]]]
    return Snippet(
        f"""
def cells_of(board):
    cells = set()
    for row in range(len(board)):
        for col in range(len(board[0])):
            if board[row][col] == {gem}:
                cells.add((row, col))
    return cells
""",
        runs=[f"cells_of({board})" for board in boards],
        given={"gem": gem},
    )


def to_edge(rng: Random) -> Snippet:
    """One loop serves every direction."""
    return Snippet(
        """
def to_edge(r, c, dr, dc):
    cells = set()
    while r < 3 and c < 3:
        cells.add((r, c))
        r, c = r + dr, c + dc
    return len(cells)
""",
        runs=["to_edge(1, 0, 0, 1)", "to_edge(1, 2, 1, 0)", "to_edge(0, 0, 1, 1)", "to_edge(2, 2, 0, 1)"],
        slips=[(" and ", " or ")],
        trace=["r", "c", "len(cells)"],
    )


PROBLEMS = [
    Problem(cold_spell, "exam", outcome=0),
    Problem(remainders, "exam", outcome=2),
    Problem(run_length, "bug", outcome=0),
    Problem(cells_of, "write", outcome=2),
    Problem(to_edge, "slide", outcome=1),
]
