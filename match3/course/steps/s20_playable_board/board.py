"""Every deal has a move, and a stuck board is dealt again."""

from dataclasses import replace

from match3.course.steps.s19_legal_moves import board as before
from match3.game.game import Game
from match3.gameplay.behaviour import count_moves
from match3.gameplay.settings import BoardSettings

SETTINGS = BoardSettings(rows=4, cols=4, seed=21)
BEHAVIOUR = replace(before.BEHAVIOUR, deal=Game.deal, look_ahead=count_moves)
