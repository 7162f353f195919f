from match3 import show

PICTURE = [show("ABAADC", [(0, 1), (0, 2), (0, 3)])]
