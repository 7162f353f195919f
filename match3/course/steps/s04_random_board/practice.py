TEACHES = ["nested loop"]

QUESTIONS: list[object] = []
