from random import Random

from match3.course.questions.problems import Problem, Snippet


def last_finalist(rng: Random) -> Snippet:
    """Counting along a sorted list, from whichever end is the better."""
    part = rng.choice([2, 3, 4])
    up, down = "sorted(results)", "sorted(results, reverse=True)"
    right, wrong, best = rng.choice([(up, down, "«times»"), (down, up, "«points»")])
    cases = [rng.sample(range(10, 40), size) for size in (8, 5, part - 1, 6)]
    return Snippet(
        f"""
def last_finalist(results):
    ranked = {right}
    places = len(ranked) // {part}
    if places == 0:
        return None
    return ranked[places - 1]
""",
        runs=[f"last_finalist({case})" for case in cases],
        given={"part": part, "best": best},
        slips=[(right, wrong), ("//", "/"), ("places == 0", "places < 0"), ("places - 1", "places")],
    )


def mean_pull(rng: Random) -> Snippet:
    """How far the amounts at one end pull the mean. Every mean is whole."""
    count, way = rng.randint(1, 2), rng.choice([1, -1])
    right, wrong = (f":-{count}", f"-{count}:") if way == 1 else (f"{count}:", f":{count}")
    cases = []
    for kept in (3, 2, 2, 3):
        mean = rng.randint(5, 9) if way == 1 else rng.randint(16, 20)
        offsets = [-3, 1, 2] if kept == 3 else [-2, 2]
        pull = (kept + count) * (3 if count == 1 else 4)
        offsets += [pull] if count == 1 else [pull // 2 - 1, pull // 2 + 1]
        mixed = rng.sample(offsets[:-1], len(offsets) - 1)
        mixed.insert(1, offsets[-1])  # not where sorting puts it
        cases.append([mean + way * one for one in mixed])
    return Snippet(
        f"""
def mean_pull(amounts):
    ranked = sorted(amounts)
    rest = ranked[{right}]
    before = sum(ranked) / len(ranked)
    after = sum(rest) / len(rest)
    return before, after
""",
        runs=[f"mean_pull({case})" for case in cases],
        given={"dropped": f"«{'highest' if way == 1 else 'lowest'}_{count}»"},
        slips=[
            ("sorted(amounts)", "amounts"),
            (right, wrong),
            ("len(ranked)", "2"),
            ("len(rest)", "len(ranked)"),
        ],
    )


def hit_rate(rng: Random) -> Snippet:
    """A share needs `/`."""
    good, bad, total = rng.choice(
        [
            ("hits", "misses", "tries"),
            ("goals", "misses", "shots"),
            ("wins", "losses", "games"),
            ("right", "wrong", "answers"),
        ]
    )
    return Snippet(
        f"""
def hit_rate({good}, {bad}):
    {total} = {good} + {bad}
    rate = {good} / {total}
    return rate
""",
        runs=[f"hit_rate{case}" for case in (rng.choice([(3, 1), (4, 1), (6, 2)]), (4, 0), (1, 3), (0, 2))],
        given={"good": good, "bad": bad, "share": f"«{good}»"},
        slips=[(" / ", " // "), (" + ", " - ")],
    )


def next_target(rng: Random) -> Snippet:
    """One round of tuning a level."""
    rate, change = rng.choice([0.25, 0.5]), rng.choice([5, 10, 15, 20])
    scores = [60, 40, 90, 70]
    targets = [60, 70 if rate == 0.5 else 90, 100, 40]
    return Snippet(
        f"""
def next_target(scores, target):
    wins = 0
    for score in scores:
        if score >= target:
            wins += 1
    if wins / len(scores) > {rate}:
        return target + {change}
    return target
""",
        runs=[f"next_target({scores}, {target})" for target in targets],
        given={"rate": rate, "change": change},
    )


def win_rates(rng: Random) -> Snippet:
    """Each step down the sorted list lets one more game win."""
    return Snippet(
        """
def win_rates(scores):
    ranked = sorted(scores, reverse=True)
    wins = 0
    for target in ranked:
        wins += 1
        print(target, wins / len(ranked))
""",
        runs=[f"win_rates({scores})" for scores in ([5, 9, 2, 7], [3, 8], [6], [4, 1])],
        slips=[(", reverse=True", "")],
        trace=["target", "wins"],
    )


PROBLEMS = [
    Problem(last_finalist, "exam", outcome=0),
    Problem(mean_pull, "exam", outcome=1),
    Problem(hit_rate, "bug", outcome=0),
    Problem(next_target, "write", outcome=2),
    Problem(win_rates, "slide", outcome=0),
]
