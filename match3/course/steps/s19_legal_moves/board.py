"""The legal moves are counted. A stuck board stays stuck."""

from dataclasses import replace

from match3.course.steps.s18_next_phase import board as before
from match3.gameplay import shows
from match3.gameplay.behaviour import Outlook
from match3.gameplay.session import GameSession


def only_count(session: GameSession) -> Outlook:
    return Outlook(len(session.game.parts["legal_moves"](session.game.board)))


BEHAVIOUR = replace(
    before.BEHAVIOUR, look_ahead=only_count, shows=(*before.BEHAVIOUR.shows, shows.possible_moves)
)
