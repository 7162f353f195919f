TEACHES = ["import"]

QUESTIONS: list[object] = []
