TEACHES = ["comparison", "chained comparison", "if", "elif", "and or", "not", "in"]

QUESTIONS: list[object] = []
