from random import Random

from match3.course.questions.problems import Problem, Snippet


def second_card(rng: Random) -> Snippet:
    """Whether a draw will do depends on the one that was kept. No slip asks for more than is typed."""
    first, edge, sign = rng.randint(3, 8), rng.randint(4, 6), rng.choice("<>")
    limit, way = first + edge, 1 if sign == ">" else -1
    bad = [edge + way * by for by in rng.sample(range(1, 4), 3)]
    good = edge - way * rng.randint(1, 3)
    return Snippet(
        f"""
first = int(input("«first» "))
second = int(input("«second» "))
while first + second {sign} {limit}:
    second = int(input("«again» "))
print("«total»", first + second)
""",
        runs=[[first, *bad, good], [first + way, edge, edge - way], [first, good], [first, *bad[:2], edge]],
        given={"limit": limit, "wrong": "«above»" if sign == ">" else "«below»"},
        slips=[
            ("while", "if"),
            ('int(input("«again» "))', 'input("«again» ")'),
            ("first + second)", "first, second)"),
        ],
        trace=["second", "first + second"],
    )


def catch_up(rng: Random) -> Snippet:
    """Three of the slips keep the condition true for ever."""
    slow, gain, ada = rng.randint(1, 3), rng.randint(2, 4), rng.randint(1, 9)
    cases = [(ada, ada + 3 * gain - 1), (ada + 1, ada + 1 + 2 * gain), (ada + 2, ada), (0, 1)]
    return Snippet(
        f"""
def catch_up(ada, mert):
    while ada < mert:
        ada = ada + {slow + gain}
        mert = mert + {slow}
    return ada
""",
        runs=[f"catch_up{case}" for case in cases],
        given={"fast": slow + gain, "slow": slow},
        slips=[
            ("ada < mert", "ada != mert"),
            ("ada = ada", "ada == ada"),
            ("mert = mert", "mert = ada"),
            ("    return", "        return"),
        ],
        trace=["ada", "mert", "ada < mert"],
    )


def wait_for_gem(rng: Random) -> Snippet:
    """The new draw has to reach the condition."""
    gem, a, b, c = rng.sample(range(6), 4)
    name = rng.choice(["gem", "draw", "drawn", "number"])
    return Snippet(
        f"""
{name} = int(input("«draw» "))
tries = 1
while {name} != {gem}:
    {name} = int(input("«again» "))
    tries = tries + 1
print(tries)
""",
        runs=[[a, b, gem], [c, gem], [b, b, c, gem], [c, a, gem]],
        given={"gem": gem},
        slips=[
            (f"    {name} = int", "    int"),
            ('int(input("«again» "))', 'input("«again» ")'),
            ("!=", "=="),
        ],
    )


def all_different(rng: Random) -> Snippet:
    size = rng.randint(2, 5)
    *kept, last, spare = rng.sample(range(8), size + 1)
    cases = [
        [*kept, kept[0], last, spare],
        [spare, spare, spare, *kept],
        [last, *kept],
        [*kept, *kept, spare],
    ]
    return Snippet(
        f"""
def all_different(draws):
    row = []
    i = 0
    while len(row) < {size}:
        if draws[i] not in row:
            row.append(draws[i])
        i = i + 1
    return row
""",
        runs=[f"all_different({draws})" for draws in cases],
        given={"size": size},
    )


def skip_zeros(rng: Random) -> Snippet:
    """`while` asks about every new draw."""
    return Snippet(
        """
def skip_zeros(draws):
    i = 0
    while draws[i] == 0:
        i = i + 1
    return draws[i]
""",
        runs=[f"skip_zeros({draws})" for draws in ([0, 0, 0, 4], [2, 0, 5], [0, 3], [0, 0, 1])],
        slips=[("while", "if")],
        trace=["i", "draws[i]"],
    )


PROBLEMS = [
    Problem(second_card, "exam", outcome=1),
    Problem(catch_up, "exam", outcome=2),
    Problem(wait_for_gem, "bug", outcome=2),
    Problem(all_different, "write", outcome=1),
    Problem(skip_zeros, "slide", outcome=0),
]
