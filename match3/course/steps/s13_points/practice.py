TEACHES = ["default value", "+=", "sum()"]

QUESTIONS: list[object] = []
