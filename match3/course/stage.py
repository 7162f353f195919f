"""Lets a step that sets `STAGE = Stage(...)` in its `exercise.py`, and has no `board.py`, keep working."""

from match3.gameplay.settings import BoardSettings

Stage = BoardSettings
