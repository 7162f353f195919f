from random import Random

from match3.course.questions.problems import Problem, Snippet


def maze_points(rng: Random) -> Snippet:
    """A decision with no else: between the limits, neither block runs."""
    start, fast, slow = rng.choice([20, 30, 40, 50]), rng.randint(4, 7), rng.randint(10, 15)
    bonus, penalty = rng.sample(range(2, 10), 2)
    below, wrong, words = rng.choice([("<", "<=", "«under»"), ("<=", "<", "«at_most»")])
    return Snippet(
        f"""
minutes = int(input("«minutes» "))
points = {start}
if minutes {below} {fast}:
    points = points + {bonus}
elif minutes > {slow}:
    points = points - {penalty}
print("«points»", points)
""",
        runs=[[fast - 2], [slow + 3], [fast if below == "<" else slow], [fast + 1], [fast], [slow]],
        given={
            "start": start,
            "below": words,
            "fast": fast,
            "bonus": bonus,
            "slow": slow,
            "penalty": penalty,
        },
        slips=[
            (f"{below} {fast}:", f"{wrong} {fast}:"),
            ("= points +", "== points +"),
            (f"> {slow}", f">= {slow}"),
            ("print(", "    print("),
        ],
    )


def attendance_bonus(rng: Random) -> Snippet:
    """The first run earns the bonus and the second does not. The third meets one condition alone."""
    least, days, bonus = rng.choice([50, 60, 70, 80]), rng.randint(3, 6), rng.randint(2, 9)
    joint, wrong = rng.sample(["and", "or"], 2)
    high, low = least + rng.randint(1, 9), least - rng.randint(1, 9)
    cases = {
        "and": [[high, days - 1], [least, days], [low, 1], [least, 0]],
        "or": [[high, days + 2], [low, days], [least - 10, days - 1], [least, days]],
    }
    return Snippet(
        f"""
mark = int(input("«mark» "))
missed = int(input("«missed» "))
if mark >= {least} {joint} missed < {days}:
    print("«new»", mark + {bonus})
else:
    print("«none»")
""",
        runs=cases[joint],
        given={"least": least, "days": days, "bonus": bonus, "needed": f"«{joint}»"},
        slips=[
            ('int(input("«missed» "))', 'input("«missed» ")'),
            (f" {joint} missed", f" {wrong} missed"),
            ("mark + ", "missed + "),
            ("else:", f"elif missed > {days}:"),
        ],
    )


def nickname_rules(rng: Random) -> Snippet:
    least, sign = rng.randint(4, 6), rng.choice("#@!?")
    name = rng.choice(["zebra77", "panda42", "robot99"])
    return Snippet(
        f"""
name = input("«name» ")
if len(name) < {least}:
    print("«short»")
elif "{sign}" in name:
    print("«sign»")
else:
    print("«saved»", name)
""",
        runs=[[name], [name[:3] + sign + name[3:]], [name[:2]], [name[:least]]],
        given={"least": least, "sign": sign},
        slips=[
            ("name = input", "name == input"),
            (f"< {least}", f"<= {least}"),
            (f'"{sign}" in name', f'name in "{sign}"'),
            (", name)", ', "name")'),
        ],
    )


def league_points(rng: Random) -> Snippet:
    win, draw = rng.choice([(2, 1), (3, 1), (4, 2), (5, 2)])
    first, second = rng.sample(["ours", "theirs"], 2)
    fewer = rng.randint(0, 2)
    return Snippet(
        f"""
{first} = int(input("«ask_{first}» "))
{second} = int(input("«ask_{second}» "))
if ours > theirs:
    print("«points» {win}")
elif ours == theirs:
    print("«points» {draw}")
else:
    print("«points» 0")
""",
        runs=[[fewer + 2, fewer], [fewer, fewer + 1], [2, 2], [10, 9]],
        given={"win": win, "draw": draw, "first": f"«{first}»", "second": f"«{second}»"},
    )


def low_battery(rng: Random) -> Snippet:
    return Snippet(
        """
battery = int(input("«battery» "))
if battery < 10:
    print("«charge»")
elif battery < 30:
    print("«low»")
print("«left»", battery)
""",
        runs=[[5], [10], [30], [80]],
        slips=[("elif", "if")],
    )


PROBLEMS = [
    Problem(maze_points, "exam", outcome=1),
    Problem(attendance_bonus, "exam", outcome=3),
    Problem(nickname_rules, "bug", outcome=0),
    Problem(league_points, "write", outcome=1),
    Problem(low_battery, "slide", outcome=1),
]
