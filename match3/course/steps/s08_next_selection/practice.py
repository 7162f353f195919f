TEACHES = ["None", "is"]

QUESTIONS: list[object] = []
