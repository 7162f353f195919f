"""A learner's folder of notebooks. Nothing in it is ever overwritten without a copy being kept."""

import json
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from match3.course.lesson import OVERVIEW
from match3.course.loader import COURSE
from match3.launch.notebooks import as_text, notebook
from match3.storage import files
from match3.storage.folder import MARKER, Settings
from match3.storage.saved_work import SavedWork


@dataclass
class Changes:
    added: list[int] = field(default_factory=list)
    outdated: list[int] = field(default_factory=list)  # the learner's copy is of another edition
    damaged_settings: Path | None = None  # where a settings file that could not be read was kept


def notebook_path(folder: Path, number: int, lang: str) -> Path:
    return folder / lang / COURSE.lesson(number, lang).file_name


def init(folder: Path, lang: str, hold_solutions: bool | None = None) -> Changes:
    """Add the notebooks that `folder` lacks, and remember the language."""
    changes = Changes()
    for number in COURSE.folders:
        path, fresh = notebook_path(folder, number, lang), notebook(number, lang)
        if not path.exists():
            files.write(path, as_text(fresh))
            changes.added.append(number)
            continue
        with suppress(OSError, ValueError, KeyError, TypeError):
            if json.loads(files.read(path))["metadata"]["match3"] != fresh.metadata["match3"]:
                changes.outdated.append(number)
    if (folder / MARKER).exists() and Settings.read(folder) is None:
        changes.damaged_settings = files.keep_copy(folder / MARKER, folder)
    settings = replace(Settings.of(folder), lang=lang)
    (settings if hold_solutions is None else replace(settings, hold_solutions=hold_solutions)).save(folder)
    return changes


def reset(folder: Path, number: int, lang: str) -> Path | None:
    """Write a fresh notebook. Returns where the old one was kept, if there was one."""
    path = notebook_path(folder, number, lang)
    kept = files.keep_copy(path, path.parent) if path.exists() else None
    files.write(path, as_text(notebook(number, lang)))
    return kept


def left_off(folder: Path, lang: str) -> Path:
    """The notebook of the step last opened, else the overview."""
    last_step = SavedWork(folder).progress()[0].last_step
    return notebook_path(folder, last_step if last_step in COURSE.folders else OVERVIEW, lang)
