from random import Random

from match3.course.questions.problems import Problem, Snippet


def first_offer(rng: Random) -> Snippet:
    """The first that will do ends the search, though a better one follows."""
    limit = rng.choice([30, 40, 50, 60, 70])
    bound, sign, better = rng.choice([("least", ">", 1), ("most", "<", -1)])
    bad = [limit - better * gap for gap in rng.sample(range(1, 16), 3)]
    good = limit + better * rng.randint(1, 9)
    best = limit + better * rng.randint(10, 19)
    cases = [[*bad, good, best], bad[1:], [bad[0], limit, good], [best, good]]
    return Snippet(
        f"""
def first_offer(offers):
    for offer in offers:
        if offer {sign}= {limit}:
            return offer
    return None
""",
        runs=[f"first_offer({one})" for one in cases],
        given={"bound": f"«{bound}»", "limit": limit},
        slips=[
            ("in offers", "in range(len(offers))"),
            (f"{sign}=", sign),
            ("return offer", "return offers"),
            ("    return None", "        return None"),
        ],
        trace=["offer", f"offer {sign}= {limit}"],
    )


def dice_bonus(rng: Random) -> Snippet:
    """The state is the throw before, and at first there is none."""
    bonus = rng.randint(2, 9)
    rule, sign, wrong = rng.choice([("same", "==", "!="), ("other", "!=", "==")])
    a, b, c = rng.sample(range(1, 7), 3)
    throws = rng.choice([[a, a, b, a, a], [a, b, b, b, a], [a, b, b, a, a]])
    return Snippet(
        f"""
def dice_bonus(throws):
    last = None
    score = 0
    for throw in throws:
        if throw {sign} last:
            score = score + {bonus}
        last = throw
    return score
""",
        runs=[f"dice_bonus({one})" for one in (throws, [c, b, b], [a, b, c], [c, c, c, c], [c])],
        given={"rule": f"«{rule}»", "first": f"«first_{rule}»", "bonus": bonus},
        slips=[
            (f"throw {sign}", f"throw {wrong}"),
            ("score = score +", "score ="),
            ("last = throw", "throw = last"),
            ("    return", "        return"),
        ],
        trace=["last", "score"],
    )


def sweets_each(rng: Random) -> Snippet:
    """Only a return keeps the lines below from running."""
    kept, children = rng.randint(2, 5), rng.randint(3, 5)
    sweets = kept + children * rng.randint(2, 4)
    cases = [(sweets, children), (sweets, 0), (kept + 7, 2), (kept, 3)]
    return Snippet(
        f"""
def sweets_each(sweets, children):
    if children == 0:
        return None
    rest = sweets - {kept}
    return rest // children
""",
        runs=[f"sweets_each{one}" for one in cases],
        given={"kept": kept},
        slips=[
            ("== 0", "is None"),
            ("return None", "print(None)"),
            ("sweets -", "sweets +"),
            ("return rest //", "rest = rest //"),
        ],
    )


def next_bid(rng: Random) -> Snippet:
    rise, highest = rng.choice([3, 4, 5, 10, 15, 20]), rng.choice([30, 40, 50, 60])
    cases = [(None, highest), (highest, highest + rise - 1), (highest, highest + rise), (highest, 10)]
    return Snippet(
        f"""
def next_bid(highest, bid):
    if highest is None:
        return bid
    if bid >= highest + {rise}:
        return bid
    return highest
""",
        runs=[f"next_bid{one}" for one in cases],
        given={"rise": rise},
    )


def next_ticket(rng: Random) -> Snippet:
    """The old state goes in, and the new one comes out."""
    return Snippet(
        """
def next_ticket(last):
    if last is None:
        return 1
    return last + 1
""",
        runs=["next_ticket(7)", "next_ticket(None)", "next_ticket(20)", "next_ticket(1)"],
        slips=[("return last + 1", "last = last + 1")],
    )


PROBLEMS = [
    Problem(first_offer, "exam", outcome=1),
    Problem(dice_bonus, "exam", outcome=2),
    Problem(sweets_each, "bug", outcome=1),
    Problem(next_bid, "write", outcome=0),
    Problem(next_ticket, "slide", outcome=0),
]
