"""Makes a step's notebook, for the learner or solved, from its lesson."""

import hashlib
import re
from typing import Any

import jupytext
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, writes

from match3.course.lesson import OVERVIEW, Lesson
from match3.course.loader import COURSE
from match3.runner.source import model_source
from match3.text import Texts

_KERNEL = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}


def notebook(number: int, lang: str, solved: bool = False) -> Any:
    """Unexecuted. Its metadata holds a fingerprint of its cells, to tell later whether the course has moved on."""
    text, texts = COURSE.lesson(number, lang), Texts(lang)
    body = jupytext.reads(text.body, fmt={"extension": ".md", "split_at_heading": True}).cells
    body = [cell for cell in body if cell.source.strip()]
    if number == OVERVIEW:
        cells = [new_markdown_cell(f"# {text.title}"), *body, _contents(texts)]
    else:
        cells = [*_opening(text, texts), *body, _closing(text, texts)]
    for index, cell in enumerate(cells):
        tags = cell.metadata.get("tags", [])
        cell.id, cell.metadata, cell.source = (
            f"cell-{index}",
            {"tags": tags} if tags else {},
            cell.source.strip(),
        )
        if solved and "starter" in tags:
            asked = [
                t
                for t in COURSE.exercise(number).tasks
                if re.search(rf"^(def|class) {t.name}\b", cell.source, re.M)
            ]
            cell.source = "\n\n".join(model_source(task.model).text for task in asked).strip()
    fingerprint = hashlib.sha256("\0".join(cell.source for cell in cells).encode()).hexdigest()[:12]
    about = {"step": number, "lang": lang, "fingerprint": fingerprint}
    return new_notebook(cells=cells, metadata={"kernelspec": _KERNEL, "match3": about})


def as_text(document: Any) -> str:
    return f"{writes(document)}\n"


def _opening(text: Lesson, texts: Texts) -> list[Any]:
    where = texts("notebook.where", number=text.number, count=max(COURSE.numbers), minutes=text.minutes)
    lines = [
        f"# {texts('notebook.title', number=text.number, title=text.title)}",
        f"{where}  \n{texts('notebook.skills', skills=', '.join(text.skills))}",
        texts("notebook.run_first"),
    ]
    setup = f'import match3\n\nstep = match3.step({text.number}, lang="{text.lang}")'
    return [new_markdown_cell("\n\n".join(lines)), new_code_cell(setup, metadata={"tags": ["setup"]})]


def _closing(text: Lesson, texts: Texts) -> Any:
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
    return new_markdown_cell(f"### {texts('notebook.new_words')}\n\n{glossary}\n\n---\n\n{' | '.join(links)}")


def _contents(texts: Texts) -> Any:
    lessons = [COURSE.lesson(number, texts.lang) for number in COURSE.numbers]
    links = "\n".join(f"{text.number}. [{text.title}]({text.file_name})" for text in lessons)
    return new_markdown_cell(f"## {texts('notebook.contents')}\n\n{links}")
