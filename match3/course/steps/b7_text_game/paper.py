from match3 import show

PICTURE = [
    show("ABAAC", [(0, 0), (0, 1)], labels=["ABAAC"]),
    show("BAAAC", [(0, 1), (0, 2), (0, 3)], labels=["BAAAC"]),
]
