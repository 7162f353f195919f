"""Making a hand-in from a learner's folder, and restoring one into it. No learner code is run."""

import os
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path
from uuid import uuid4

from match3.classroom import names
from match3.classroom.hand_in import HandIn
from match3.course.loader import COURSE
from match3.runner.source import Source
from match3.storage import best_scores, files
from match3.storage.notices import Notice
from match3.storage.progress import Progress, StepRecord
from match3.storage.saved_work import SavedWork

HAND_INS = "hand_ins"


@dataclass
class Restored:
    restored: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)  # the folder's version is newer
    same: list[str] = field(default_factory=list)
    scores: int = 0
    notices: list[Notice] = field(default_factory=list)


def gather(work: SavedWork) -> tuple[HandIn, list[Notice]]:
    progress, notices = work.progress()
    sources, more = work.sources(COURSE.models)
    parts = {source.name: source.text for source in sources}
    return HandIn(progress, parts, best_scores.read_all(work.folder)), notices + more


def sign(work: SavedWork, name: str) -> tuple[HandIn, list[Notice]]:
    """Remember the name. The hand-in bears it even if the disk refuses."""

    def change(progress: Progress) -> None:
        if names.fold(progress.name) != names.fold(name):
            progress.learner = f"{new_id} {progress.learner}".strip()
        progress.name = names.tidy(name)

    new_id = uuid4().hex
    notices = work.update(change)
    hand_in, more = gather(work)
    change(hand_in.progress)
    return hand_in, notices + more


def path_for(work: SavedWork, hand_in: HandIn) -> Path:
    """The id keeps two pupils of one name from replacing each other's file on a teacher's stick."""
    pieces = ["match3", hand_in.name, f"{datetime.now():%Y%m%d %H%M%S}", hand_in.ids[0][:4]]
    return work.folder / HAND_INS / ("_".join(filter(None, map(names.for_file, pieces))) + ".json")


def put_aside(work: SavedWork) -> Path:
    """Make way for another pupil. Nothing is removed until the present one's hand-in is on the disk."""
    present, _ = gather(work)
    path = path_for(work, present)
    files.write(path, present.to_json())
    for name in (*(f"{part}.py" for part in present.parts), *present.best_scores):
        files.patiently((work.folder / name).unlink)
    work.update(lambda progress: vars(progress).update(vars(Progress(grid=progress.grid))))
    if work.progress()[0].learner == present.progress.learner != "":
        raise PermissionError(work.folder)
    return path


def restore(work: SavedWork, theirs: HandIn) -> Restored:
    """Join a hand-in with the folder's work, which the caller knows to be the same pupil's. The newer wins."""
    ours, notices = gather(work)
    result = Restored(notices=notices)
    for name, text in theirs.parts.items():
        path, when = work.folder / f"{name}.py", theirs.progress.saved.get(name, "")
        if ours.parts.get(name) == text:
            result.same.append(name)
        elif work.has(name) and when <= max(ours.progress.saved.get(name, ""), _modified(path)):
            result.kept.append(name)
        else:
            saved, notices = work.save(Source(name, text), when)
            result.notices += notices
            if saved:
                result.restored.append(name)
                with suppress(OSError, ValueError, OverflowError):  # or it would look as if edited just now
                    os.utime(path, (datetime.fromisoformat(when).timestamp(),) * 2)
    for name, score in theirs.best_scores.items():
        if score > ours.best_scores.get(name, 0):
            files.write(work.folder / name, str(score))
            result.scores += 1

    def join(progress: Progress) -> None:
        other = theirs.progress
        progress.learner = " ".join(dict.fromkeys(f"{other.learner} {progress.learner}".split()))
        progress.name = theirs.name or progress.name
        if not ours.parts or other.updated > ours.progress.updated:
            progress.last_step = other.last_step
        progress.switched_off += [name for name in result.restored if name in other.switched_off]
        for name in result.same:
            progress.saved[name] = max(progress.saved.get(name, ""), other.saved.get(name, ""))
        for number, record in other.steps.items():
            progress.steps[number] = _joined(progress.steps.get(number, StepRecord()), record)

    result.notices += work.update(join)
    return result


def _modified(path: Path) -> str:
    return datetime.fromtimestamp(path.stat().st_mtime, UTC).isoformat(timespec="milliseconds")


def _joined(*records: StepRecord) -> StepRecord:
    """Counts are not added up, since both records may hold the same attempts."""
    old, new = sorted(records, key=lambda record: record.checked)
    mistakes = sorted([*old.mistakes.items(), *new.mistakes.items()], key=lambda item: item[1].count)
    return replace(
        new,
        attempts=max(new.attempts, old.attempts + (old.checked != new.checked)),
        mistakes=dict(mistakes),
        hints=max(old.hints, new.hints),
        puzzle=old.puzzle or new.puzzle,
        solution=old.solution or new.solution,
    )
