from copy import deepcopy
from random import Random
from typing import Any

from match3 import find_matches, legal_moves, new_board, show, swap
from match3.game.board import Board, Move

PICTURE = [show("AABA/CDAD", [(0, 2), (1, 2)]), show("AAAA/CDBD", [(0, 0), (0, 1), (0, 2), (0, 3)])]


def _cleared(board: Board, move: Move) -> int:
    trial = deepcopy(board)
    swap(trial, *move)
    return len(find_matches(trial))


def best(rng: Random) -> dict[str, Any]:
    """Three moves, of which one clears more than the others."""
    board = new_board(4, 4, 4, rng)
    moves = legal_moves(board)
    counts = sorted(_cleared(board, move) for move in moves)
    return {
        "boards": {"board": board},
        "given": {"gems_cleared": lambda move: _cleared(board, move)},
        "ask": [f"gems_cleared({move})" for move in moves],
        "ring": "best_move(board)",
        "fair": len(moves) == 3 and counts[1] < counts[2],
    }


def keys(rng: Random) -> dict[str, Any]:
    """Each question picks another run."""
    runs = [rng.sample(range(8), length) for length in rng.sample([2, 3, 4], 3)]
    picked = [max(runs, key=len), max(runs, key=lambda run: run[0]), max(runs, key=lambda run: run[-1])]
    return {
        "code": f"""
def first(run):
    return run[0]

def last(run):
    return run[-1]

runs = {runs}
""",
        "ask": ["max(runs, key=len)", "max(runs, key=first)", "max(runs, key=last)"],
        "fair": sorted(picked) == sorted(runs) and all(len({run[at] for run in runs}) == 3 for at in (0, -1)),
    }


TASKS = {"best": best, "keys": keys}
