"""A cascade is played phase by phase, so a match can flash before it bursts."""

from dataclasses import replace

from match3.course.steps.s17_fall_distances import board as before
from match3.game.game import Game
from match3.gameplay.settings import BoardSettings

SETTINGS = BoardSettings(colors=5)
BEHAVIOUR = replace(before.BEHAVIOUR, cascade=Game.run_phases, flashes=True)
