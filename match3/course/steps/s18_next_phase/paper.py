from copy import deepcopy
from random import Random
from typing import Any

from match3 import find_matches, points, random_board, settle, show

PICTURE = [show("BCD/AAA", [(1, 0), (1, 1), (1, 2)]), show("BCD/..."), show(".../BCD")]


def phases(rng: Random) -> dict[str, Any]:
    """One round, after which nothing matches."""
    board, seed, chain = random_board(3, 4, 3, rng), rng.randrange(10**6), rng.randint(1, 3)
    count = len(find_matches(board))
    state = {"phase": "look", "board": board, "colors": 6, "matches": set(), "chain": chain, "won": 0}
    return {
        "boards": {"board": board},
        "given": {"state": state, "rng": Random(seed), "chain": chain},
        "code": """
for call in range(5):
    next_phase(state, rng)
""",
        "trace": ['state["phase"]', 'state["chain"]', 'state["won"]'],
        "fair": 3 <= count <= 5 and settle(deepcopy(board), 6, Random(seed)) == points(count),
    }


def machine(rng: Random) -> dict[str, Any]:
    calls = rng.randint(3, 6)
    return {
        "code": f"""
chest = {{"lid": "shut", "gems": {rng.randint(7, 12)}}}
for turn in range({calls}):
    if chest["lid"] == "shut":
        chest["lid"] = "open"
    elif chest["lid"] == "open":
        chest["gems"] -= 2
        chest["lid"] = "shut"
""",
        "ask": ['chest["lid"]', 'chest["gems"]'],
    }


TASKS = {"phases": phases, "machine": machine}
