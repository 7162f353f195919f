"""The gems above a cleared match drop."""

from dataclasses import replace

from match3.course.steps.s13_points import board as before
from match3.game.board import Move
from match3.game.game import Game


def clear_and_drop(game: Game, move: Move) -> int:
    won = before.clear_and_score(game, move)
    game.parts["apply_gravity"](game.board)
    return won


BEHAVIOUR = replace(before.BEHAVIOUR, cascade=clear_and_drop)
