TEACHES = ["comprehension"]

QUESTIONS: list[object] = []
