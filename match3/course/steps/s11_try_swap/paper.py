from random import Random
from typing import Any

from match3 import legal_moves, new_board, show
from match3.game.board import all_cells

PICTURE = [show("AAC/DBA", [(0, 2), (1, 2)]), show("AAA/DBC", [(0, 0), (0, 1), (0, 2)])]


def judge(rng: Random) -> dict[str, Any]:
    """Two good swaps, a useless one, a diagonal, and one that leaves the board."""
    board = new_board(4, 5, 4, rng)
    good = legal_moves(board)
    sideways = [((row, col), (row, col + 1)) for row, col in all_cells(board) if col < 4]
    row, col = rng.randrange(3), rng.randrange(4)
    useless = rng.choice([move for move in sideways if move not in good])
    moves = [*good[:1], *good[-1:], useless, ((row, col), (row + 1, col + 1)), ((row, 0), (row, -1))]
    rng.shuffle(moves)
    return {
        "boards": {"board": board},
        "ask": [f"try_swap(board, {a}, {b})" for a, b in moves],
        "fair": len(good) >= 2,
    }


def copies(rng: Random) -> dict[str, Any]:
    a, b, c, d, e = rng.sample(range(8), 5)
    return {
        "code": f"""
row = [{a}, {b}, {c}]
same = row
copy = list(row)
same[0] = {d}
copy[2] = {e}
""",
        "draw": ["row", "same", "copy"],
    }


TASKS = {"judge": judge, "copies": copies}
