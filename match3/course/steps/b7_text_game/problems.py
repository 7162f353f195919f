from random import Random

from match3.course.questions.problems import Problem, Snippet


def letter_train(rng: Random) -> Snippet:
    """A game loop: ask, perhaps leave, and store the new state."""
    stop = rng.choice("qxz")
    letters = rng.sample("bcdehnprt", 8)
    train, (a, b, c, d, e) = "".join(letters[:3]), letters[3:]
    joins, leaves, piece, wrong_piece, joined = rng.choice(
        [
            ("«right»", "«left»", "[1:]", "[:1]", "train[1:] + letter"),
            ("«left»", "«right»", "[:2]", "[:1]", "letter + train[:2]"),
        ]
    )
    return Snippet(
        f"""
train = "{train}"
while True:
    letter = input("«letter» ").lower()
    if letter == "{stop}":
        break
    train = {joined}
print(f"«train» {{train}}")
""",
        runs=[[a, b.upper(), stop], [c.upper(), stop.upper()], [d, stop], [e, a, d, b, stop], [stop]],
        given={"start": train, "stop": stop, "joins": joins, "leaves": leaves},
        slips=[(".lower()", ""), ("letter ==", "letter !="), (piece, wrong_piece), ('(f"', '("')],
        trace=["letter", "train"],
    )


def secret_letters(rng: Random) -> Snippet:
    """Looking at a neighbour: its slips are run-time errors and logic errors."""
    mark, way = rng.choice("*#+?"), rng.choice([1, -1])
    side, places, wrong_places, neighbour = {
        1: ("«after»", "len(code) - 1", "len(code)", "at + 1"),
        -1: ("«before»", "1, len(code)", "len(code)", "at - 1"),
    }[way]
    a, b, c, d, e, f, g = rng.sample("bcdehnprt", 7)
    codes = [mark + a + b + c + mark + d, e + mark + f + g + mark, mark + g + mark + a + mark + e, b + c]
    return Snippet(
        f"""
def secret_letters(code):
    found = ""
    for at in range({places}):
        if code[at] == "{mark}":
            found = found + code[{neighbour}]
    return found
""",
        runs=[f'secret_letters("{code[::way]}")' for code in codes],
        given={"mark": mark, "side": side},
        slips=[
            (places, wrong_places),
            ("if code[at]", "if at"),
            ("found + code", "code"),
            ("    return", "        return"),
        ],
        trace=["at", "code[at]", "found"],
    )


def drawn_gem(rng: Random) -> Snippet:
    """Both ends of randint can come up."""
    low, gems = rng.randint(1, 4), "".join(rng.sample("ABCDEF", 4))
    return Snippet(
        f"""
def drawn_gem(number):
    gems = "{gems}"
    place = number - {low}
    return gems[place]
""",
        runs=[f"drawn_gem({low + place})" for place in (0, 3, 1, 2)],
        given={"low": low, "high": low + 3, "gems": gems},
        slips=[(f'"{gems}"', gems), (f"number - {low}", "number"), ("gems[place]", "gems[number]")],
    )


def sweep_the_row(rng: Random) -> Snippet:
    a, b, c, absent = rng.sample("ABCDEF", 4)
    row = a + b + a + c + b
    return Snippet(
        f"""
row = "{row}"
moves = 0
while row != "":
    gem = input("«gem» ").upper()
    row = row.replace(gem, "")
    moves = moves + 1
print(f"«moves» {{moves}}")
""",
        runs=[[b, a.lower(), c], [a, absent, c.lower(), b], [c, c, c, b, a], [a, b, c]],
        given={"row": row},
    )


def cut_gem(rng: Random) -> Snippet:
    """Its slip brings no error message."""
    return Snippet(
        """
def cut_gem(row, place):
    left = row[:place]
    right = row[place + 1:]
    return left + right
""",
        runs=['cut_gem("ABCD", 1)', 'cut_gem("ABCD", 3)', 'cut_gem("CAB", 0)', 'cut_gem("AAB", 2)'],
        slips=[("place + 1:", "place:")],
    )


PROBLEMS = [
    Problem(letter_train, "exam", outcome=2),
    Problem(secret_letters, "exam", outcome=1),
    Problem(drawn_gem, "bug", outcome=0),
    Problem(sweep_the_row, "write", outcome=2),
    Problem(cut_gem, "slide", outcome=1),
]
