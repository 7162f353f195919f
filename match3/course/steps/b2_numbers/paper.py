from match3 import show

PICTURE = [show("BBBB/BBBB/BBBB/DD..", [(3, 0), (3, 1)])]
