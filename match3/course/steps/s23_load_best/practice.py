TEACHES = ["with", "try", "open()"]

QUESTIONS: list[object] = []
