TEACHES = ["max()", "min()"]

QUESTIONS: list[object] = []
