TEACHES = ["raise", "ValueError()"]

QUESTIONS: list[object] = []
