"""Turns documents, which are data, into PDFs. documents.typ lays each kind out."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from pathlib import Path

import typst

from match3.course.loader import COURSE
from match3.course.questions.reading import Data
from match3.draw.gems import GEMS
from match3.game.board import check_range
from match3.game.errors import BadInput
from match3.storage import files
from match3.text import Texts, subject

TEMPLATE = Path(__file__).with_name("documents.typ")
PAPERS = {"a4": "a4", "letter": "us-letter"}
VARIANTS = "ABCDEFGH"
MOST_SEED = 999_999


def common(lang: str, paper: str = "a4", seed: int = 0) -> Data:
    """What every document holds."""
    check_range("seed", seed, 0, MOST_SEED)
    size = PAPERS.get(re.sub(r"[\s_-]", "", paper.lower()).removeprefix("us"))
    if size is None:
        raise BadInput("choice", name="paper", value=repr(paper), choices=", ".join(PAPERS))
    gems = [asdict(gem) for gem in GEMS]
    return {"lang": lang, "paper": size, "seed": seed, "text": subject(lang, "paper"), "gems": gems}


def group_labels(variants: int) -> list[str]:
    check_range("variants", variants, 1, len(VARIANTS))
    return list(VARIANTS[:variants]) if variants > 1 else [""]


def chosen_steps(steps: Iterable[int] | None) -> list[int]:
    """In the course's order. None is all."""
    asked = set(steps or COURSE.taught)
    for number in asked - set(COURSE.basics):
        check_range("step", number, 1, max(COURSE.numbers))
    return [number for number in COURSE.taught if number in asked]


def without_key(sheet: Data) -> Data:
    return sheet | {"tasks": [task | {"key": None} for task in sheet["tasks"]]}


def write_pdfs(out: Path, documents: Mapping[str, Data], texts: Texts) -> list[Path]:
    if out.is_file():
        raise ValueError(texts("paper.not_a_folder", path=out))
    written, locked = [], []
    compiler = new_compiler()
    for name, document in documents.items():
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
        raise ValueError(texts("paper.locked", folder=out, files=", ".join(locked)))
    return written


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
