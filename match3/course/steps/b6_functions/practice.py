TEACHES = ["def", "return", "scope"]

QUESTIONS: list[object] = []
