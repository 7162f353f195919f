"""An empty board, to paint by clicking."""

from dataclasses import replace

from match3.course.steps.s01_make_row import board as before
from match3.game.game import Game
from match3.gameplay.settings import BoardSettings


def deal(game: Game) -> None:
    game.board = game.parts["empty_board"](game.rows, game.cols)


SETTINGS = BoardSettings(rows=5, cols=7)
BEHAVIOUR = replace(before.BEHAVIOUR, deal=deal)
