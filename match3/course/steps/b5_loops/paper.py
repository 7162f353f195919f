from match3 import show

PICTURE = [show("ABAAC", [(0, 0), (0, 2), (0, 3)], labels=[[1, 1, 2, 3, 3]])]
