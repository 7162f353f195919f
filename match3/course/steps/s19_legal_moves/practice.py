QUESTIONS: list[object] = []
