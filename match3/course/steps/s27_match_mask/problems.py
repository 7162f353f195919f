from random import Random

from match3.course.questions.problems import Problem, Snippet


def quiz_bonus(rng: Random) -> Snippet:
    """A slice in two dimensions, and its shape."""
    ends = [("«first»", "1:"), ("«last»", ":-1")]
    (row_end, rows), (col_end, cols) = rng.choice(ends), rng.choice(ends)
    bonus = rng.randint(1, 5)
    tables = [
        [rng.sample(range(10), width) for _ in range(height)]
        for height, width in ((3, 3), (2, 4), (3, 2), (2, 2))
    ]
    return Snippet(
        f"""
import numpy as np
def quiz_bonus(rows):
    table = np.array(rows)
    part = table[{rows}, {cols}]
    raised = part + {bonus}
    return raised.shape, raised.tolist()
""",
        runs=[f"quiz_bonus({table})" for table in tables],
        given={"row_end": row_end, "col_end": col_end, "bonus": bonus},
        slips=[
            ("np.array(rows)", "rows"),
            (f", {cols}]", ", :]"),
            ("part +", "table +"),
            ("raised.shape", "table.shape"),
        ],
    )


def price_alerts(rng: Random) -> Snippet:
    """One mask from shifted slices and one from a limit, joined with `&`."""
    limit = rng.choice([10, 12, 15, 20])
    way, change, side, sign = rng.choice([(1, "«higher»", "«above»", ">"), (-1, "«lower»", "«below»", "<")])
    a, b, c, d = sorted(rng.sample(range(1, 8), 4))
    offsets = [[-c, -a, b, d, a], [c, c, -b, a], [a, b, -d, c], [-a, d]]
    return Snippet(
        f"""
import numpy as np
def price_alerts(prices):
    days = np.array(prices)
    today = days[1:]
    moved = today {sign} days[:-1]
    mask = moved & (today {sign} {limit})
    return today[mask].tolist()
""",
        runs=[f"price_alerts({[limit + way * one for one in case]})" for case in offsets],
        given={"limit": limit, "change": change, "side": side},
        slips=[
            ("days[1:]", "days[1]"),
            (f"{sign} days", f"{sign}= days"),
            (" & ", " and "),
            ("today[mask]", "days[mask]"),
        ],
    )


def beside_gem(rng: Random) -> Snippet:
    """The marks go beside the places that were compared."""
    gem, a, b = rng.sample(range(6), 3)
    rows = [[a, gem, b, a, gem], [gem, gem, b, a], [a, b], [gem]]
    return Snippet(
        f"""
import numpy as np
def beside_gem(row):
    gems = np.array(row)
    mask = np.zeros(gems.shape, dtype=bool)
    mask[1:] |= gems[:-1] == {gem}
    mask[:-1] |= gems[1:] == {gem}
    return mask.tolist()
""",
        runs=[f"beside_gem({row})" for row in rows],
        given={"gem": gem},
    )


def pair_mask(rng: Random) -> Snippet:
    """One comparison is marked twice, a cell apart."""
    return Snippet(
        """
import numpy as np
def pair_mask(gems):
    same = gems[:-1] == gems[1:]
    mask = np.zeros(gems.shape, dtype=bool)
    mask[:-1] |= same
    mask[1:] |= same
    return mask
""",
        runs=[f"pair_mask(np.array({row}))" for row in ([5, 2, 2], [4, 4, 1], [3, 0, 3], [1, 1, 1])],
        slips=[("[1:] |=", "[1:] =")],
    )


PROBLEMS = [
    Problem(quiz_bonus, "exam", outcome=0),
    Problem(price_alerts, "exam", outcome=1),
    Problem(beside_gem, "write", outcome=1),
    Problem(pair_mask, "slide", outcome=1),
]
