"""Each gem that finishes a run is outlined."""

from dataclasses import replace

from match3.course.steps.s04_random_board import board as before
from match3.game.board import EMPTY, all_cells
from match3.gameplay import shows
from match3.gameplay.scene import Scene
from match3.gameplay.session import GameSession
from match3.gameplay.settings import BoardSettings


def outline_runs(session: GameSession, scene: Scene) -> None:
    board, makes_run = session.game.board, session.game.parts["makes_run"]
    for row, col in all_cells(board):
        if board[row][col] != EMPTY and makes_run(board, row, col, board[row][col]):
            scene["outlined"].append((row, col))


SETTINGS = BoardSettings(rows=6, cols=7, colors=4)
BEHAVIOUR = replace(before.BEHAVIOUR, shows=(shows.dark_tiles, outline_runs))
