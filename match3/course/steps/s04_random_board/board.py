"""The gems are dealt at random, matches and all."""

from dataclasses import replace

from match3.course.steps.s03_is_dark import board as before
from match3.game.game import Game
from match3.gameplay.settings import BoardSettings


def deal(game: Game) -> None:
    game.board = game.parts["random_board"](game.rows, game.cols, game.colors, game.rng)


SETTINGS = BoardSettings(rows=6, cols=8)
BEHAVIOUR = replace(before.BEHAVIOUR, deal=deal)
