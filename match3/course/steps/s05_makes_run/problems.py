from random import Random

from match3.course.questions.problems import Problem, Snippet


def move_seat(rng: Random) -> Snippet:
    """Reads an address, and makes the next one."""
    last, forward = rng.randint(4, 7), rng.choice([True, False])
    sign, room, edge, start = ("+", f"< {last}", last, 0) if forward else ("-", "> 0", 0, last)
    row, col = rng.sample(range(1, last), 2)
    seats = [(row, col), (rng.randint(1, 3), edge), (col, start), (col, row)]
    return Snippet(
        f"""
def move_seat(seat):
    row = seat[0]
    col = seat[1]
    if col {room}:
        return (row, col {sign} 1)
    return (row {sign} 1, {start})
""",
        runs=[f"move_seat({seat})" for seat in seats],
        given={"last": last, "edge": edge, "start": start, "way": "«next»" if forward else "«previous»"},
        slips=[
            ("seat[1]", "seat[2]"),
            (room, room.replace(" ", "= ")),
            (f"(row, col {sign} 1)", f"(col {sign} 1, row)"),
            (f"1, {start})", "1, col)"),
        ],
    )


def bonus_rolls(rng: Random) -> Snippet:
    """The first run ends on the lucky face, which index -1 would take for the roll before the first."""
    face, a, b, c = rng.sample(range(1, 7), 4)
    cases = [[a, face, b, c, face], [face, c, face, a], [b, face, face], [a, b]]
    return Snippet(
        f"""
def bonus_rolls(rolls):
    found = []
    for i in range(len(rolls)):
        if i >= 1 and rolls[i - 1] == {face}:
            found.append(rolls[i])
    return found
""",
        runs=[f"bonus_rolls({rolls})" for rolls in cases],
        given={"face": face},
        slips=[
            ("i >= 1", "i >= 0"),
            ("len(rolls)", "len(rolls) - 1"),
            ("append(rolls[i])", "append(i)"),
            ("    return", "        return"),
        ],
        trace=["i", "rolls[i]", "found"],
    )


def same_as_next(rng: Random) -> Snippet:
    """The guard at the right end."""
    gem, other = rng.sample(range(6), 2)
    place = rng.choice(["col", "i", "place", "at"])
    cases = [([gem, gem, other], 0), ([gem, gem, other], 2), ([gem, gem, other], 1), ([other, gem, gem], 1)]
    return Snippet(
        f"""
def same_as_next(row, {place}):
    last = len(row) - 1
    room = {place} < last
    return room and row[{place} + 1] == row[{place}]
""",
        runs=[f"same_as_next({row}, {col})" for row, col in cases],
        given={"place": place},
        slips=[("< last", "<= last"), ("room and", "room or"), ("len(row) - 1", "len(row)")],
    )


def is_between(rng: Random) -> Snippet:
    gem, other = rng.sample(range(6), 2)
    cases = [
        ([gem, other, gem], 1),
        ([other, gem, gem], 0),
        ([gem, gem, other], 2),
        ([gem, other, other], 1),
    ]
    return Snippet(
        f"""
def is_between(row, col):
    left = col >= 1 and row[col - 1] == {gem}
    right = col < len(row) - 1 and row[col + 1] == {gem}
    return left and right
""",
        runs=[f"is_between({row}, {col})" for row, col in cases],
        given={"gem": gem},
    )


def is_doubled(rng: Random) -> Snippet:
    """The guard comes before the look back."""
    return Snippet(
        """
def is_doubled(word, i):
    return i >= 1 and word[i - 1] == word[i]
""",
        runs=[f'is_doubled("«word»", {i})' for i in (2, 0, 1, 3)],
        slips=[("i >= 1 and ", "")],
    )


PROBLEMS = [
    Problem(move_seat, "exam", outcome=0),
    Problem(bonus_rolls, "exam", outcome=1),
    Problem(same_as_next, "bug", outcome=1),
    Problem(is_between, "write", outcome=1),
    Problem(is_doubled, "slide", outcome=1),
]
