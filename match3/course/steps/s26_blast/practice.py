from random import Random
from typing import Any

from match3.course.questions.kinds import Order, Predict, Write

TEACHES = [".extend()"]


def news(rng: Random) -> dict[str, Any]:
    """Someone tells Ada back, and someone has people to tell but never hears."""
    names = ["Ada", "«second»", "«third»", "«fourth»", "«fifth»"]
    tells = {
        name: rng.sample([other for other in names if other != name], rng.randint(0, 2)) for name in names
    }
    heard = {"Ada"}
    for _ in names:
        heard |= {other for name in heard for other in tells[name]}
    entries = "".join(f"    {name!r}: {others},\n" for name, others in tells.items()).replace("'", '"')
    return {
        "code": f"""
tells = {{
{entries}}}
heard = set()
waiting = ["Ada"]
turns = 0
while len(waiting) > 0:
    turns += 1
    name = waiting.pop()
    if name not in heard:
        heard.add(name)
        waiting.extend(tells[name])
""",
        "ask": ["len(heard)", "turns"],
        "fair": any("Ada" in tells[name] for name in heard)
        and any(tells[name] for name in names if name not in heard),
    }


RECIPES = {"pizza": ["«dough»", "«cheese»"], "«dough»": ["«flour»", "«water»"]}


def cookbook(rng: Random) -> tuple[dict[str, list[str]], str]:
    """Nothing is made from itself, since each thing takes only those after it."""
    things = list("ABCDEFG")
    recipes = {things[at]: rng.sample(things[at + 1 :], 2) for at in range(rng.randint(1, 4))}
    return recipes, rng.choice(things[:3])


SHOPPING = Order(
    "shopping",
    "practice",
    "dicts",
    answer="""
def shopping(recipes, dish):
    to_buy = set()
    waiting = [dish]
    while len(waiting) > 0:
        item = waiting.pop()
        if item in recipes:
            waiting.extend(recipes[item])
        else:
            to_buy.add(item)
    return to_buy
""",
    cases=[(RECIPES, "pizza"), (RECIPES, "«dough»"), (RECIPES, "«cheese»")],
    random_case=cookbook,
)

FAMILY = {"Ada": ["Can", "Ece"], "Can": ["Su"]}


def family(rng: Random) -> tuple[dict[str, list[str]], str]:
    names = rng.sample(["Ada", "Ali", "Can", "Ece", "Efe", "Ela", "Naz", "Su"], rng.randint(2, 8))
    children: dict[str, list[str]] = {}
    for at in range(1, len(names)):
        children.setdefault(rng.choice(names[max(0, at - 2) : at]), []).append(names[at])
    return children, rng.choice(names[:2])


DESCENDANTS = Write(
    "descendants",
    "practice",
    "recursion",
    answer="""
def descendants(children, name):
    if name not in children:
        return 0
    total = 0
    for child in children[name]:
        total += 1 + descendants(children, child)
    return total
""",
    cases=[
        (FAMILY, "Ada"),
        (FAMILY, "Can"),
        (FAMILY, "Su"),
        ({"Ada": ["Can"], "Can": ["Su"], "Su": ["Efe"], "Efe": ["Naz"]}, "Ada"),
    ],
    random_case=family,
    mistakes={
        "no_stop": ("    if name not in children:\n        return 0\n", ""),
        "child_left_out": ("1 + descendants", "descendants"),
        "first_child_only": ("    return total", "        return total"),
        "result_dropped": ("1 + descendants", "1\n        descendants"),
    },
    others=[
        """
def descendants(children, name):
    if name in children:
        return len(children[name]) + sum([descendants(children, child) for child in children[name]])
    return 0
"""
    ],
)

FERRIES = {"A": ["B", "C"], "B": ["D"], "C": ["A", "B"], "D": []}


def timetable(rng: Random) -> tuple[dict[str, list[str]], str, str]:
    piers = list("ABCDEFG"[: rng.randint(3, 7)])
    ferries = {
        pier: rng.sample([other for other in piers if other != pier], rng.randint(1, 2)) for pier in piers
    }
    return ferries, rng.choice(piers), rng.choice(piers)


FEWEST_RIDES = Write(
    "fewest_rides",
    "challenge",
    "while_loops",
    answer="""
def fewest_rides(ferries, start, goal):
    rides = {start: 0}
    waiting = [start]
    while len(waiting) > 0:
        pier = waiting.pop(0)
        if pier == goal:
            return rides[pier]
        for other in ferries[pier]:
            if other not in rides:
                rides[other] = rides[pier] + 1
                waiting.append(other)
    return None
""",
    cases=[
        (FERRIES, "A", "D"),
        (FERRIES, "A", "A"),
        (FERRIES, "D", "A"),
        ({"A": ["B"], "B": ["A"], "C": ["A"]}, "A", "C"),
        ({"A": ["B", "C"], "B": ["E"], "C": ["D"], "D": ["E"], "E": []}, "A", "E"),
    ],
    random_case=timetable,
    mistakes={
        "newest_first": ("pop(0)", "pop()"),
        "counts_piers": ("{start: 0}", "{start: 1}"),
        "no_route_is_zero": ("return None", "return 0"),
    },
    others=[
        """
def fewest_rides(ferries, start, goal):
    reached = {start}
    for rides in range(len(ferries)):
        if goal in reached:
            return rides
        for pier in list(reached):
            reached.update(ferries[pier])
"""
    ],
)

QUESTIONS = [Predict("news", "warm_up", "while_loops", news), SHOPPING, DESCENDANTS, FEWEST_RIDES]
