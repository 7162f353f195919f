"""The moves run out. Only the best score is still missing from the finished game."""

from dataclasses import replace

from match3.course.steps.s21_best_move import board as before
from match3.gameplay.behaviour import FINISHED

BEHAVIOUR = replace(before.BEHAVIOUR, counts_moves=True, shows=FINISHED.shows)
