"""A practice question as cells of a notebook."""

from match3.course.lesson import Lesson
from match3.course.questions.kinds import CodeQuestion, Question
from match3.storage.notebook_file import Cell
from match3.text import Texts


def question_cells(question: Question, lesson: Lesson, solved: bool) -> list[Cell]:
    wording, texts = lesson.wording(question.name), Texts(lesson.lang)
    kind, level = texts(f"practice.{question.kind}"), texts(f"practice.{question.level}")
    heading = texts("practice.heading", kind=kind, title=wording.title, level=level)
    cells = [Cell("markdown", f"### {heading}\n\n{wording.text}")]
    if isinstance(question, CodeQuestion) and question.kind != "order":
        code = wording.translated(question.answer if solved else question.start).strip("\n")
        if getattr(question, "in_file", False):
            if solved:
                cells[
                    0
                ].source += f"\n\n{texts('practice.file_cell', name=question.name)}\n\n```text\n{code}\n```"
        else:
            first = f"%%program {question.name}\n" if question.is_program else ""
            # The line for an empty program keeps the learner from typing on the first one.
            code = code or f"# {texts('practice.your_code')}"
            cells.append(Cell("code", first + code, tags=["exercise", f"for-{question.name}"]))
    tags = ["predict", "practice"] if question.kind == "predict" else ["practice"]
    return [*cells, Cell("code", f'step.practice("{question.name}")', tags=tags)]
