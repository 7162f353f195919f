TEACHES = ["dict", "loop over a dict", ".items()"]

QUESTIONS: list[object] = []
