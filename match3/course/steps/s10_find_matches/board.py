"""Matches light up."""

from dataclasses import replace

from match3.course.steps.s09_are_neighbours import board as before
from match3.gameplay import shows
from match3.gameplay.scene import Scene
from match3.gameplay.session import GameSession


def light_matches(session: GameSession, scene: Scene) -> None:
    scene["lit"] = session.on_board(session.game.parts["find_matches"](session.game.board))


BEHAVIOUR = replace(before.BEHAVIOUR, shows=(shows.dark_tiles, light_matches))
