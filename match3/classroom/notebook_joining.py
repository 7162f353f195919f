"""Puts a pupil's code from elsewhere into a notebook, without replacing anything that they typed there."""

import re
from copy import deepcopy

from match3.classroom.hand_in import HandIn
from match3.classroom.own_notebooks import exercise_cell, practice_cell
from match3.course.loader import COURSE
from match3.course.notebooks import defines, notebook
from match3.storage.notebook_file import Cell, Notebook
from match3.text import FALLBACK, Texts, languages


def joined_notebook(ours: Notebook, theirs: Notebook) -> Notebook:
    """For two versions of which neither grew out of the other."""
    both, place = deepcopy(ours), 0
    fresh = _fresh_cells(ours)
    for cell in theirs.cells:
        twin = _twin(both, theirs, cell)
        if twin:
            place = next(index for index, one in enumerate(both.cells) if one is twin) + 1
        # The text of another edition cannot be told from the pupil's, so of that only the code counts.
        is_lesson = cell.source.strip() in fresh or (
            cell.kind != "code" and cell.id.startswith("cell-") and _edition(ours) != theirs.edition
        )
        if is_lesson or _holds(both, cell.source):
            continue
        if twin and twin.source.strip() in fresh:
            twin.source = cell.source
        else:
            is_rival = cell.kind == "code" and (twin or cell.id.startswith("cell-"))
            both.cells.insert(place, _aside(cell.source, ours.lang) if is_rival else deepcopy(cell))
            place += 1
    return both


def checked_code(work: HandIn, number: int, name: str) -> list[str]:
    """A part as it passed, then its latest attempt if that failed; each as it would stand in its cell."""
    attempt = work.record(number).code
    versions = [work.parts.get(name, ""), attempt if defines(Cell(source=attempt), name) else ""]
    # In the notebook such an import would replace the step's other function.
    own = rf"^from match3 import ({'|'.join(COURSE.exercise(number).names)})\n"
    return [re.sub(own, "", text, flags=re.M).strip() for text in versions if text.strip()]


def put_code(document: Notebook, name: str, code: str) -> None:
    """Into the part's cell if that is untouched, else beneath it."""
    cell = exercise_cell(document, name)
    if _holds(document, code):
        return
    if cell and cell.source.strip() in _fresh_cells(document):
        cell.source = code
    else:
        place = document.cells.index(cell) + 1 if cell else len(document.cells)
        document.cells.insert(place, _aside(code, document.lang))


def _twin(ours: Notebook, theirs: Notebook, cell: Cell) -> Cell | None:
    """The same cell in our version. The course's ids are places, which another edition may have changed."""
    if ours.edition != theirs.edition and cell.id.startswith("cell-"):
        if same := practice_cell(ours, cell):
            return same
        if "starter" in cell.tags and _edition(ours) and ours.step == theirs.step in COURSE.numbers:
            for name in COURSE.exercise(ours.step).names:
                if exercise_cell(theirs, name) is cell:
                    return exercise_cell(ours, name)
        return next((one for one in ours.cells if one.source == cell.source), None)
    return next((one for one in ours.cells if (one.id, one.kind) == (cell.id, cell.kind)), None)


def _holds(document: Notebook, source: str) -> bool:
    text = source.strip()
    return not text or any(
        text == cell.source.strip() or f"python\n{text}\n```" in cell.source for cell in document.cells
    )


def _aside(code: str, lang: str) -> Cell:
    """As text, so that Run All does not run it in place of the cell above."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    heading = Texts(lang if lang in languages() else FALLBACK)("notebook.other_version")
    return Cell("markdown", f"{heading}\n\n{fence}python\n{code.strip()}\n{fence}")


def _fresh(document: Notebook) -> Notebook:
    is_step = document.edition and document.step in COURSE.folders and document.lang in languages()
    return notebook(document.step, document.lang) if is_step else Notebook()


def _edition(document: Notebook) -> str:
    return _fresh(document).edition


def _fresh_cells(document: Notebook) -> set[str]:
    return {cell.source for cell in _fresh(document).cells}
