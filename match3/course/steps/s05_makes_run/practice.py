TEACHES = ["tuple"]

QUESTIONS: list[object] = []
