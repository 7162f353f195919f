from random import Random

from match3.course.questions.problems import Problem, Snippet

NAMES = ["Ada", "Can", "Deniz", "Ece", "Leyla", "Omar", "Sam"]


def team_chant(rng: Random) -> Snippet:
    """A variable is printed, grows, and is printed again."""
    cheer, mark = rng.choice(["«go»", "«bravo»", "«super»"]), rng.choice(["!", "!!", "*"])
    side, joined = rng.choice([("«before»", f'"{cheer} " + team'), ("«after»", f'team + " {cheer}"')])
    return Snippet(
        f"""
team = input("«team» ")
chant = {joined}
print(chant)
chant = chant + "{mark}"
print(chant, chant)
""",
        runs=[[team] for team in rng.sample(["Ajax", "Bolu", "Kars", "Lyon", "Rize", "Roma", "Van"], 4)],
        given={"cheer": cheer, "side": side, "mark": mark},
        slips=[
            (joined, joined.replace("team", '"team"')),
            ("print(chant)", "print(team)"),
            ("chant = chant +", "chant +"),
            ("chant, chant", "chant + chant"),
        ],
    )


def school_login(rng: Random) -> Snippet:
    """Two answers make one string, which is used twice."""
    sign, place = rng.choice(".-_"), rng.choice(["«school»", "«club»", "«room»"])
    left, right = rng.sample(["first", "last"], 2)
    surnames = rng.sample(["ak", "kaya", "lee", "demir", "tan", "fox"], 4)
    return Snippet(
        f"""
first = input("«ask_first» ")
last = input("«ask_last» ")
user = {left} + "{sign}" + {right}
print("«user»", user)
print(user + "@{place}")
""",
        runs=[[name.lower(), last] for name, last in zip(rng.sample(NAMES, 4), surnames, strict=True)],
        given={"left": f"«{left}»", "right": f"«{right}»", "sign": sign, "place": place},
        slips=[
            ("last = input", "first = input"),
            (f"+ {right}", f"+ {left}"),
            (", user)", ', "user")'),
            ("(user + ", "(user, "),
        ],
    )


def new_captain(rng: Random) -> Snippet:
    """A value is put by before it is replaced."""
    captain, *others = rng.sample(NAMES, 5)
    return Snippet(
        f"""
captain = "{captain}"
old = captain
captain = input("«who» ")
print("«old»", old)
print("«new»", captain)
""",
        runs=[[name] for name in others],
        given={"captain": captain},
        slips=[
            ("old = captain", "captain = old"),
            ("captain = input", "Captain = input"),
            (", old)", ", captain)"),
            (", captain)", ', "captain")'),
        ],
    )


def door_sign(rng: Random) -> Snippet:
    count, notice = rng.choice([2, 3]), rng.choice(["«knock»", "«quiet»", "«come»"])
    name, words = "print(edge + name + edge)", f'print("{notice}")'
    side, first, second = rng.choice([("«below»", name, words), ("«above»", words, name)])
    return Snippet(
        f"""
name = input("«name» ")
sign = input("«sign» ")
edge = {" + ".join(["sign"] * count)}
{first}
{second}
""",
        runs=[[one, sign] for one, sign in zip(rng.sample(NAMES, 4), "*#=+", strict=True)],
        given={"count": count, "notice": notice, "side": side},
    )


def gem_sandwich(rng: Random) -> Snippet:
    return Snippet(
        """
gem = input("«gem» ")
row = gem + "B"
row = row + gem
print(row)
""",
        runs=[["A"], ["G"], ["B"], ["D"]],
        slips=[("print(row)", 'print("row")')],
    )


PROBLEMS = [
    Problem(team_chant, "exam", outcome=3),
    Problem(school_login, "exam", outcome=2),
    Problem(new_captain, "bug", outcome=1),
    Problem(door_sign, "write", outcome=2),
    Problem(gem_sandwich, "slide", outcome=1),
]
