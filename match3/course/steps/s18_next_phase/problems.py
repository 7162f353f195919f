from random import Random

from match3.course.questions.problems import Problem, Snippet


def buy_boxes(rng: Random) -> Snippet:
    """A loop over a dict that changes some of its values."""
    least, box = rng.randint(4, 8), rng.choice([6, 10, 12, 20])
    low, lower = rng.sample(range(1, least), 2)
    counts = [low, least, lower]
    rng.shuffle(counts)
    shops = [
        dict(zip(["«pen»", "«glue»", "«ruler»"], counts, strict=True)),
        {"«pen»": least + 2, "«glue»": low},
        {"«pen»": least},
        {"«glue»": lower, "«ruler»": low},
    ]
    return Snippet(
        f"""
def buy_boxes(stock):
    boxes = 0
    for item, count in stock.items():
        if count < {least}:
            stock[item] = count + {box}
            boxes += 1
    return boxes
""",
        runs=[f"shop = {shop}\nprint(buy_boxes(shop))\nshop".replace("'", '"') for shop in shops],
        given={"least": least, "box": box},
        slips=[
            ("count <", "count <="),
            ("stock[item] =", "count ="),
            ("boxes += 1", "boxes = 1"),
            ("    return", "        return"),
        ],
        trace=["item", "stock[item]", "boxes"],
    )


def wash_step(rng: Random) -> Snippet:
    """A phase that lasts for several calls."""
    flow, full = rng.randint(2, 5), rng.choice([10, 12, 14, 15, 16, 18, 20])
    tubs = [("fill", full - flow), ("wash", full), ("fill", flow), ("fill", full - 1), ("done", 0)]
    return Snippet(
        f"""
def wash_step(tub):
    if tub["phase"] == "fill":
        tub["water"] += {flow}
        if tub["water"] >= {full}:
            tub["phase"] = "wash"
    elif tub["phase"] == "wash":
        tub["water"] = 0
        tub["phase"] = "done"
""",
        runs=[
            f'tub = {{"phase": "{phase}", "water": {water}}}\nwash_step(tub)\ntub' for phase, water in tubs
        ],
        given={"flow": flow, "full": full},
        slips=[("elif", "if"), (">=", ">"), ("+=", "="), ('= "done"', '== "done"')],
    )


def move_bonus(rng: Random) -> Snippet:
    """Both rules may apply, so here `elif` is the mistake."""
    gems, chain = rng.randint(4, 6), rng.randint(2, 4)
    first, second = rng.sample([10, 20, 30, 50], 2)
    moves = [(gems + 1, chain + 1), (gems, 1), (3, chain), (3, 1)]
    return Snippet(
        f"""
def move_bonus(move):
    bonus = 0
    if move["gems"] >= {gems}:
        bonus += {first}
    if move["chain"] >= {chain}:
        bonus += {second}
    return bonus
""",
        runs=[f'move_bonus({{"gems": {count}, "chain": {number}}})' for count, number in moves],
        given={"gems": gems, "chain": chain, "first": first, "second": second},
        slips=[('if move["chain"]', 'elif move["chain"]'), (f"+= {second}", f"= {second}")],
    )


def end_level(rng: Random) -> Snippet:
    worth, moves = rng.choice([5, 10, 20, 50]), rng.choice([12, 15, 25, 30])
    games = [("bonus", 3, 100), ("reset", 3, 200), ("play", 4, 50), ("bonus", 0, 70)]
    return Snippet(
        f"""
def end_level(game):
    if game["phase"] == "bonus":
        game["won"] += {worth} * game["moves"]
        game["phase"] = "reset"
    elif game["phase"] == "reset":
        game["moves"] = {moves}
        game["phase"] = "play"
""",
        runs=[
            f'game = {{"phase": "{phase}", "moves": {left}, "won": {won}}}\nend_level(game)\ngame'
            for phase, left, won in games
        ],
        given={"worth": worth, "moves": moves},
    )


def press_switch(rng: Random) -> Snippet:
    """The smallest state machine."""
    cases = [("off", 3), ("on", 1), ("on", 2), ("off", 2)]
    return Snippet(
        """
def press_switch(lamp, times):
    for turn in range(times):
        if lamp["mode"] == "off":
            lamp["mode"] = "on"
        elif lamp["mode"] == "on":
            lamp["mode"] = "off"
    return lamp["mode"]
""",
        runs=[f'press_switch({{"mode": "{mode}"}}, {times})' for mode, times in cases],
        slips=[("elif", "if")],
        trace=["turn", 'lamp["mode"]'],
    )


PROBLEMS = [
    Problem(buy_boxes, "exam", outcome=0),
    Problem(wash_step, "exam", outcome=2),
    Problem(move_bonus, "bug", outcome=1),
    Problem(end_level, "write", outcome=2),
    Problem(press_switch, "slide", outcome=1),
]
