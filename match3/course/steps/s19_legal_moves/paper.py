from random import Random
from typing import Any

from match3 import legal_moves, new_board, show

PICTURE = [show("ABCA/CAAD/BDBB", [(2, 0), (2, 1)])]


def search(rng: Random) -> dict[str, Any]:
    """Three moves that share no cell, some sideways and some down."""
    board = new_board(4, 4, 4, rng)
    moves = legal_moves(board)
    apart = len({cell for move in moves for cell in move}) == 6
    return {
        "boards": {"board": board},
        "ring": "[cell for move in legal_moves(board) for cell in move]",
        "answer": "legal_moves(board)",
        "fair": len(moves) == 3 and apart and len({a[0] == b[0] for a, b in moves}) == 2,
    }


def pairs(rng: Random) -> dict[str, Any]:
    rows, cols = rng.choice([(3, 6), (4, 5), (3, 7), (4, 6)])
    return {
        "boards": {"board": [[-1] * cols] * rows},
        "given": {"rows": rows, "cols": cols},
        "answer": "sum(on_board(board, b) for r in range(rows) for c in range(cols)"
        " for b in [(r, c + 1), (r + 1, c)])",
    }


TASKS = {"search": search, "pairs": pairs}
