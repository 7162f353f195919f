"""Model answers: making a board."""

from random import Random

from match3.game.board import EMPTY, Board
from match3.game.moves import legal_moves


def make_row(gem: int, length: int) -> list[int]:
    """A row that holds one gem, `length` times."""
    return [gem] * length


def empty_board(rows: int, cols: int) -> Board:
    """A board without gems; each row is a list of its own."""
    board = []
    for row in range(rows):
        board.append(make_row(EMPTY, cols))
    return board


def is_dark(row: int, col: int) -> bool:
    """Whether a tile is dark on a checkered board whose corner is dark."""
    return (row + col) % 2 == 0


def random_board(rows: int, cols: int, colors: int, rng: Random) -> Board:
    """A random gem in every cell, matches and all."""
    board = empty_board(rows, cols)
    for row in range(rows):
        for col in range(cols):
            board[row][col] = rng.randrange(colors)
    return board


def makes_run(board: Board, row: int, col: int, gem: int) -> bool:
    """Whether `gem` here would make three with the two to its left or the two above."""
    left = col >= 2 and board[row][col - 1] == gem and board[row][col - 2] == gem
    above = row >= 2 and board[row - 1][col] == gem and board[row - 2][col] == gem
    return left or above


def new_board(rows: int, cols: int, colors: int, rng: Random) -> Board:
    """A random board without a match."""
    board = empty_board(rows, cols)
    for row in range(rows):
        for col in range(cols):
            gem = rng.randrange(colors)
            while makes_run(board, row, col, gem):
                gem = rng.randrange(colors)
            board[row][col] = gem
    return board


def playable_board(rows: int, cols: int, colors: int, rng: Random) -> Board:
    """A board without a match and with a legal move; ValueError if a thousand deals find none."""
    for attempt in range(1000):
        board = new_board(rows, cols, colors, rng)
        if len(legal_moves(board)) > 0:
            return board
    raise ValueError("no playable board")
