TEACHES = [".pop()", "recursion"]

QUESTIONS: list[object] = []
