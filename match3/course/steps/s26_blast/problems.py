from random import Random

from match3.course.questions.problems import Problem, Snippet


def saw_planks(rng: Random) -> Snippet:
    """A work list that grows. One plank is too long, and one is just short enough."""
    limit = rng.randint(5, 9)
    end, index = rng.choice([("«last»", ""), ("«first»", "0")])
    half, short = rng.randrange(limit // 2 + 1, limit), rng.randint(1, limit // 2)
    cases = [rng.sample([2 * half, limit, short], 3), [4 * half], [half, short], [2 * limit]]
    return Snippet(
        f"""
def saw_planks(planks):
    while len(planks) > 0:
        plank = planks.pop({index})
        if plank > {limit}:
            planks.extend([plank // 2, plank // 2])
        else:
            print(plank)
""",
        runs=[f"saw_planks({planks})" for planks in cases],
        given={"limit": limit, "end": end},
        slips=[
            ("> 0", "> 1"),
            (f".pop({index})", f"[{index or -1}]"),
            ("plank >", "plank >="),
            (".extend", ".append"),
        ],
        trace=["plank", "planks"],
    )


def tile_score(rng: Random) -> Snippet:
    """Some letters are no keys of the dict."""
    points = rng.randint(1, 3)
    sign, does = rng.choice([("+", "«earns»"), ("-", "«costs»")])
    word, short = rng.choice([("pasta", "spor"), ("panda", "plan"), ("kanal", "kale"), ("salsa", "star")])
    values = f'{{"a": {rng.randint(4, 6)}, "{word[0]}": {rng.randint(7, 9)}}}'
    return Snippet(
        f"""
def tile_score(values, word):
    total = 0
    for letter in word:
        if letter in values:
            total += values[letter]
        else:
            total {sign}= {points}
    return total
""",
        runs=[f'tile_score({values}, "{one}")' for one in (word, short, "a", "net")],
        given={"points": points, "does": does},
        slips=[
            ("in values", "in word"),
            ("+= values", "= values"),
            (f"total {sign}= {points}", f"total = {points if sign == '+' else -points}"),
            ("    return", "        return"),
        ],
        trace=["letter", "total"],
    )


def ball_game(rng: Random) -> Snippet:
    """The ball comes back, but not to the first player."""
    a, b, c, d = rng.sample(range(1, 10), 4)
    ring, pair = dict(sorted({a: b, b: c, c: d, d: b}.items())), dict(sorted({a: b, b: a, c: a}.items()))
    return Snippet(
        """
def ball_game(passes, first):
    seen = set()
    player = first
    while player not in seen:
        seen.add(player)
        player = passes[player]
    return len(seen)
""",
        runs=[f"ball_game({one}, {first})" for one, first in ((ring, a), (pair, a), (ring, c), (pair, c))],
        slips=[
            ("not in", "in"),
            ("add(player)", "add(first)"),
            ("passes[player]", "passes[first]"),
            ("len(seen)", "len(passes)"),
        ],
    )


def frog_stones(rng: Random) -> Snippet:
    """The new jobs are worked out, where `blast` looks them up."""
    short, long = rng.choice([(2, 5), (3, 4), (3, 5), (2, 7), (4, 5), (3, 7)])
    return Snippet(
        f"""
def frog_stones(last):
    seen = set()
    waiting = [0]
    while len(waiting) > 0:
        stone = waiting.pop()
        if stone <= last and stone not in seen:
            seen.add(stone)
            waiting.extend([stone + {short}, stone + {long}])
    return seen
""",
        runs=[f"frog_stones({last})" for last in (short + long, long + 1, 0, 15)],
        given={"short": short, "long": long},
    )


def set_off(rng: Random) -> Snippet:
    """Two gems that hit each other go off once each."""
    cases = ["{1: [2], 2: [1]}, [1]", "{1: [], 2: [1]}, [1]", "{1: [], 2: [1]}, [2]", "{1: [1]}, [1]"]
    return Snippet(
        """
def set_off(hits, waiting, seen):
    while len(waiting) > 0:
        gem = waiting.pop()
        if gem not in seen:
            seen.add(gem)
            waiting.extend(hits[gem])
    return seen
""",
        runs=[f"set_off({case}, set())" for case in cases],
        slips=[("not in seen", "in hits")],
        trace=["gem", "waiting", "seen"],
    )


PROBLEMS = [
    Problem(saw_planks, "exam", outcome=0),
    Problem(tile_score, "exam", outcome=2),
    Problem(ball_game, "bug", outcome=1),
    Problem(frog_stones, "write", outcome=0),
    Problem(set_off, "slide", outcome=1),
]
