"""A pupil's notebooks. One that the pupil has touched is never replaced without a copy being kept."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal

from match3.course.loader import COURSE
from match3.course.notebooks import defines, notebook
from match3.storage import files
from match3.storage.notebook_file import Cell, Notebook
from match3.storage.saved_work import SavedWork
from match3.text import languages

_UNSAFE = r"[^\w .,()+-]"


def is_key(name: str) -> bool:
    """A notebook's name in a hand-in. It can name no other kind of file, and no place outside the pupil's folder."""
    return bool(re.fullmatch(r"([a-z]{2,3}/)?\w[\w .,()+-]{0,120}\.ipynb", name))


def key_of(number: int, lang: str) -> str:
    return f"{lang}/{COURSE.lesson(number, lang).file_name}"


def notebook_path(folder: Path, number: int, lang: str) -> Path:
    return folder / key_of(number, lang)


def touched(work: SavedWork, unreadable: list[str] | None = None) -> Iterator[tuple[str, Notebook]]:
    """Each notebook that holds something of the pupil's, by its key. The rest of the course can be had anew."""
    for folder in ("", *(f"{lang}/" for lang in languages())):
        for path in sorted(work.home.glob(f"{folder}[!.]*.ipynb")):
            found, key = None, folder + re.sub(rf"^\W|{_UNSAFE}", "_", path.stem)[:120] + path.suffix
            with suppress(OSError):
                found = Notebook.read(path)
            if found is None and unreadable is not None:
                unreadable.append(folder + path.name)
            if found and found.touched:
                yield key, found


def is_unreadable(path: Path) -> bool:
    return path.exists() and Notebook.read(path) is None


def supply(work: SavedWork, number: int, lang: str) -> Literal["added", "renewed", "outdated", ""]:
    """Write a step's notebook if it is missing, or is an untouched one of another edition."""
    path, fresh = notebook_path(work.home, number, lang), notebook(number, lang)
    if not path.exists():
        _start_again(work, fresh)
        return "added"
    found = Notebook.read(path)
    if not found or found.edition in ("", fresh.edition):
        return ""
    if found.touched:
        return "outdated"
    files.write(path, fresh.to_json())
    return "renewed"


def supply_all(work: SavedWork, lang: str) -> None:
    for number in COURSE.folders:
        supply(work, number, lang)


def reset(work: SavedWork, number: int, lang: str, keep_answers: bool = False) -> Path | None:
    """Write a fresh notebook. Returns where the old one was kept, if there was one."""
    path, fresh = notebook_path(work.home, number, lang), notebook(number, lang)
    kept = files.keep_copy(path, path.parent) if path.exists() else None
    if keep_answers and kept and (old := Notebook.read(kept)):
        for answer_cell in old.cells:
            if same := practice_cell(fresh, answer_cell):
                same.source = answer_cell.source
        for name in COURSE.exercise(number).names if number in COURSE.numbers else ():
            if (answer := exercise_cell(old, name)) and (starter := exercise_cell(fresh, name)):
                starter.source = answer.source
    _start_again(work, fresh)
    return kept


def exercise_cell(document: Notebook, name: str) -> Cell | None:
    """The cell in which a part is to be written. If its `def` is gone, its place among the starters tells."""
    starters = [cell for cell in document.cells if "starter" in cell.tags]
    wanted = COURSE.exercise(document.step).names if document.step in COURSE.numbers else []
    in_place = starters[wanted.index(name)] if name in wanted and len(starters) == len(wanted) else None
    return next((cell for cell in starters if defines(cell, name)), in_place)


def practice_cell(document: Notebook, other: Cell) -> Cell | None:
    """The cell for the same practice question as a cell of another edition."""
    tags = {tag for tag in other.tags if tag.startswith("for-")}
    return next((cell for cell in document.cells if tags.intersection(cell.tags)), None)


def _start_again(work: SavedWork, fresh: Notebook) -> None:
    """What is typed into a fresh notebook does not grow out of the old one, so it must not outdate that."""
    key = key_of(fresh.step, fresh.lang)
    if key in work.progress()[0].history:
        work.update(lambda progress: progress.history.pop(key, None))
    files.write(work.home / key, fresh.to_json())
