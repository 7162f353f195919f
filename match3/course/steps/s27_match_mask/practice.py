TEACHES = ["| &"]

QUESTIONS: list[object] = []
