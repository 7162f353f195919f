"""A cleared match scores."""

from dataclasses import replace

from match3.course.steps.s12_clear import board as before
from match3.game.board import Move
from match3.game.game import Game
from match3.gameplay import shows


def clear_and_score(game: Game, move: Move) -> int:
    matches = game.parts["find_matches"](game.board)
    count = len(matches)
    game.parts["clear"](game.board, matches)
    return int(game.parts["points"](count))


BEHAVIOUR = replace(before.BEHAVIOUR, cascade=clear_and_score, shows=(shows.dark_tiles, shows.score))
