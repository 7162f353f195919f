from random import Random

from match3.course.questions.problems import Problem, Snippet


def latest_mark(rng: Random) -> Snippet:
    """A search from the end, which must reach index 0."""
    limit = rng.choice([45, 50, 60, 70])
    sign, side, way = rng.choice([(">", "«above»", 1), ("<", "«below»", -1)])
    hits = [limit + way * gap for gap in rng.sample([5, 10, 15, 20, 25], 3)]
    misses = [limit - way * gap for gap in rng.sample([5, 10, 15, 20, 25], 3)]
    before = [hits[1], misses[2], hits[2]][: rng.randint(0, 3)]
    cases = [
        [*before, hits[0], misses[0], limit, misses[1]],
        [hits[1], hits[2], misses[0]],
        [hits[0], misses[1]],
        misses[:2],
    ]
    return Snippet(
        f"""
def latest_mark(marks):
    for i in range(len(marks) - 1, -1, -1):
        if marks[i] {sign} {limit}:
            return i
    return -1
""",
        runs=[f"latest_mark({marks})" for marks in cases],
        given={"limit": limit, "side": side},
        slips=[
            (", -1, -1", ", 0, -1"),
            (f"] {sign}", f"] {sign}="),
            ("return i", "return marks[i]"),
            ("    return -1", "        return -1"),
        ],
        trace=["i", "marks[i]"],
    )


def keep_sizes(rng: Random) -> Snippet:
    """One pointer reads, and a slower one writes."""
    limit = rng.randint(4, 6)
    sign, side, way = rng.choice([(">", "«above»", 1), ("<", "«below»", -1)])
    a, b, c = (limit + way * gap for gap in rng.sample([1, 2, 3], 3))
    out = limit - way * rng.randint(1, 3)
    mixed = rng.choice([[out, a, limit, b, c], [a, out, b, limit, c], [limit, a, b, out, c]])
    return Snippet(
        f"""
def keep_sizes(sizes):
    free = 0
    for i in range(len(sizes)):
        if sizes[i] {sign} {limit}:
            sizes[free] = sizes[i]
            free += 1
    return sizes[:free]
""",
        runs=[f"keep_sizes({sizes})" for sizes in (mixed, [out, c, a], [b, a], [out])],
        given={"limit": limit, "side": side},
        slips=[
            ("free = 0", "free = 1"),
            ("sizes[free] = sizes[i]", "sizes[i] = sizes[free]"),
            ("    free += 1", "free += 1"),
            ("[:free]", "[free:]"),
        ],
        trace=["i", "free", "sizes"],
    )


def right_to_left(rng: Random) -> Snippet:
    place = rng.choice(["i", "c", "col", "at"])
    return Snippet(
        f"""
def right_to_left(row):
    gems = []
    for {place} in range(len(row) - 1, -1, -1):
        gems.append(row[{place}])
    return gems
""",
        runs=[f"right_to_left({rng.sample(range(6), length)})" for length in (3, 2, 4, 1)],
        slips=[(", -1, -1", ", 0, -1"), ("len(row) - 1", "len(row)"), (", -1, -1", ", -1")],
    )


def push_down(rng: Random) -> Snippet:
    """Going from the top would copy one gem all the way down."""
    gem, *others = rng.sample(range(6), 5)
    columns = [others, others[:0:-1], others[:2], others[:1]]
    return Snippet(
        f"""
def push_down(column):
    for row in range(len(column) - 1, 0, -1):
        column[row] = column[row - 1]
    column[0] = {gem}
""",
        runs=[f"column = {column}\npush_down(column)\ncolumn" for column in columns],
        given={"gem": gem},
    )


def landings(rng: Random) -> Snippet:
    return Snippet(
        """
def landings(line):
    free = len(line) - 1
    for i in range(len(line) - 1, -1, -1):
        if line[i] != ".":
            print(line[i], free)
            free -= 1
""",
        runs=[f'landings("{line}")' for line in ("A.B.", ".C.", "AB.", "..D")],
        slips=[(", -1, -1", ", 0, -1")],
        trace=["i", "line[i]", "free"],
    )


PROBLEMS = [
    Problem(latest_mark, "exam", outcome=0),
    Problem(keep_sizes, "exam", outcome=1),
    Problem(right_to_left, "bug", outcome=0),
    Problem(push_down, "write", outcome=0),
    Problem(landings, "slide", outcome=1),
]
