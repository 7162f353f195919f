from match3 import show

PICTURE = [show("BAAA", [(0, 1), (0, 2), (0, 3)])]
