TEACHES = [".append()", "from import"]

QUESTIONS: list[object] = []
