"""Any two neighbours swap."""

from dataclasses import replace

from match3.course.steps.s08_next_selection import board as before
from match3.game.game import Game
from match3.gameplay.behaviour import select_or_swap
from match3.gameplay.settings import BoardSettings

SETTINGS = BoardSettings(rows=6, cols=6)
BEHAVIOUR = replace(before.BEHAVIOUR, click=select_or_swap, swipes=True, swap=Game.swap_freely)
