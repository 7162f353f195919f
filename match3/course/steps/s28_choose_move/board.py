"""The learner's bot can take over."""

from match3.gameplay.settings import BoardSettings

SETTINGS = BoardSettings(bot=True)
