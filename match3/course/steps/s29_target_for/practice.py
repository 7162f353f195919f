TEACHES = ["sorted()"]

QUESTIONS: list[object] = []
