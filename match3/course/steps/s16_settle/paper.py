from copy import deepcopy
from random import Random
from typing import Any

from match3 import apply_gravity, clear, find_matches, random_board, show

PICTURE = [
    show("ACD/BDC/BCD/BAA", [(1, 0), (2, 0), (3, 0)]),
    show(".CD/.DC/.CD/AAA", [(3, 0), (3, 1), (3, 2)]),
]


def chain(rng: Random) -> dict[str, Any]:
    """Exactly two rounds, each of three or four gems."""
    board = random_board(5, 4, 4, rng)
    trial, counts = deepcopy(board), []
    while matches := find_matches(trial):
        counts.append(len(matches))
        clear(trial, matches)
        apply_gravity(trial)
    return {
        "boards": {"board": board},
        "given": {"one_round": _one_round, "counts": counts},
        "draw": ["one_round(board)", "one_round(board)"],
        "answer": "points(counts[0], 1) + points(counts[1], 2)",
        "fair": len(counts) == 2 and max(counts) <= 4,
    }


def _one_round(board: list[list[int]]) -> None:
    clear(board, find_matches(board))
    apply_gravity(board)


def until_done(rng: Random) -> dict[str, Any]:
    return {
        "code": f"""
gems = {rng.randint(17, 31)}
rounds = 0
while gems > 1:
    gems = gems // 2
    rounds += 1
""",
        "trace": ["gems", "rounds", "gems > 1"],
    }


TASKS = {"chain": chain, "until_done": until_done}
