TEACHES = ["for", "range()", "while", "break"]

QUESTIONS: list[object] = []
