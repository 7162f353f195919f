"""The tiles are checkered."""

from dataclasses import replace

from match3.course.steps.s02_empty_board import board as before
from match3.gameplay import shows
from match3.gameplay.settings import BoardSettings

SETTINGS = BoardSettings(rows=6, cols=8)
BEHAVIOUR = replace(before.BEHAVIOUR, shows=(shows.dark_tiles,))
