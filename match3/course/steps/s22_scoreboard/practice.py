TEACHES = ["class"]

QUESTIONS: list[object] = []
