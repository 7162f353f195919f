from random import Random

from match3.course.questions.problems import Problem, Snippet


def speaker_volume(rng: Random) -> Snippet:
    """A method keeps an attribute within its limit."""
    step, way = rng.randint(3, 6), rng.choice([1, -1])
    limit = rng.choice([20, 25, 30] if way > 0 else [1, 2, 10])
    sign, past = ("+", ">") if way > 0 else ("-", "<")
    cases = [(2 * step + rng.randint(1, 5), 2), (step - rng.randint(1, 2), 1), (step + 6, 1), (step + 1, 2)]
    return Snippet(
        f"""
class Speaker:
    def __init__(self, volume):
        self.volume = volume

    def press(self):
        self.volume {sign}= {step}
        if self.volume {past} {limit}:
            self.volume = {limit}
""",
        runs=[
            f"s = Speaker({limit - way * gap})\n" + "s.press()\n" * presses + "s.volume"
            for gap, presses in cases
        ],
        given={
            "step": step,
            "limit": limit,
            "turns": "«up»" if way > 0 else "«down»",
            "past": "«above»" if way > 0 else "«below»",
        },
        slips=[
            ("self.volume = volume", "volume = self.volume"),
            ("press(self)", "press()"),
            (f"{sign}= {step}", f"= {step}"),
            (f"self.volume = {limit}", f"volume = {limit}"),
        ],
    )


def prize_for_lead(rng: Random) -> Snippet:
    """The object before the dot is `self`, and the one in the brackets is not."""
    rate, high_wins = rng.randint(2, 5), rng.choice([True, False])
    low = rng.randint(2, 9)
    high = low + rng.randint(2, 5)
    best, worst = (high, low) if high_wins else (low, high)
    better, more, less = (">", "self", "other") if high_wins else ("<", "other", "self")
    cases = [
        (best, worst, "a.prize(b)"),
        (best + 3, worst + 3, "b.prize(a)"),
        (worst + high_wins, best + (not high_wins), "b.prize(a)"),
        (low, low, "a.prize(b)"),
    ]
    return Snippet(
        f"""
class Player:
    def __init__(self, score):
        self.score = score

    def prize(self, other):
        if self.score {better} other.score:
            return ({more}.score - {less}.score) * {rate}
        return 0
""",
        runs=[f"a = Player({a})\nb = Player({b})\n{call}" for a, b, call in cases],
        given={"rate": rate, "better": "«higher»" if high_wins else "«lower»"},
        slips=[
            ("self.score = score", "score = self.score"),
            ("(self, other)", "(other, self)"),
            ("other.score:", "other:"),
            (f"{more}.score - {less}.score", f"{less}.score - {more}.score"),
        ],
    )


def forgetful_lamp(rng: Random) -> Snippet:
    """Without `self.`, a value is lost when the method ends."""
    full, step = rng.choice([60, 70, 80, 90, 100]), rng.choice([5, 10, 15, 20, 25])
    uses = [["switch_on"], ["switch_on", "dim"], [], ["switch_on", "dim", "dim"]]
    return Snippet(
        f"""
class Lamp:
    def __init__(self):
        self.light = 0

    def switch_on(self):
        self.light = {full}

    def dim(self):
        self.light = self.light - {step}
""",
        runs=["\n".join(["a = Lamp()", *(f"a.{name}()" for name in use), "a.light"]) for use in uses],
        given={"full": full, "step": step},
        slips=[
            (f"self.light = {full}", f"light = {full}"),
            ("self.light = self", "light = self"),
            ("self.light = 0", "light = 0"),
        ],
    )


def phone_battery(rng: Random) -> Snippet:
    rate, low = rng.choice([2, 5]), rng.choice([10, 20, 30, 40])
    edge = (100 - low) // rate
    games = [[edge], [10, edge - 9], [5], []]
    return Snippet(
        f"""
class Phone:
    def __init__(self):
        self.charge = 100

    def play(self, minutes):
        self.charge -= {rate} * minutes

    def is_low(self):
        return self.charge < {low}
""",
        runs=[
            "\n".join(["p = Phone()", *(f"p.play({one})" for one in minutes), "p.charge, p.is_low()"])
            for minutes in games
        ],
        given={"rate": rate, "low": low},
    )


def team_goals(rng: Random) -> Snippet:
    """Each object has attributes of its own."""
    return Snippet(
        """
class Team:
    def __init__(self):
        self.goals = 0

    def score(self):
        self.goals += 1
""",
        runs=[
            "a = Team()\na.score()\na.goals",
            "a, b = Team(), Team()\na.score()\nb.goals",
            "a = Team()\nb = a\na.score()\nb.goals",
            "Team().goals",
        ],
        slips=[("self.goals = 0", "goals = 0")],
    )


PROBLEMS = [
    Problem(speaker_volume, "exam", outcome=0),
    Problem(prize_for_lead, "exam", outcome=1),
    Problem(forgetful_lamp, "bug", outcome=0),
    Problem(phone_battery, "write", outcome=0),
    Problem(team_goals, "slide", outcome=2),
]
