TEACHES = ["unpacking", "divmod()"]

QUESTIONS: list[object] = []
