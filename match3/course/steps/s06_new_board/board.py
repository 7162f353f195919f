"""The deal avoids runs, so an outline shows where it did not."""

from dataclasses import replace

from match3.course.steps.s05_makes_run import board as before
from match3.game.game import Game


def deal(game: Game) -> None:
    game.board = game.parts["new_board"](game.rows, game.cols, game.colors, game.rng)


BEHAVIOUR = replace(before.BEHAVIOUR, deal=deal)
