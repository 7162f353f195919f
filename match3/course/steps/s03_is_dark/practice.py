TEACHES = ["keyword argument"]

QUESTIONS: list[object] = []
