TEACHES = ["set", ".split()", ".join()"]

QUESTIONS: list[object] = []
