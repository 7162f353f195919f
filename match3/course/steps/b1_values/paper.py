from match3 import show

PICTURE = [show("A"), show("AAA")]
