from random import Random

from match3.course.questions.problems import Problem, Snippet


def quiz_result(rng: Random) -> Snippet:
    """The value is returned once, after the loop."""
    start, gain, loss = rng.choice([5, 10, 20]), rng.randint(3, 5), rng.randint(1, 2)
    first, second = ("".join(rng.sample(signs, len(signs))) for signs in ("+++--", "++-"))
    return Snippet(
        f"""
def quiz_result(answers):
    points = {start}
    for answer in answers:
        if answer == "+":
            points = points + {gain}
        else:
            points = points - {loss}
    return points
""",
        runs=[f'quiz_result("{answers}")' for answers in (first, second, "--", "+")],
        given={"start": start, "gain": gain, "loss": loss},
        slips=[
            ("if answer ==", "if answers =="),
            (f"points + {gain}", str(gain)),
            (f"points - {loss}", f"{loss} - points"),
            ("    return", "        return"),
        ],
        trace=["answer", "points"],
    )


PLACES = ["Antalya", "Trabzon", "Erzurum", "Malatya", "Marmaris", "Aksaray", "Karaman", "Ardahan"]
PLACES_OF_LENGTH = {3: "Van", 4: "Bolu", 5: "Bursa"}


def short_label(rng: Random) -> Snippet:
    """A constant is read inside the function, and the first return ends the call."""
    limit = rng.choice(list(PLACES_OF_LENGTH))
    end, side, cut, wrong_cut, joined = rng.choice(
        [
            ("«first»", "«after»", "[:LIMIT]", "[LIMIT:]", 'part + "*"'),
            ("«last»", "«before»", "[-LIMIT:]", "[:-LIMIT]", '"*" + part'),
        ]
    )
    first, second = rng.sample(PLACES, 2)
    return Snippet(
        f"""
LIMIT = {limit}
def short_label(name):
    if len(name) <= LIMIT:
        return name
    part = name{cut}
    return {joined}
""",
        runs=[f'short_label("{name}")' for name in (first, PLACES_OF_LENGTH[limit], second, "Of")],
        given={"limit": limit, "end": end, "side": side},
        slips=[
            ("<= LIMIT", "< LIMIT"),
            ("return name", 'return "name"'),
            (cut, wrong_cut),
            (joined, joined.replace("part", "name")),
        ],
    )


def change_due(rng: Random) -> Snippet:
    """One function calls another."""
    price = rng.randint(3, 9)
    return Snippet(
        f"""
def cost(count):
    return count * {price}

def change_due(paid, count):
    bill = cost(count)
    return paid - bill
""",
        runs=[f"change_due({paid}, {count})" for paid, count in [(50, 3), (20, 2), (2 * price, 2), (10, 1)]],
        given={"price": price},
        slips=[
            (f"return count * {price}", f"print(count * {price})"),
            ("(paid, count)", "(count, paid)"),
            ("= cost(count)", "= cost(paid)"),
            ("paid - bill", "paid - cost"),
        ],
    )


def pad_row(rng: Random) -> Snippet:
    width, gem = rng.randint(5, 8), rng.choice("DEFG")
    side, joined = rng.choice([("«right»", "gems + extra"), ("«left»", "extra + gems")])
    return Snippet(
        f"""
def pad_row(gems):
    extra = "{gem}" * ({width} - len(gems))
    return {joined}
""",
        runs=[f'pad_row("{gems}")' for gems in ("AB", "CABA", "C", "B" * width)],
        given={"width": width, "gem": gem, "side": side},
    )


def triple_it(rng: Random) -> Snippet:
    """A call stands for the value that it returns."""
    return Snippet(
        """
def triple_it(number):
    result = number * 3
    return result
""",
        runs=["triple_it(2) + 1", "triple_it(1) + triple_it(4)", "triple_it(triple_it(2))", "triple_it(5)"],
        slips=[("return result", "print(result)")],
    )


PROBLEMS = [
    Problem(quiz_result, "exam", outcome=1),
    Problem(short_label, "exam", outcome=3),
    Problem(change_due, "bug", outcome=0),
    Problem(pad_row, "write", outcome=1),
    Problem(triple_it, "slide", outcome=2),
]
