from random import Random
from typing import Any

from match3 import find_matches, parse_board, random_board, show
from match3.game.specials import separate

BOARD = parse_board("AAAB/ACDC/ADDB")
PICTURE = [show(BOARD, find_matches(BOARD))]


def ring(rng: Random) -> dict[str, Any]:
    """Three matches: a line of three, a line of three or four, and five that turn a corner."""
    board = random_board(5, 7, 4, rng)
    matches = sorted(separate(board, find_matches(board)), key=len)
    fair = [len(match) for match in matches] in ([3, 3, 5], [3, 4, 5])
    return {
        "boards": {"board": board},
        "ring": "find_matches(board)",
        "ask": ["len(find_matches(board))"],
        "fair": fair and len({row for row, _ in matches[2]}) == 3,
    }


def starts(rng: Random) -> dict[str, Any]:
    """Two of the five turns are skipped."""
    row = random_board(1, 6, 4, rng)[0]
    return {
        "boards": {"row": row},
        "code": """
starts = set()
starts.add(0)
for col in range(1, len(row)):
    if row[col - 1] == row[col]:
        continue
    starts.add(col)
""",
        "trace": ["col", "starts"],
        "fair": sum(row[col - 1] == row[col] for col in range(1, 6)) == 2,
    }


TASKS = {"ring": ring, "starts": starts}
