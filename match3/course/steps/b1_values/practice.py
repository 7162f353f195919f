TEACHES = ["print()", "input()"]

QUESTIONS: list[object] = []
