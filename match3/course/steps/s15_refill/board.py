"""New gems fill the holes."""

from dataclasses import replace

from match3.course.steps.s14_apply_gravity import board as before
from match3.game.board import Move
from match3.game.game import Game


def one_round(game: Game, move: Move) -> int:
    won = before.clear_and_drop(game, move)
    game.parts["refill"](game.board, game.colors, game.rng)
    return won


BEHAVIOUR = replace(before.BEHAVIOUR, cascade=one_round)
