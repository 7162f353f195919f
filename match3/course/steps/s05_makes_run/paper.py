from random import Random
from typing import Any

from match3 import makes_run, random_board, show
from match3.game.board import all_cells

PICTURE = [show("ACDA/CADB/BB..", [(2, 2)])]


def third(rng: Random) -> dict[str, Any]:
    """Four to find, and a row that would make a fifth if it wrapped round."""
    board = random_board(4, 6, 3, rng)
    found = [(row, col) for row, col in all_cells(board) if makes_run(board, row, col, board[row][col])]
    return {
        "boards": {"board": board},
        "ring": f"[(r, c) for r, c in {all_cells(board)} if makes_run(board, r, c, board[r][c])]",
        "fair": len(found) == 4 and any(row[0] == row[-1] == row[-2] for row in board),
    }


def edge(rng: Random) -> dict[str, Any]:
    row = rng.sample(range(8), 5)
    return {
        "boards": {"row": row},
        "code": "col = 0",
        "ask": [
            "row[-2]",
            "row[col - 1]",
            f"col >= 1 and row[col - 1] == {row[-1]}",
            f"col > 0 or row[col] == {rng.choice(row[:2])}",
            "col > 9 and row[9] == 0",
        ],
    }


TASKS = {"third": third, "edge": edge}
