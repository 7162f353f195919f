"""A board on which special gems are quickly made."""

from match3.gameplay.settings import BoardSettings

SETTINGS = BoardSettings(specials=True, board="DAABAAE/EFBABBA/BDBCABA/EAABEFC/FFDEDFF/CCACCEB/AEAEACC")
