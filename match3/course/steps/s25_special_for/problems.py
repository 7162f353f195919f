from random import Random

from match3.course.questions.problems import Problem, Snippet


def bonus_marks(rng: Random) -> Snippet:
    """One comprehension changes every item, and the next sifts them."""
    bonus, limit = rng.randint(2, 4), rng.choice([10, 12, 14, 15])
    test = rng.choice([">=", "<"])
    edge = limit - bonus
    low, lower = (edge - gap for gap in rng.sample(range(1, 5), 2))
    high = limit + rng.randint(0, 1)
    cases = [rng.sample([edge, low, high, lower], 4), [high, lower, edge + 1], [edge - 1, edge], [high], []]
    return Snippet(
        f"""
def bonus_marks(marks):
    raised = [mark + {bonus} for mark in marks]
    chosen = [mark for mark in raised if mark {test} {limit}]
    return chosen
""",
        runs=[f"bonus_marks({marks})" for marks in cases],
        given={"bonus": bonus, "limit": limit, "which": "«reach»" if test == ">=" else "«miss»"},
        slips=[("[mark +", "[marks +"), ("in raised", "in marks"), ("return chosen", "return raised")],
    )


def raffle_prize(rng: Random) -> Snippet:
    """A number that fits two rules must be asked about first."""
    a, b = rng.sample([3, 4, 5], 2)
    small, middle = rng.sample([5, 10, 15, 20], 2)
    top = rng.choice([40, 50, 60, 70, 80, 100])
    tickets = [a * b * rng.randint(1, 2), b * 7, a * 7, a * b + 1]
    return Snippet(
        f"""
def raffle_prize(ticket):
    if ticket % {a} == 0 and ticket % {b} == 0:
        return {top}
    if ticket % {a} == 0:
        return {small}
    if ticket % {b} == 0:
        return {middle}
    return 0
""",
        runs=[f"raffle_prize({ticket})" for ticket in tickets],
        given={"a": a, "b": b, "for_a": small, "for_b": middle, "for_both": top},
        slips=[
            (" and ", " or "),
            (f"if ticket % {a} == 0:", f"if ticket // {a} == 0:"),
            (f"if ticket % {b} == 0:", f"if ticket % {b} != 0:"),
        ],
    )


def size_word(rng: Random) -> Snippet:
    """A big count fits both rules."""
    medium = rng.randint(3, 5)
    big = medium + rng.randint(2, 4)
    return Snippet(
        f"""
def size_word(count):
    if count >= {big}:
        return "«big»"
    if count >= {medium}:
        return "«medium»"
    return "«small»"
""",
        runs=[f"size_word({count})" for count in (big + 1, medium + 1, medium - 1, big)],
        given={"big": big, "medium": medium},
    )


def edge_cells(rng: Random) -> Snippet:
    sides = {"top": ("min", "row"), "bottom": ("max", "row"), "left": ("min", "col"), "right": ("max", "col")}
    side = rng.choice(list(sides))
    pick, line = sides[side]
    shapes = [[(1, 2), (1, 3), (2, 2), (2, 3)], [(0, 4), (1, 4), (1, 5)], [(3, 0), (3, 1), (3, 2)], [(2, 5)]]
    return Snippet(
        f"""
def edge_cells(cells):
    edge = {pick}([{line} for row, col in cells])
    return [(row, col) for row, col in cells if {line} == edge]
""",
        runs=[f"edge_cells({cells})" for cells in shapes],
        given={"side": f"«{side}»"},
    )


def repeats_in(rng: Random) -> Snippet:
    """Measure first, then ask about the biggest prize."""
    return Snippet(
        """
def repeats_in(word):
    counts = [word.count(x) for x in word]
    if max(counts) >= 3:
        return "«triple»"
    if max(counts) >= 2:
        return "«double»"
    return "«single»"
""",
        runs=[f'repeats_in("«{word}»")' for word in ("two_alike", "three_alike", "none_alike", "short")],
        slips=[("max(counts) >= 3", "len(counts) >= 3")],
    )


PROBLEMS = [
    Problem(bonus_marks, "exam", outcome=0),
    Problem(raffle_prize, "exam", outcome=2),
    Problem(size_word, "order", outcome=2),
    Problem(edge_cells, "write", outcome=0),
    Problem(repeats_in, "slide", outcome=1),
]
