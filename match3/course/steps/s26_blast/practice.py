TEACHES = [".extend()"]

QUESTIONS: list[object] = []
