"""Writes the PDFs. This file gathers what each says; handouts.typ lays it out."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from math import ceil
from pathlib import Path

import typst

from match3.course.loader import COURSE
from match3.course.questions.kinds import Write
from match3.course.questions.reading import Data, panel
from match3.draw.gems import GEMS
from match3.game.board import check_range
from match3.game.errors import BadInput
from match3.paper.tasks import deal
from match3.storage import files
from match3.text import FALLBACK, Texts, language_code, subject
from match3.tutor import feedback

TEMPLATE = Path(__file__).with_name("handouts.typ")
PAPERS = {"a4": "a4", "letter": "us-letter"}
VARIANTS = "ABCDEFGH"
MOST_SEED = 999_999


class Locked(ValueError):
    """Some PDFs could not be replaced; the others are written."""


def write_handouts(
    out: Path,
    lang: str,
    steps: Iterable[int] | None = None,
    variants: int = 1,
    paper: str = "a4",
    seed: int = 0,
) -> list[Path]:
    """A sheet for each step (None: all), the booklets, the reference, the cut-outs and the teacher's copy."""
    texts = Texts(language_code(lang))
    if out.is_file():
        raise ValueError(texts("paper.not_a_folder", path=out))
    written, locked = [], []
    compiler = new_compiler()
    for name, document in documents(texts.lang, steps, variants, paper, seed).items():
        path, pdf = out / f"{name}.pdf", render(document, compiler)
        try:
            if not path.is_file() or path.read_bytes() != pdf:
                files.write(path, pdf)
            written.append(path)
        except OSError as error:
            if not (isinstance(error, PermissionError) and path.is_file()):
                raise OSError(error.errno, error.strerror, str(path)) from error
            locked.append(path.name)
    if locked:
        raise Locked(texts("paper.locked", folder=out, files=", ".join(locked)))
    return written


def documents(
    lang: str, steps: Iterable[int] | None = None, variants: int = 1, paper: str = "a4", seed: int = 0
) -> dict[str, Data]:
    """What each PDF says, by file name. Answers go into the teacher's copy alone."""
    check_range("variants", variants, 1, len(VARIANTS))
    check_range("seed", seed, 0, MOST_SEED)
    size = PAPERS.get(re.sub(r"[\s_-]", "", paper.lower()).removeprefix("us"))
    if size is None:
        raise BadInput("choice", name="paper", value=repr(paper), choices=", ".join(PAPERS))
    asked = set(steps or COURSE.taught)
    for number in asked - set(COURSE.basics):
        check_range("step", number, 1, max(COURSE.numbers))
    chosen = [number for number in COURSE.taught if number in asked]

    text = subject(lang, "paper")
    labels = list(VARIANTS[:variants]) if variants > 1 else [""]
    keyed = {number: list(_sheets(number, lang, labels, seed)) for number in chosen}
    sheets = {number: [_without_key(sheet) for sheet in keyed[number]] for number in chosen}
    found: dict[str, Data] = {}
    for number in chosen:
        found[Path(COURSE.lesson(number, lang).file_name).stem] = {"kind": "sheets", "sheets": sheets[number]}
    for at, label in enumerate(labels):
        name = f"{text['file_booklet']}_{label}".rstrip("_")
        found[name] = {"kind": "booklet", "sheets": [sheets[number][at] for number in chosen]}
    found[text["file_reference"]] = {"kind": "reference"}
    found[text["file_cutouts"]] = {"kind": "cutouts"}
    found[text["file_teacher"]] = {"kind": "teacher", "steps": [_notes(keyed[n], lang) for n in chosen]}
    shared = {
        "lang": lang,
        "paper": size,
        "seed": seed,
        "text": text,
        "reference": subject(lang, "reference"),
        "gems": [asdict(gem) for gem in GEMS],
    }
    return {name: shared | document for name, document in found.items()}


def new_compiler() -> typst.Compiler:
    """It uses only the fonts inside Typst, so every machine makes the same bytes."""
    return typst.Compiler(TEMPLATE, root=TEMPLATE.parent, ignore_system_fonts=True)


def render(document: Data, compiler: typst.Compiler) -> bytes:
    pdf = compiler.compile(sys_inputs={"data": json.dumps(document)}, timestamp=0)
    assert isinstance(pdf, bytes)
    # Typst caches the layouts of its last ten compilations: gigabytes, for eight booklets. Push them out.
    for _ in range(11):
        typst.compile(b" ", ignore_system_fonts=True)
    return pdf


def _sheets(number: int, lang: str, labels: list[str], seed: int) -> Iterator[Data]:
    step, texts = COURSE.lesson(number, lang), Texts(lang)
    own = COURSE.lesson(number, FALLBACK).paper | step.paper
    if number in COURSE.basics:
        own = {name: _in_one_line(entry["text"]) for name, entry in step.practice.items()} | own
    write, starter, _ = _writing(number, lang)
    for label, tasks in zip(labels, deal(number, len(labels), seed, lang), strict=True):
        for task in tasks:
            task["text"] = own.get(task["name"]) or texts(f"paper.task_{task['kind']}")
            if number in COURSE.basics and task["kind"] == "order":
                task["text"] += f" {texts('paper.any_order')}"
            for name, value in task.pop("given").items():
                task["text"] = task["text"].replace(f"{{{name}}}", value)
        yield {
            "number": number,
            "title": step.heading,
            "variant": label,
            "idea": step.teach.get("idea", ""),
            "picture": [panel(picture) for picture in COURSE.names_in(number, "paper").get("PICTURE", [])],
            "caption": own.get("picture", ""),
            "words": list(step.words.items()),
            "tasks": tasks,
            "write": write,
            "starter": starter,
        }


def _writing(number: int, lang: str) -> tuple[str, list[str | int], str]:
    """What to write, the lines to write it on, and a model answer."""
    step = COURSE.lesson(number, lang)
    if number in COURSE.basics:
        question = next(one for one in COURSE.questions(number) if isinstance(one, Write) and not one.starter)
        wording = step.wording(question.name)
        model = wording.translated(question.answer).strip()
        return _in_one_line(wording.text), [0] * (model.count("\n") + 3), model
    exercise, own = COURSE.exercise(number), COURSE.lesson(number, FALLBACK).paper | step.paper
    text = own.get("write") or Texts(lang)("paper.write", names=feedback.names(exercise.names))
    return text, _starter(number, lang), "\n".join(task.answer.text for task in exercise.tasks).strip()


def _in_one_line(text: str) -> str:
    return " ".join(text.split())


def _starter(number: int, lang: str) -> list[str | int]:
    """The starters' lines. A line of `...` becomes ruled lines, each given as its indentation."""
    lines = "\n".join(COURSE.lesson(number, lang).starters).splitlines()
    gaps = [line.strip() for line in lines].count("...")
    needed = sum(len(task.answer.text.splitlines()) for task in COURSE.exercise(number).tasks)
    room = iter(COURSE.names_in(number, "paper").get("ROOM", ()))
    shown: list[str | int] = []
    for line in lines:
        if line.strip() == "...":
            shown += [line.index("...")] * next(room, ceil(needed / gaps))
        else:
            shown.append(line)
    return shown


def _without_key(sheet: Data) -> Data:
    return sheet | {"tasks": [task | {"key": None} for task in sheet["tasks"]]}


def _notes(sheets: list[Data], lang: str) -> Data:
    number = sheets[0]["number"]
    step = COURSE.lesson(number, lang)
    return {
        "sheets": sheets,
        "minutes": step.minutes,
        "teach": step.teach,
        "mistakes": list(step.mistakes.values()),
        "model": _writing(number, lang)[2],
    }
