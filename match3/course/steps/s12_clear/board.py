"""A match is cleared, and leaves holes."""

from dataclasses import replace
from functools import partial

from match3.course.steps.s11_try_swap import board as before
from match3.game.board import Move
from match3.game.game import Game
from match3.gameplay.settings import BoardSettings


def clear(game: Game, move: Move) -> int:
    game.parts["clear"](game.board, game.parts["find_matches"](game.board))
    return 0


SETTINGS = BoardSettings(colors=4)
BEHAVIOUR = replace(
    before.BEHAVIOUR, cascade=clear, after_move=partial(before.deal_after_match, text="leftover")
)
