"""Makes a step's notebook, for the learner or solved, from its lesson."""

import re

from match3.course.lesson import OVERVIEW, Lesson
from match3.course.loader import COURSE
from match3.runner.source import model_source
from match3.storage.notebook_file import Cell, Notebook
from match3.text import Texts

_FENCE = re.compile(r"^```(?P<head>.*)\n(?P<code>(?s:.*?))^```$", re.M)
_NEW_TEXT_CELL = re.compile(r"\n\n\n+|\n\n(?=#)")


def notebook(number: int, lang: str, solved: bool = False) -> Notebook:
    """This edition of a step, unexecuted."""
    text, texts = COURSE.lesson(number, lang), Texts(lang)
    body = [cell for cell in _cells(text.body) if cell.source.strip()]
    if number == OVERVIEW:
        cells = [Cell("markdown", f"# {text.title}"), *body, _contents(texts)]
    else:
        cells = [*_opening(text, texts), *body, _closing(text, texts)]
    for index, cell in enumerate(cells):
        cell.id, cell.source = f"cell-{index}", cell.source.strip()
        if solved and "starter" in cell.tags:
            asked = [task for task in COURSE.exercise(number).tasks if defines(cell, task.name)]
            cell.source = "\n\n".join(model_source(task.model).text for task in asked).strip()
    return Notebook(cells, number, lang, Notebook(cells).fingerprint)


def defines(cell: Cell, name: str) -> bool:
    return bool(re.search(rf"^(def|class) {name}\b", cell.source, re.M))


def _cells(body: str) -> list[Cell]:
    """Each Python block is a code cell. Text is cut before a heading and at two blank lines, but not in a block."""
    cells, position = [Cell("markdown")], 0

    def add_text(text: str) -> None:
        first, *later = _NEW_TEXT_CELL.split(text)
        cells[-1].source += first
        cells.extend(Cell("markdown", piece) for piece in later)

    for fence in _FENCE.finditer(body):
        add_text(body[position : fence.start()])
        position = fence.end()
        if fence["head"].startswith("python"):
            cells += [
                Cell("code", fence["code"], tags=re.findall(r'"(.+?)"', fence["head"])),
                Cell("markdown"),
            ]
        else:
            cells[-1].source += fence[0]
    add_text(body[position:])
    return cells


def _opening(text: Lesson, texts: Texts) -> list[Cell]:
    where = texts("notebook.where", number=text.number, count=max(COURSE.numbers), minutes=text.minutes)
    lines = [
        f"# {texts('notebook.title', number=text.number, title=text.title)}",
        f"{where}  \n{texts('notebook.skills', skills=', '.join(text.skills))}",
        texts("notebook.run_first"),
    ]
    setup = f'import match3\n\nstep = match3.step({text.number}, lang="{text.lang}")'
    return [Cell("markdown", "\n\n".join(lines)), Cell("code", setup, tags=["setup"])]


def _closing(text: Lesson, texts: Texts) -> Cell:
    glossary = "\n".join(f"- **{word}**: {meaning}" for word, meaning in text.words.items())
    around = {"previous": text.number - 1, "overview": OVERVIEW, "next": text.number + 1}
    lessons = {
        key: COURSE.lesson(n, text.lang)
        for key, n in around.items()
        if n in COURSE.folders and (n or key == "overview")
    }
    links = [
        f"[{texts(f'notebook.{key}', title=other.title)}]({other.file_name})"
        for key, other in lessons.items()
    ]
    return Cell("markdown", f"### {texts('notebook.new_words')}\n\n{glossary}\n\n---\n\n{' | '.join(links)}")


def _contents(texts: Texts) -> Cell:
    lessons = [COURSE.lesson(number, texts.lang) for number in COURSE.numbers]
    links = "\n".join(f"{text.number}. [{text.title}]({text.file_name})" for text in lessons)
    return Cell("markdown", f"## {texts('notebook.contents')}\n\n{links}")
