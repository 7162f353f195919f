from random import Random
from typing import Any

from match3 import legal_moves, new_board, show

PICTURE = [show("AABA/CDAC/DCCB", [(0, 2), (1, 2)])]


def be_the_bot(rng: Random) -> dict[str, Any]:
    """One move reaches lower than the other two."""
    board = new_board(4, 4, 4, rng)
    depths = sorted(a[0] + b[0] for a, b in legal_moves(board))
    return {
        "boards": {"board": board},
        "code": """
def depth(move):
    a, b = move
    return a[0] + b[0]

move = max(legal_moves(board), key=depth)
""",
        "ring": "move",
        "fair": len(depths) == 3 and depths[1] < depths[2],
    }


def means(rng: Random) -> dict[str, Any]:
    """The bot with the higher mean still loses a game or two."""
    a, b = ([100 * rng.randint(9, 22) for _ in range(5)] for _ in range(2))
    low, high = sorted([a, b], key=sum)
    upsets = sum(x > y for x, y in zip(low, high, strict=True))
    return {
        "code": f"a = {a}\nb = {b}",
        "given": {"mean": lambda scores: sum(scores) // len(scores), "upsets": upsets},
        "ask": ["mean(a)", "mean(b)"],
        "answer": "upsets",
        "fair": sum(high) - sum(low) >= 500 and upsets in (1, 2),
    }


def games(rng: Random) -> dict[str, Any]:
    played, margin = rng.choice([(25, 180), (50, 120), (100, 88), (200, 60), (300, 52), (500, 40)])
    return {
        "given": {"played": played, "margin": margin, "wanted": margin // 4},
        "answer": "played * (margin // wanted) ** 2",
    }


TASKS = {"be_the_bot": be_the_bot, "means": means, "games": games}
