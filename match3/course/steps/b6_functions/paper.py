from match3 import show

PICTURE = [show("ABAA", [(0, 0), (0, 1)], labels=["ABAA"]), show("BAAA", [(0, 0), (0, 1)], labels=["BAAA"])]
