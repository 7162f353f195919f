from random import Random

from match3.course.questions.problems import Problem, Snippet


def class_names(rng: Random) -> Snippet:
    """Which loop is the outer one decides the order."""
    low, by_year = rng.randint(1, 11), rng.choice([True, False])
    loops = [f"for year in range({low}, {low + 2}):", "for letter in letters:"]
    outer, inner = loops if by_year else loops[::-1]
    return Snippet(
        f"""
def class_names(letters):
    names = []
    {outer}
        {inner}
            names.append(str(year) + letter)
    return names
""",
        runs=[f'class_names("{letters}")' for letters in ("ABC", "DE", "A", "BA")],
        given={"low": low, "high": low + 1, "order": "«by_year»" if by_year else "«by_letter»"},
        slips=[
            (f", {low + 2})", f", {low + 1})"),
            ("+ letter)", "+ letters)"),
            ("names = []", 'names = ""'),
            ("    return", "        return"),
        ],
        trace=["year", "letter", "names[-1]"],
    )


def draw_counts(rng: Random) -> Snippet:
    """`randrange(size)` gives `size` different numbers, from 0."""
    size = rng.randint(3, 6)
    top, middle = size - 1, rng.randint(1, size - 2)
    twice, once = rng.sample([0, middle, top], 2)
    cases = [[twice, once, twice, rng.randrange(size)], [top, 0, top], [middle], []]
    return Snippet(
        f"""
def draw_counts(draws):
    counts = [0] * {size}
    for number in draws:
        counts[number] = counts[number] + 1
    return counts
""",
        runs=[f"draw_counts({draws})" for draws in cases],
        given={"size": size, "top": top},
        slips=[
            (f"* {size}", f"* {size + 1}"),
            ("in draws", "in range(len(draws))"),
            ("= counts[number] + 1", "= number + 1"),
            ("    return", "        return"),
        ],
        trace=["number", "counts"],
    )


def number_columns(rng: Random) -> Snippet:
    """The two loops must not be mixed up on a board that is not square."""
    first = rng.randint(1, 5)
    boards = [[[0] * cols] * rows for rows, cols in ((2, 3), (2, 2), (1, 3), (1, 1))]
    return Snippet(
        f"""
def number_columns(board):
    for row in range(len(board)):
        for col in range(len(board[0])):
            board[row][col] = col + {first}
    return board
""",
        runs=[f"number_columns({board})" for board in boards],
        given={"first": first},
        slips=[
            ("len(board[0])", "len(board)"),
            ("row in range(len(board))", "row in range(len(board[0]))"),
            ("[row][col]", "[col][row]"),
            ("= col", "= row"),
        ],
    )


def high_gems(rng: Random) -> Snippet:
    limit = rng.randint(2, 6)
    low, high = rng.randrange(limit), rng.randint(limit + 1, 7)
    boards = [[[low, high], [limit, 0]], [[limit, low, 7]], [[7], [limit]], [[low]]]
    return Snippet(
        f"""
def high_gems(board):
    found = []
    for row in board:
        for gem in row:
            if gem >= {limit}:
                found.append(gem)
    return found
""",
        runs=[f"high_gems({board})" for board in boards],
        given={"limit": limit},
    )


def visit_all(rng: Random) -> Snippet:
    """The inner loop runs through on every turn of the outer one."""
    return Snippet(
        """
def visit_all(rows, cols):
    for row in range(rows):
        for col in range(cols):
            cell = f"{row}-{col}"
            print(cell, end=" ")
""",
        runs=["visit_all(2, 3)", "visit_all(3, 1)", "visit_all(1, 2)", "visit_all(2, 2)"],
        slips=[("    print", "print")],
        trace=["row", "col", "cell"],
    )


PROBLEMS = [
    Problem(class_names, "exam", outcome=0),
    Problem(draw_counts, "exam", outcome=1),
    Problem(number_columns, "bug", outcome=0),
    Problem(high_gems, "write", outcome=0),
    Problem(visit_all, "slide", outcome=0),
]
