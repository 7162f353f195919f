"""Model answers: points, the count of moves, and the best score."""

from pathlib import Path


def points(count: int, chain: int = 1) -> int:
    """The score for clearing `count` gems in round `chain` of a cascade."""
    return count * 10 * chain


class Scoreboard:
    """The score and the moves left in one game."""

    def __init__(self, moves: int) -> None:
        self.moves_left = moves
        self.score = 0

    def add_move(self, won: int) -> None:
        self.score += won
        self.moves_left -= 1

    def is_over(self) -> bool:
        return self.moves_left == 0


def load_best(path: str | Path) -> int:
    """The score in this file; 0 if it is missing, empty or garbled."""
    try:
        with open(path, encoding="utf-8-sig") as file:
            return int(file.read())
    except (FileNotFoundError, ValueError):
        return 0


def save_best(path: str | Path, score: int) -> None:
    """Write `score` to this file if it beats the one there."""
    if score > load_best(path):
        with open(path, "w", encoding="utf-8") as file:
            file.write(str(score))
