"""Gems are seen to fall."""

from dataclasses import replace

from match3.course.steps.s16_settle import board as before

BEHAVIOUR = replace(before.BEHAVIOUR, falls=True)
