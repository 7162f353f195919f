"""How far a pupil has come with each step, for the home page and the overview."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from match3.classroom import names
from match3.classroom.own_notebooks import notebook_path
from match3.course.lesson import label
from match3.course.loader import COURSE
from match3.course.notebooks import notebook
from match3.course.questions.kinds import Question
from match3.course.questions.records import firmness
from match3.storage.notebook_file import Notebook
from match3.storage.progress import Progress, StepRecord
from match3.storage.saved_work import SavedWork
from match3.text import Texts, languages


@dataclass(frozen=True)
class StepOutline:
    number: int
    path: Path
    state: str  # a learner is never told that they are stuck
    outdated: bool
    record: StepRecord
    solved: int  # of its practice questions
    questions: int

    def practice(self, texts: Texts) -> str:
        return texts("notebook.solved", solved=self.solved, count=self.questions) if self.solved else ""


class Outline:
    def __init__(self, work: SavedWork, lang: str) -> None:
        progress, self.notices = work.progress()
        self.name = names.tidy(progress.name)
        self.basics = [_outline(work, progress, number, lang) for number in COURSE.basics]
        self.steps = [_outline(work, progress, number, lang) for number in COURSE.numbers]
        self.passed = sum(step.state == "passed" for step in self.steps)
        self.next = self._next(progress.last_step)
        self.ideas = firmness(_answered(progress), progress)

    def _next(self, last: int) -> int | None:
        """The notebook last opened or the first after it, and in the end the steps that were skipped."""
        is_new = not last and all(step.state == "new" for step in self.steps)
        order = COURSE.taught
        start = order.index(last) if last in order else 0 if is_new else len(self.basics)
        onwards = [*self.basics, *self.steps][start:]
        return next((one.number for one in (*onwards, *self.steps) if one.state != "passed"), None)


def _outline(work: SavedWork, progress: Progress, number: int, lang: str) -> StepOutline:
    """One of the basics is passed when all its questions are solved, apart from the challenges."""
    path, draft = _draft(work, number, lang)
    questions, record = COURSE.questions(number), progress.steps.get(label(number), StepRecord())
    tried = {one.id: progress.steps[one.id] for one in questions if one.id in progress.steps}
    solved = {key for key, answered in tried.items() if answered.solved}
    if number in COURSE.basics:
        is_passed = all(one.id in solved for one in questions if one.level != "challenge")
        state = "passed" if is_passed else "new"
    else:
        exercise = COURSE.exercise(number)
        state = exercise.state(list(filter(work.has, exercise.names)), record)
    if state == "stuck" or (state == "new" and (draft or tried)):
        state = "started"
    outdated = bool(draft and draft.edition not in ("", notebook(number, path.parent.name).edition))
    return StepOutline(number, path, state, outdated, record, len(solved), len(questions))


def _answered(progress: Progress) -> Iterator[Question]:
    """The questions of each notebook that has any answered."""
    labels = {key.split(".")[0] for key in progress.steps if "." in key}
    for number in COURSE.taught:
        if label(number) in labels:
            yield from (*COURSE.questions(number), *COURSE.sheet_questions(number))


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
