"""Keeps the committed notebooks in step with the steps' folders."""

import os
from collections.abc import Collection, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient

from match3.course.lesson import number_of
from match3.course.loader import COURSE
from match3.course.notebooks import notebook
from match3.storage import files
from match3.storage.notebook_file import Notebook
from match3.text import languages


def stale(root: Path) -> list[Path]:
    """The notebooks under `root` that are missing, left over, or whose cells differ from the lessons'."""
    wanted = dict(_wanted(root, COURSE.folders))
    changed = [path for path, document in wanted.items() if not _is_current(path, document)]
    return changed + _left_over(root, wanted)


def build(root: Path, steps: Collection[int] = ()) -> Iterator[Path]:
    """Write each stale notebook, or every notebook of `steps`. The solved ones are executed first."""
    wanted = dict(_wanted(root, steps or COURSE.folders))
    for path, document in wanted.items():
        if steps or not _is_current(path, document):
            files.write(path, _executed(document) if _is_solved(path) else document.to_json())
            yield path
    for path in _left_over(root, wanted):
        if not steps or number_of(path.name.split("_")[0].replace("00b", "b")) in steps:
            path.unlink()
            yield path


def _wanted(root: Path, steps: Collection[int]) -> Iterator[tuple[Path, Notebook]]:
    for lang in languages():
        for number in steps:
            name = COURSE.lesson(number, lang).file_name
            yield root / lang / name, notebook(number, lang)
            yield root / "solved" / lang / name, notebook(number, lang, solved=True)


def _left_over(root: Path, wanted: Collection[Path]) -> list[Path]:
    found = (path for pattern in ("*", "solved/*") for path in root.glob(f"{pattern}/[0-9][0-9]*_*.ipynb"))
    return [path for path in found if path not in wanted]


def _is_solved(path: Path) -> bool:
    return path.parent.parent.name == "solved"


def _is_current(path: Path, document: Notebook) -> bool:
    if not path.exists() or not _is_solved(path):
        return path.exists() and files.read(path) == document.to_json()
    stored = nbformat.reads(files.read(path), 4).cells
    # nbval skips a cell that was not executed.
    executed = all(cell.execution_count for cell in stored if cell.cell_type == "code")
    return executed and Notebook.read(path) == document


def _executed(solved: Notebook) -> str:
    """Run as a new learner would run it. A widget dies with its kernel, so only its text is kept."""
    document = nbformat.reads(solved.to_json(), 4)
    metadata = dict(document.metadata)
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        client = NotebookClient(
            document, timeout=300, record_timing=False, store_widget_state=False, coalesce_streams=True
        )
        client.execute(cwd=home, env={**os.environ, "MATCH3_HOME": home})
    for cell in document.cells:
        for output in cell.get("outputs", ()):
            if view := output.get("data", {}).get("application/vnd.jupyter.widget-view+json"):
                view["model_id"] = "0"
    document.metadata = metadata
    return f"{nbformat.writes(document)}\n"
