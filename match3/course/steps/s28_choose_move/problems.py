from random import Random

from match3.course.questions.problems import Problem, Snippet


def bar_heights(rng: Random) -> Snippet:
    """The counting behind a histogram. One value lies on the edge between two bars."""
    width = rng.choice([4, 5, 10, 20])
    tall, edge = rng.randrange(3), rng.randint(1, 2)
    bars = [tall, tall, rng.randrange(3), rng.randrange(3)]
    pages = [edge * width, *(bar * width + rng.randrange(1, width) for bar in bars)]
    cases = [rng.sample(pages, 5), [width - 1, 3 * width - 1, 2 * width], [width + 1], [0, 1]]
    return Snippet(
        f"""
def bar_heights(pages):
    counts = [0, 0, 0]
    for number in pages:
        bar = number // {width}
        counts[bar] += 1
    return counts
""",
        runs=[f"bar_heights({case})" for case in cases],
        given={f"bar{bar + 1}": f"{bar * width}–{(bar + 1) * width - 1}" for bar in range(3)},
        slips=[("[0, 0, 0]", "[]"), ("//", "%"), ("+= 1", "= 1"), ("    return", "        return")],
        trace=["number", "bar", "counts"],
    )


def clear_lead(rng: Random) -> Snippet:
    """Two intervals that are apart, that just touch, and that are apart the other way round."""
    margin = rng.randint(2, 4)
    better, which = rng.choice([("max", "«higher»"), ("min", "«lower»")])
    low = rng.randint(5, 14)
    high = low + 2 * margin
    cases = [
        ([low - 2, low + 2], [high, high + 1, high + 5]),
        ([high - 1, high + 1], [low - 3, low + 3]),
        ([high + 2, high + 6], [low, low + 2]),
        ([low], [high + 1, high + 3]),
        ([high + 1, high + 3], [low]),
    ]
    return Snippet(
        f"""
def clear_lead(a, b):
    mean_a = sum(a) / len(a)
    mean_b = sum(b) / len(b)
    if abs(mean_a - mean_b) <= 2 * {margin}:
        return None
    return {better}(mean_a, mean_b)
""",
        runs=[f"clear_lead({a}, {b})" for a, b in cases],
        given={"margin": margin, "which": which},
        slips=[
            ("sum(a) / len(a)", "sum(a) / len(b)"),
            ("sum(b)", "sum(a)"),
            ("<= 2 * ", "<= "),
            (better, "min" if better == "max" else "max"),
        ],
    )


def card_bot(rng: Random) -> Snippet:
    """A bot with a rule in place of chance. It too may have nothing to choose from."""
    gap, table = rng.randint(2, 4), rng.randint(7, 9)
    way, test, pick, side, which = rng.choice(
        [(1, ">= table +", "min", "«higher»", "«lowest»"), (-1, "<= table -", "max", "«lower»", "«highest»")]
    )
    hands = [[gap + 2, -2, gap, 1], [gap - 1, -3], [gap + 1], []]
    return Snippet(
        f"""
def card_bot(hand, table):
    allowed = []
    for card in hand:
        if card {test} {gap}:
            allowed.append(card)
    if len(allowed) == 0:
        return None
    return {pick}(allowed)
""",
        runs=[f"card_bot({[table + way * card for card in hand]}, {table})" for hand in hands],
        given={"gap": gap, "side": side, "which": which},
    )


def pick_move(rng: Random) -> Snippet:
    """A bot must look for an empty list before it picks."""
    cases = [('["A", "B", "C"]', 0.5), ("[]", 0.5), ('["A", "B", "C"]', 0.9), ('["A", "B"]', 0.2)]
    return Snippet(
        """
def pick_move(moves, luck):
    if len(moves) == 0:
        return None
    index = int(luck * len(moves))
    return moves[index]
""",
        runs=[f"pick_move({moves}, {luck})" for moves, luck in cases],
        slips=[("len(moves) == 0", "moves is None")],
    )


PROBLEMS = [
    Problem(bar_heights, "exam", outcome=1),
    Problem(clear_lead, "exam", outcome=2),
    Problem(card_bot, "write", outcome=0),
    Problem(pick_move, "slide", outcome=0),
]
