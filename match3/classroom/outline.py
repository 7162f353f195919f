"""How far a pupil has come with each step, for the home page and the overview."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from match3.classroom import names
from match3.classroom.own_notebooks import notebook_path
from match3.course.loader import COURSE
from match3.course.notebooks import notebook
from match3.storage.notebook_file import Notebook
from match3.storage.progress import StepRecord
from match3.storage.saved_work import SavedWork
from match3.text import languages


@dataclass(frozen=True)
class StepOutline:
    number: int
    path: Path
    state: str  # a learner is never told that they are stuck
    outdated: bool
    record: StepRecord


class Outline:
    def __init__(self, work: SavedWork, lang: str) -> None:
        progress, self.notices = work.progress()
        self.name, self.steps = names.tidy(progress.name), []
        for number in COURSE.numbers:
            exercise, (path, draft) = COURSE.exercise(number), _draft(work, number, lang)
            record = progress.step(exercise.id)
            state = exercise.state(list(filter(work.has, exercise.names)), record)
            is_started = state == "stuck" or (state == "new" and draft is not None)
            outdated = bool(draft and draft.edition not in ("", notebook(number, path.parent.name).edition))
            self.steps.append(StepOutline(number, path, "started" if is_started else state, outdated, record))
        waiting = [step.number for step in self.steps if step.state != "passed"]
        self.passed = len(self.steps) - len(waiting)
        # The step last opened or the first after it, and in the end those that were skipped.
        self.next = min(waiting, key=lambda number: (number < progress.last_step, number), default=None)


def steps_passed(work: SavedWork) -> int:
    return sum(all(map(work.has, COURSE.exercise(number).names)) for number in COURSE.numbers)


def _draft(work: SavedWork, number: int, lang: str) -> tuple[Path, Notebook | None]:
    """The notebook that the pupil has typed in, which may be in another language; else the workshop's."""
    for other in sorted(languages(), key=lambda other: other != lang):
        with suppress(OSError):
            if (work.home / other).is_dir():
                path = notebook_path(work.home, number, other)
                if (found := Notebook.read(path)) and found.touched:
                    return path, found
    return notebook_path(work.home, number, lang), None
