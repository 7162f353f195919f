from random import Random

from match3.course.questions.problems import Problem, Snippet


def lunches(rng: Random) -> Snippet:
    """Every item of one list with every item of another."""
    limit = rng.randint(9, 16)
    sign, bound = rng.choice([("<=", "«most»"), (">=", "«least»")])
    small, large = sorted(rng.sample(range(1, 5), 2))
    # One pair costs just the limit, and one falls on the wrong side of it.
    foods = [limit - small, limit - large - 1] if sign == "<=" else [limit - large, limit - small + 1]
    cases = [
        (foods, [small, large]),
        ([limit - 2], [1, 4, 2]),
        ([limit - 3, limit - 1, limit - 2], [2]),
        ([limit], []),
    ]
    return Snippet(
        f"""
def lunches(foods, drinks):
    found = []
    for food in foods:
        for drink in drinks:
            if food + drink {sign} {limit}:
                found.append((food, drink))
    return found
""",
        runs=[f"lunches({foods}, {drinks})" for foods, drinks in cases],
        given={"limit": limit, "bound": bound},
        slips=[
            (sign, sign[0]),
            ("in drinks", "in foods"),
            ("(food, drink)", "(foods, drink)"),
            ("    return", "        return"),
        ],
        trace=["food", "drink", "len(found)"],
    )


def rook_steps(rng: Random) -> Snippet:
    """A move is unpacked into cells, and a cell into its row and column."""
    way, more, less = rng.choice(
        [
            ("down", "row2", "row1"),
            ("up", "row1", "row2"),
            ("right", "col2", "col1"),
            ("left", "col1", "col2"),
        ]
    )

    def move(steps: int) -> tuple[tuple[int, int], ...]:
        """So many squares in the counted direction; backwards if negative."""
        line, low = rng.randrange(8), rng.randrange(8 - abs(steps))
        ends = [low, low + abs(steps)][:: 1 if (steps > 0) == (way in ("down", "right")) else -1]
        return tuple((end, line) if way in ("down", "up") else (line, end) for end in ends)

    first, second = rng.sample(range(1, 7), 2)
    cases = [[first, -rng.randint(1, 4), second], [-2, rng.randint(2, 5)], [7], [1, 2], [-3]]
    return Snippet(
        f"""
def rook_steps(moves):
    total = 0
    for start, end in moves:
        row1, col1 = start
        row2, col2 = end
        if {more} > {less}:
            total += {more} - {less}
    return total
""",
        runs=[f"rook_steps({[move(steps) for steps in case]})" for case in cases],
        given={"way": f"«{way}»"},
        slips=[
            ("start, end", "end, start"),
            ("row2, col2", "col2, row2"),
            ("total +=", "total ="),
            ("    return", "        return"),
        ],
        trace=["start", "end", "total"],
    )


def fitting_gems(rng: Random) -> Snippet:
    """The search finds the right gem, but leaves a trace."""
    place = rng.randrange(3)
    gem, odd, third = rng.sample(range(5), 3)
    rows = [[gem, gem], [gem, third], [third, third], [third, gem]]
    return Snippet(
        f"""
def fitting_gems(row):
    good = []
    for gem in range(6):
        kept = row[{place}]
        row[{place}] = gem
        if row[0] == row[1] == row[2]:
            good.append(gem)
        row[{place}] = kept
    return good
""",
        runs=[f"row = {[*row[:place], odd, *row[place:]]}\nprint(fitting_gems(row))\nrow" for row in rows],
        given={"place": place},
        slips=[("] = kept", "] = gem"), (f"kept = row[{place}]", "kept = gem")],
    )


def twin_cells(rng: Random) -> Snippet:
    gem = rng.randrange(1, 6)
    boards = [[[gem, gem, 0], [0, gem, gem]], [[gem, 0], [gem, 0]], [[gem, gem, gem]], [[0, 0, gem]]]
    return Snippet(
        f"""
def twin_cells(board):
    pairs = []
    for r in range(len(board)):
        for c in range(len(board[0]) - 1):
            if board[r][c] == {gem} and board[r][c + 1] == {gem}:
                pairs.append(((r, c), (r, c + 1)))
    return pairs
""",
        runs=[f"twin_cells({board})" for board in boards],
        given={"gem": gem},
    )


def try_packing(rng: Random) -> Snippet:
    """Every try starts from the same bag."""
    cases = [([5], [1, 3, 2]), ([2, 4], [3]), ([], [4, 1]), ([1], [2, 2])]
    return Snippet(
        """
def try_packing(bag, items):
    for item in items:
        bag.append(item)
        weight = sum(bag)
        print(weight)
        bag.pop()
""",
        runs=[f"try_packing({bag}, {items})" for bag, items in cases],
        slips=[("    bag.pop()", "bag.pop()")],
        trace=["item", "weight", "bag"],
    )


PROBLEMS = [
    Problem(lunches, "exam", outcome=0),
    Problem(rook_steps, "exam", outcome=1),
    Problem(fitting_gems, "bug", outcome=2),
    Problem(twin_cells, "write", outcome=0),
    Problem(try_packing, "slide", outcome=2),
]
