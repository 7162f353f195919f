from random import Random
from typing import Any

from match3 import find_matches, parse_board, random_board, show
from match3.game.specials import separate

BOARD = parse_board("AAAB/ACDC/ADDB")
PICTURE = [show(BOARD, find_matches(BOARD))]
ROOM = [2, 2, 5, 2]


def ring(rng: Random) -> dict[str, Any]:
    """A three, a four, and five that turn a corner."""
    board = random_board(5, 7, 4, rng)
    matches = sorted(separate(board, find_matches(board)), key=len)
    fair = [len(match) for match in matches] == [3, 4, 5]
    return {
        "boards": {"board": board},
        "ring": "find_matches(board)",
        "ask": ["len(find_matches(board))"],
        "fair": fair and len({row for row, _ in matches[2]}) == 3,
    }


def walk(rng: Random) -> dict[str, Any]:
    """Every cell is looked at from its left, so two of the five are skipped."""
    row = random_board(1, 6, 4, rng)[0]
    return {
        "boards": {"board": [row]},
        "code": """
starts = set()
for col in range(1, 6):
    gem = board[0][col]
    if board[0][col - 1] == gem:
        continue
    starts.add(col)
""",
        "trace": ["col", "gem", "starts"],
        "fair": row[0] != row[1] and sum(a == b for a, b in zip(row, row[1:], strict=False)) == 2,
    }


TASKS = {"ring": ring, "walk": walk}
