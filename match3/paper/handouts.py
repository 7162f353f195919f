"""What the worksheets, the booklets and the teacher's copy say."""

from collections.abc import Iterable, Iterator
from math import ceil
from pathlib import Path

from match3.course.loader import COURSE
from match3.course.questions.reading import Data, panel
from match3.course.questions.wording import filled
from match3.paper import pdf
from match3.paper.tasks import deal
from match3.text import FALLBACK, Texts, language_code, subject
from match3.tutor import feedback


def write_handouts(
    out: Path,
    lang: str,
    steps: Iterable[int] | None = None,
    variants: int = 1,
    paper: str = "a4",
    seed: int = 0,
    compact: bool = False,
) -> list[Path]:
    """A sheet for each step (None: all), the booklets, the reference, the cut-outs and the teacher's copy."""
    texts = Texts(language_code(lang))
    return pdf.write_pdfs(out, documents(texts.lang, steps, variants, paper, seed, compact), texts)


def documents(
    lang: str,
    steps: Iterable[int] | None = None,
    variants: int = 1,
    paper: str = "a4",
    seed: int = 0,
    compact: bool = False,
) -> dict[str, Data]:
    """What each PDF says, by file name. Answers go into the teacher's copy alone."""
    labels, shared, chosen = (
        pdf.group_labels(variants),
        pdf.common(lang, paper, seed),
        pdf.chosen_steps(steps),
    )
    shared |= {"reference": subject(lang, "reference"), "compact": compact}
    text = shared["text"]
    keyed = {number: list(_sheets(number, lang, labels, seed)) for number in chosen}
    sheets = {number: [pdf.without_key(sheet) for sheet in keyed[number]] for number in chosen}
    found: dict[str, Data] = {}
    for number in chosen:
        found[Path(COURSE.lesson(number, lang).file_name).stem] = {"kind": "sheets", "sheets": sheets[number]}
    for at, label in enumerate(labels):
        name = f"{text['file_booklet']}_{label}".rstrip("_")
        found[name] = {"kind": "booklet", "sheets": [sheets[number][at] for number in chosen]}
    found[text["file_reference"]] = {"kind": "reference"}
    found[text["file_cutouts"]] = {"kind": "cutouts"}
    found[text["file_teacher"]] = {"kind": "teacher", "steps": [_notes(keyed[n], lang) for n in chosen]}
    return {name: shared | document for name, document in found.items()}


def goal(number: int, lang: str) -> Data:
    """A step's title, idea and picture."""
    step = COURSE.lesson(number, lang)
    return {
        "number": number,
        "title": step.heading,
        "idea": step.teach.get("idea", ""),
        "picture": [panel(picture) for picture in COURSE.names_in(number, "paper").get("PICTURE", [])],
        "caption": _own_texts(number, lang).get("picture", ""),
    }


def task_text(number: int, task: Data, lang: str) -> str:
    """Of a task that is not a problem's. One that is borrowed from the notebook has the notebook's."""
    step, name = COURSE.lesson(number, lang), task["name"]
    own = _own_texts(number, lang).get(name) or step.practice.get(name, {}).get("text")
    return filled(own or Texts(lang)(f"paper.task_{task['kind']}"), task["given"])


def _own_texts(number: int, lang: str) -> Data:
    return COURSE.lesson(number, FALLBACK).paper | COURSE.lesson(number, lang).paper


def _sheets(number: int, lang: str, labels: list[str], seed: int) -> Iterator[Data]:
    for label, tasks in zip(labels, deal(number, len(labels), seed, lang), strict=True):
        for task in tasks:
            task["text"] = task.get("text") or task_text(number, task, lang)
        yield goal(number, lang) | {
            "variant": label,
            "words": list(COURSE.lesson(number, lang).words.items()),
            "tasks": tasks,
            "starter": None if COURSE.problems(number, "write") else _starter(number, lang),
        }


def _starter(number: int, lang: str) -> Data:
    """For a step with no problem to write. A line of `...` becomes ruled lines, each given as its indentation."""
    exercise, lines = COURSE.exercise(number), "\n".join(COURSE.lesson(number, lang).starters).splitlines()
    gaps = [line.strip() for line in lines].count("...")
    needed = sum(len(task.answer.text.splitlines()) for task in exercise.tasks)
    room = iter(COURSE.names_in(number, "paper").get("ROOM", ()))
    shown: list[str | int] = []
    for line in lines:
        if line.strip() == "...":
            shown += [line.index("...")] * next(room, ceil(needed / gaps))
        else:
            shown.append(line)
    usual = Texts(lang)("paper.write", names=feedback.names(exercise.names))
    return {"text": _own_texts(number, lang).get("write") or usual, "lines": shown}


def _notes(sheets: list[Data], lang: str) -> Data:
    number = sheets[0]["number"]
    step, tasks = (
        COURSE.lesson(number, lang),
        COURSE.exercise(number).tasks if number in COURSE.numbers else (),
    )
    return {
        "sheets": sheets,
        "minutes": step.minutes,
        "teach": step.teach,
        "mistakes": list(step.mistakes.values()),
        "model": "\n".join(task.answer.text for task in tasks).strip(),
    }
