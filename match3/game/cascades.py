"""Model answers: what follows a match."""

from random import Random
from typing import TypedDict

from match3.game.board import EMPTY, Board, Cell
from match3.game.dealing import make_row
from match3.game.moves import find_matches
from match3.game.scoring import points


class State(TypedDict):
    """A move under way. `phase` is what happens next: look, clear, fall, refill, or idle at the end."""

    phase: str
    board: Board
    colors: int
    matches: set[Cell]
    chain: int
    won: int


def clear(board: Board, cells: set[Cell]) -> None:
    """Empty these cells, in place."""
    for row, col in cells:
        board[row][col] = EMPTY


def apply_gravity(board: Board) -> None:
    """Let every gem fall as far as it can, in place."""
    for col in range(len(board[0])):
        landing = len(board) - 1
        for row in range(len(board) - 1, -1, -1):
            gem = board[row][col]
            if gem != EMPTY:
                board[row][col] = EMPTY
                board[landing][col] = gem
                landing -= 1


def refill(board: Board, colors: int, rng: Random) -> None:
    """Put a random gem in every empty cell, in place."""
    for row in range(len(board)):
        for col in range(len(board[0])):
            if board[row][col] == EMPTY:
                board[row][col] = rng.randrange(colors)


def settle(board: Board, colors: int, rng: Random) -> int:
    """Clear, drop and refill until no match is left; the points won."""
    won = 0
    chain = 1
    matches = find_matches(board)
    while len(matches) > 0:
        won += points(len(matches), chain)
        clear(board, matches)
        apply_gravity(board)
        refill(board, colors, rng)
        chain += 1
        matches = find_matches(board)
    return won


def fall_distances(board: Board) -> list[list[int]]:
    """For each cell, how many rows its gem is about to fall; 0 for an empty cell."""
    distances = []
    for row in range(len(board)):
        distances.append(make_row(0, len(board[0])))
    for col in range(len(board[0])):
        holes = 0
        for row in range(len(board) - 1, -1, -1):
            if board[row][col] == EMPTY:
                holes += 1
            else:
                distances[row][col] = holes
    return distances


def next_phase(state: State, rng: Random) -> None:
    """Do the work of one phase and name the next, in place."""
    board = state["board"]
    if state["phase"] == "look":
        state["matches"] = find_matches(board)
        if len(state["matches"]) > 0:
            state["phase"] = "clear"
        else:
            state["phase"] = "idle"
    elif state["phase"] == "clear":
        clear(board, state["matches"])
        state["won"] += points(len(state["matches"]), state["chain"])
        state["phase"] = "fall"
    elif state["phase"] == "fall":
        apply_gravity(board)
        state["phase"] = "refill"
    elif state["phase"] == "refill":
        refill(board, state["colors"], rng)
        state["chain"] += 1
        state["phase"] = "look"
