"""The learner sets the target."""

from match3.gameplay.settings import BoardSettings

SETTINGS = BoardSettings(win_rate=0.5)
