"""Making a hand-in from a pupil's folder, and restoring one into it. No learner code is run."""

from copy import deepcopy
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from uuid import uuid4

from match3.classroom import names, own_notebooks, workshop
from match3.classroom.hand_in import MOST_BYTES, HandIn, Unreadable
from match3.classroom.joining import joined
from match3.classroom.notebook_joining import checked_code, put_code
from match3.course.loader import COURSE
from match3.course.notebooks import notebook
from match3.storage import best_scores, files, own_files
from match3.storage.notices import Notice
from match3.storage.progress import Progress
from match3.storage.saved_work import EARLIER, HAND_INS, SavedWork


@dataclass
class Restored:
    restored: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)  # the folder's version has gone further
    same: list[str] = field(default_factory=list)
    notebooks: list[str] = field(default_factory=list)  # those that changed
    joined: list[str] = field(default_factory=list)  # of those, the ones that hold work from both sides
    scores: int = 0
    notices: list[Notice] = field(default_factory=list)  # of the progress file


def gather(work: SavedWork) -> tuple[HandIn, list[Notice]]:
    progress, notices = work.progress()
    sources, more = work.sources(COURSE.models)
    unreadable: list[str] = []
    notebooks = dict(own_notebooks.touched(work, unreadable))
    parts = {source.name: source.text for source in sources}
    more += [Notice("no_notebook", name) for name in unreadable]
    own, of_own = own_files.read(work, *own_files.KEYS)
    hand_in = HandIn(progress, parts, best_scores.read_all(work.folder), notebooks=notebooks, own=own)
    return hand_in, notices + more + of_own


def make_hand_in(work: SavedWork, name: str) -> tuple[HandIn, list[Notice]]:
    """The work under this name, which is remembered. The hand-in bears it even if the disk refuses."""
    hand_in, notices = gather(work)
    new_id = uuid4().hex

    def note(progress: Progress) -> None:
        workshop.give_name(progress, name, new_id)
        hand_in.progress = progress
        progress.history |= {
            key: hand_in.history_of(key) for key in (*hand_in.parts, *hand_in.own, *hand_in.notebooks)
        }

    note(hand_in.progress)
    notices += work.update(note)
    while len(hand_in.to_json().encode()) > MOST_BYTES:
        if not hand_in.notebooks:
            raise Unreadable("handin.parts_too_big")
        largest = max(hand_in.notebooks, key=lambda key: len(hand_in.notebooks[key].to_json()))
        del hand_in.notebooks[largest]
        notices.append(Notice("left_out", largest))
    return hand_in, notices


def path_for(work: SavedWork, hand_in: HandIn) -> Path:
    """The id keeps two pupils of one name from replacing each other's file on a teacher's stick."""
    pieces = ["match3", hand_in.name, f"{datetime.now():%Y%m%d %H%M%S}", hand_in.ids[0][:4]]
    return work.folder / HAND_INS / ("_".join(filter(None, map(names.for_file, pieces))) + ".json")


def restore(work: SavedWork, theirs: HandIn, lang: str) -> Restored:
    """Join a hand-in with the folder's work, which the caller knows to be the same pupil's. Raises OSError."""
    work.make_folder()
    ours, _ = gather(work)
    both, result = joined(ours, theirs), Restored()
    files.keep(theirs.to_json().encode(), work.folder / HAND_INS / "restored.json")
    if theirs.name and not ours.is_same_pupil(theirs):  # the teacher knows the pupil by the file's name
        workshop.give_name(both.progress, theirs.name, uuid4().hex)
    _show_checked_code(both, ours, theirs, lang)
    for name, text in (theirs.parts | theirs.own).items():
        path = work.folder / (name if name in theirs.own else f"{name}.py")
        if (ours.parts | ours.own).get(name) == text:
            result.same.append(name)
        elif (both.parts | both.own)[name] == text:
            work.replace_file(path, text)
            result.restored.append(name)
        else:
            files.keep(text.encode(), work.folder / EARLIER / path.name)
            result.kept.append(name)
    for key, document in both.notebooks.items():
        if key not in ours.notebooks or document.fingerprint != ours.notebooks[key].fingerprint:
            _write_notebook(work, key, document.to_json(), was_touched=key in ours.notebooks)
            result.notebooks.append(key)
            if key in ours.notebooks and document != theirs.notebooks.get(key):
                result.joined.append(key)
    for name, score in both.best_scores.items():
        if score > ours.best_scores.get(name, 0):
            files.write(work.folder / name, str(score))
            result.scores += 1

    def take_over(progress: Progress) -> None:
        """A check may have been recorded meanwhile, so the two are joined once more."""
        latest = joined(HandIn(both.progress, {}), HandIn(progress, {})).progress
        vars(progress).update(vars(latest))

    # Last, so that no history claims a version that could not be written.
    result.notices = work.update(take_over)
    return result


def _show_checked_code(both: HandIn, ours: HandIn, theirs: HandIn, lang: str) -> None:
    """Where a hand-in has no notebook for a step, as in format 1, the code that was checked goes into one."""
    for number in set(COURSE.numbers) - {document.step for document in theirs.notebooks.values()}:
        key = own_notebooks.key_of(number, lang)
        document = deepcopy(both.notebooks.get(key)) or notebook(number, lang)
        for name in COURSE.exercise(number).names:
            # Code that was checked here is in a touched notebook already, though without its imports.
            known = checked_code(ours, number, name) if key in ours.notebooks else []
            current = checked_code(both, number, name)
            for code in checked_code(theirs, number, name):
                if code not in known and code in current:
                    put_code(document, name, code)
        if document.touched:
            both.notebooks[key] = document


def _write_notebook(work: SavedWork, key: str, text: str, was_touched: bool) -> None:
    path = work.home / key
    if was_touched or own_notebooks.is_unreadable(path):
        work.replace_file(path, text)
    else:
        files.write(path, text)
