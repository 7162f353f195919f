"""Makes a step's notebook, for the learner or solved, from its lesson."""

import re

from match3.course.lesson import BASICS, OVERVIEW, OWN_GAME, REVIEW, Lesson
from match3.course.loader import COURSE
from match3.course.questions.cells import question_cells
from match3.storage.notebook_file import Cell, Notebook
from match3.text import Texts

_FENCE = re.compile(r"^```(?P<head>.*)\n(?P<code>(?s:.*?))^```$|^@practice (?P<question>\w+)$", re.M)
_NEW_TEXT_CELL = re.compile(r"\n\n\n+|\n\n(?=#)")


def notebook(number: int, lang: str, solved: bool = False) -> Notebook:
    """This edition of a step, unexecuted."""
    text, texts = COURSE.lesson(number, lang), Texts(lang)
    body = [cell for cell in _cells(text, solved) if cell.source.strip()]
    if number == OVERVIEW:
        cells = [Cell("markdown", f"# {text.title}"), *body, _contents(texts)]
    elif number in (OWN_GAME, REVIEW):
        cells = [Cell("markdown", f"# {text.title}"), *body]
    else:
        cells = [*_opening(text, texts), *body, _closing(text, texts)]
    for index, cell in enumerate(cells):
        cell.id, cell.source = f"cell-{index}", cell.source.strip()
        if "supplied" in cell.tags:
            cell.source = f"# {texts('notebook.supplied')}\n{cell.source}"
        if solved and "starter" in cell.tags:
            asked = [task for task in COURSE.exercise(number).tasks if defines(cell, task.name)]
            cell.source = "\n\n".join(task.answer.text for task in asked).strip()
    return Notebook(cells, number, lang, Notebook(cells).fingerprint)


def linked(number: int) -> dict[str, int]:
    """The notebooks that this one links to at its end."""
    if number not in COURSE.taught:
        return {}
    order: list[int | None] = [None, *COURSE.taught, OWN_GAME]
    place = order.index(number)
    around = {
        "previous": order[place - 1],
        "overview": OVERVIEW,
        "review": REVIEW,
        "own_game": OWN_GAME if order[place + 1] != OWN_GAME else None,
        "next": order[place + 1],
    }
    return {key: other for key, other in around.items() if other is not None and other in COURSE.folders}


def defines(cell: Cell, name: str) -> bool:
    return bool(re.search(rf"^(def|class) {name}\b", cell.source, re.M))


def _cells(lesson: Lesson, solved: bool) -> list[Cell]:
    """Each Python block is a code cell. Text is cut before a heading and at two blank lines, but not in a block."""
    body, cells, position = lesson.body, [Cell("markdown")], 0
    questions = {question.name: question for question in COURSE.questions(lesson.number)}

    def add_text(text: str) -> None:
        first, *later = _NEW_TEXT_CELL.split(text)
        cells[-1].source += first
        cells.extend(Cell("markdown", piece) for piece in later)

    for fence in _FENCE.finditer(body):
        add_text(body[position : fence.start()])
        position = fence.end()
        if fence["question"]:
            cells += [*question_cells(questions[fence["question"]], lesson, solved), Cell("markdown")]
        elif fence["head"].startswith("python"):
            cells += [
                Cell("code", fence["code"], tags=re.findall(r'"(.+?)"', fence["head"])),
                Cell("markdown"),
            ]
        else:
            cells[-1].source += fence[0]
    add_text(body[position:])
    return cells


def _opening(text: Lesson, texts: Texts) -> list[Cell]:
    is_basic, number = text.number > BASICS, text.number % BASICS
    count = len(COURSE.basics) if is_basic else max(COURSE.numbers)
    key = "notebook.basics_where" if is_basic else "notebook.where"
    where = texts(key, number=number, count=count, minutes=text.minutes)
    lines = [
        f"# {text.heading}",
        f"{where}  \n{texts('notebook.skills', skills=', '.join(text.skills))}",
        texts("notebook.run_first"),
    ]
    setup = f'import match3\n\nstep = match3.{"basics" if is_basic else "step"}({number}, lang="{text.lang}")'
    return [Cell("markdown", "\n\n".join(lines)), Cell("code", setup, tags=["setup"])]


def _closing(text: Lesson, texts: Texts) -> Cell:
    glossary = "\n".join(f"- **{word}**: {meaning}" for word, meaning in text.words.items())
    lessons = {key: COURSE.lesson(number, text.lang) for key, number in linked(text.number).items()}
    links = [
        f"[{texts(f'notebook.{key}', title=other.title)}]({other.file_name})"
        for key, other in lessons.items()
    ]
    return Cell("markdown", f"### {texts('notebook.new_words')}\n\n{glossary}\n\n---\n\n{' | '.join(links)}")


def _contents(texts: Texts) -> Cell:
    sections = []
    for heading, numbers in (("basics", COURSE.basics), ("contents", COURSE.numbers)):
        lessons = [COURSE.lesson(number, texts.lang) for number in numbers]
        links = "\n".join(f"{text.number % BASICS}. [{text.title}]({text.file_name})" for text in lessons)
        sections.append(f"## {texts(f'notebook.{heading}')}\n\n{links}")
    return Cell("markdown", "\n\n".join(sections))
