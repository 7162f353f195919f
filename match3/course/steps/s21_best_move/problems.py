from random import Random

from match3.course.questions.problems import Problem, Snippet


def pick_taxi(rng: Random) -> Snippet:
    """The measure needs the outer parameter: which taxi wins depends on the distance."""
    pick, other, which = rng.choice([("min", "max", "«cheapest»"), ("max", "min", "«dearest»")])
    free, start, rate = rng.randint(1, 3), rng.randint(4, 9), rng.randint(1, 3)
    taxis = [(start, rate + 2), (start + 5, rate)]  # the first is cheaper for up to two paid kilometres
    rng.shuffle(taxis)
    first, second = rng.sample([2, 4], 2)
    cases = [(taxis, first), (taxis, second), ([*taxis, (start + 1, rate + 1)], 3), (taxis[:1], 1)]
    return Snippet(
        f"""
def pick_taxi(taxis, km):
    def cost(taxi):
        start, rate = taxi
        return start + rate * (km - {free})
    return {pick}(taxis, key=cost)
""",
        runs=[f"pick_taxi({offers}, {free + paid})" for offers, paid in cases],
        given={"free": free, "which": which},
        slips=[("start, rate", "rate, start"), (f"(km - {free})", f"km - {free}"), (f"{pick}(", f"{other}(")],
    )


def by_form(rng: Random) -> Snippet:
    """A measure of one's own, and a list that may be empty."""
    pick, which = rng.choice([("max", "«most»"), ("min", "«fewest»")])
    win = rng.choice([3, 4, 5])
    forms = ["".join(rng.sample(form, 3)) for form in ("WWD", "WWL", "WDD", "WDL", "DDL", "DLL")]  # no ties
    cases = [rng.sample(forms, 3), rng.sample(["WLL", "WDD"], 2), [], ["DWL"]]
    shown = [", ".join('"' + "".join(f"«{one}»" for one in form) + '"' for form in case) for case in cases]
    return Snippet(
        f"""
def form_points(form):
    return {win} * form.count("«W»") + form.count("«D»")
def by_form(forms):
    if len(forms) == 0:
        return None
    return {pick}(forms, key=form_points)
""",
        runs=[f"by_form([{case}])" for case in shown],
        given={"win": win, "which": which},
        slips=[
            ('"«D»"', '"«L»"'),
            ("== 0", "== 1"),
            ("return None", "return []"),
            ("=form_points", "=form_points()"),
        ],
    )


def closest_guess(rng: Random) -> Snippet:
    secret = rng.randint(12, 30)
    cases = [[secret - 7, secret + 2, secret + 5], [secret + 4, secret - 1], [secret + 3], []]
    return Snippet(
        """
def closest_guess(guesses, secret):
    def miss(guess):
        return abs(guess - secret)
    if len(guesses) == 0:
        return None
    return min(guesses, key=miss)
""",
        runs=[f"closest_guess({guesses}, {secret})" for guesses in cases],
        slips=[
            ("miss(guess)", "miss(guess, secret)"),
            ("abs(guess - secret)", "guess - secret"),
            ("== 0", "== 1"),
            (", key=miss", ""),
        ],
    )


def pick_player(rng: Random) -> Snippet:
    pick, which = rng.choice([("max", "«most»"), ("min", "«fewest»")])
    games = rng.choice([2, 3])
    scores = '{"Ada": [4, 5, 1, 0], "Leo": [1, 2, 9, 3], "Mia": [5, 1, 2, 9]}'
    teams = ['["Ada", "Leo", "Mia"]', "[]", '["Leo", "Mia"]', '["Ada"]']
    return Snippet(
        f"""
def pick_player(scores, names):
    def early(name):
        return sum(scores[name][:{games}])
    if len(names) == 0:
        return None
    return {pick}(names, key=early)
""",
        runs=[f"scores = {scores}\npick_player(scores, {names})" for names in teams],
        given={"games": games, "which": which},
    )


def by_last_digit(rng: Random) -> Snippet:
    """`max` compares the measures, but gives the item."""
    return Snippet(
        """
def last_digit(number):
    return number % 10

def by_last_digit(numbers):
    return max(numbers, key=last_digit)
""",
        runs=[f"by_last_digit({numbers})" for numbers in ([52, 19, 34], [7, 90], [15, 45], [8])],
        slips=[("=last_digit", "=last_digit()")],
    )


PROBLEMS = [
    Problem(pick_taxi, "exam", outcome=1),
    Problem(by_form, "exam", outcome=2),
    Problem(closest_guess, "bug", outcome=1),
    Problem(pick_player, "write", outcome=1),
    Problem(by_last_digit, "slide", outcome=0),
]
