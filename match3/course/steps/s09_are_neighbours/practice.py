TEACHES = ["abs()"]

QUESTIONS: list[object] = []
