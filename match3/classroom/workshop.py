"""A workshop folder and its pupils. Each has a folder of their own, and the first pupil's is the workshop's."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from uuid import uuid4

from match3.classroom import names, own_notebooks
from match3.course.loader import COURSE
from match3.storage import files, history, own_files
from match3.storage.folder import MARKER, PUPILS, Settings, workshop_of
from match3.storage.notices import Notice
from match3.storage.progress import Progress
from match3.storage.saved_work import SavedWork

NAME = "name"  # its key in a history


@dataclass
class Changes:
    added: list[int] = field(default_factory=list)
    renewed: list[int] = field(default_factory=list)
    outdated: list[int] = field(default_factory=list)  # touched, and of another edition
    damaged_settings: Path | None = None  # where a settings file that could not be read was kept


def init(folder: Path, lang: str, hold_solutions: bool | None = None) -> Changes:
    """Bring every pupil's notebooks up to date, and remember the language. The changes are the folder's own."""
    changes = Changes()
    for number in COURSE.folders:
        if outcome := own_notebooks.supply(SavedWork(folder), number, lang):
            getattr(changes, outcome).append(number)
    if (folder / MARKER).exists() and Settings.read(folder) is None:
        changes.damaged_settings = files.keep_copy(folder / MARKER, folder)
    settings = replace(
        Settings.read(folder) or Settings(), lang=lang if workshop_of(folder) == folder else ""
    )
    (settings if hold_solutions is None else replace(settings, hold_solutions=hold_solutions)).save(folder)
    for home in pupils(folder)[1:]:
        with suppress(OSError):  # one pupil's locked file must not keep the others out
            own_notebooks.supply_all(SavedWork(home), lang)
    return changes


def pupils(workshop: Path) -> list[Path]:
    """Their folders, the workshop's own first."""
    return [workshop, *sorted(marker.parent for marker in workshop.glob(f"{PUPILS}/*/{MARKER}"))]


def name_in(home: Path) -> str:
    return names.tidy(SavedWork(home).progress()[0].name)


def called(workshop: Path, name: str) -> list[Path]:
    return [home for home in pupils(workshop) if names.fold(name_in(home)) == names.fold(name)]


def has_work(work: SavedWork) -> bool:
    """Opening a step and reading its hints is not yet work."""
    checked = any(record.attempts for record in work.progress()[0].steps.values())
    has_files = any(map(work.has, COURSE.models)) or bool(own_files.read(work, *own_files.KEYS)[0])
    return checked or has_files or any(own_notebooks.touched(work))


def make_room(workshop: Path, name: str, lang: str) -> SavedWork:
    """A folder for a new pupil: the workshop's own if nobody has used it. It bears no name yet."""
    work = SavedWork(workshop)
    if name_in(workshop) or has_work(work):
        work.make_folder()
        folder_name = "_".join(filter(None, [names.for_file(name)[:20].rstrip("_"), uuid4().hex[:4]]))
        work = SavedWork(workshop / PUPILS / folder_name)
    own_notebooks.supply_all(work, lang)
    for folder, settings in ((workshop, Settings(lang)), (work.home, Settings())):
        if not (folder / MARKER).exists():
            settings.save(folder)
    return work


def give_name(progress: Progress, name: str, new_id: str) -> None:
    """A first name brings an id, so copies of one prepared folder part ways. A later one only corrects the label."""
    if not progress.pupil_ids:
        progress.pupil, progress.learner = new_id, f"{new_id} {progress.learner}".strip()
    for version in filter(None, (progress.name, names.tidy(name))):
        progress.history[NAME] = history.with_version(progress.history.get(NAME, ""), version)
    progress.name = names.tidy(name)


def rename(work: SavedWork, name: str) -> list[Notice]:
    return work.update(lambda progress: give_name(progress, name, uuid4().hex))
