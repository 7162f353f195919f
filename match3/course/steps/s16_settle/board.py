"""A move cascades until no match is left."""

from dataclasses import replace

from match3.course.steps.s15_refill import board as before
from match3.gameplay.settings import BoardSettings

SETTINGS = BoardSettings(colors=5)
BEHAVIOUR = replace(before.BEHAVIOUR, cascade=lambda game, move: game.settle(), after_move=None)
