TEACHES = ["type()", "int()", "float()", "str()", "round()", "//", "%", "**"]

QUESTIONS: list[object] = []
