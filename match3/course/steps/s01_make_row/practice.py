TEACHES = ["list"]

QUESTIONS: list[object] = []
