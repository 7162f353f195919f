"""The best move is hinted."""

from dataclasses import replace

from match3.course.steps.s20_playable_board import board as before
from match3.gameplay.behaviour import FINISHED

BEHAVIOUR = replace(before.BEHAVIOUR, look_ahead=FINISHED.look_ahead)
