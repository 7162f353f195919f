"""What the buttons and the commands do for a pupil, and what they say of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from match3.classroom import names, own_notebooks, transfer, workshop
from match3.classroom.hand_in import MOST_BYTES, HandIn, Unreadable
from match3.draw.card import Card
from match3.storage import files
from match3.storage.folder import workshop_of
from match3.storage.notices import sentences
from match3.storage.saved_work import HAND_INS, SavedWork
from match3.text import Texts
from match3.tutor import feedback


class Refusal(Exception):
    def __init__(self, card: Card) -> None:
        super().__init__(repr(card))
        self.card = card


@dataclass(frozen=True)
class Reply:
    """`work` is that of the pupil who goes on from here. A question is answered by asking again with `mine`."""

    work: SavedWork
    card: Card | None = None
    file: tuple[str, bytes] | None = None
    is_question: bool = False


@contextmanager
def explained(texts: Texts) -> Iterator[None]:
    """Turns a bad file or a refusing disk into a Refusal."""
    try:
        yield
    except Unreadable as error:
        heading = "stopped" if error.cause == "handin.parts_too_big" else "not_restored"
        cause = texts(error.cause, detail=error.detail, most=MOST_BYTES // 10**6)
        raise Refusal(Card("bad", texts(f"handin.{heading}"), [cause])) from None
    except OSError as error:
        cause = texts("handin.disk", cause=files.cause(error, texts))
        raise Refusal(Card("bad", texts("handin.stopped"), [cause])) from None


def add(folder: Path, name: str, texts: Texts) -> Reply:
    _check_name(folder, name, None, texts)
    return rename(workshop.make_room(folder, name, texts.lang), name, texts)


def rename(work: SavedWork, name: str, texts: Texts) -> Reply:
    _check_name(workshop_of(work.home), name, work.home, texts)
    notices = workshop.rename(work, name)
    if workshop.name_in(work.home) != names.tidy(name):
        raise Refusal(Card("bad", texts("handin.stopped"), sentences(notices, texts)))
    return Reply(work)


def hand_in(work: SavedWork, texts: Texts, name: str = "") -> Reply:
    """`name` is this pupil's, if it is to be given or corrected."""
    if name := names.tidy(name):
        _check_name(workshop_of(work.home), name, work.home, texts)
    made, notices = transfer.make_hand_in(work, name or name_of(work, texts))
    lines = [texts("handin.holds", name=made.name, count=len(made.parts), notebooks=len(made.notebooks))]
    path, content = transfer.path_for(work, made), made.to_json().encode()
    return with_file(work, path, content, "hand_in_ready", [*lines, *sentences(notices, texts)], texts)


def with_file(
    work: SavedWork, path: Path, content: bytes, heading: str, lines: list[str], texts: Texts
) -> Reply:
    """The reply holds the file itself, so it can be had on a hub and when the disk is full."""
    try:
        work.make_folder()
        files.write(path, content)
        where = texts("handin.where", path=path)
    except OSError as error:
        where = texts("handin.no_copy", cause=files.cause(error, texts))
    return Reply(work, Card("good", texts(f"handin.{heading}"), [*lines, where]), (path.name, content))


def restore(present: SavedWork, content: bytes, texts: Texts, mine: bool | None = None) -> Reply:
    """Into its owner's folder, or a new one. Work under another id is joined with it only if it is `mine`."""
    theirs, folder = HandIn.from_bytes(content), workshop_of(present.home)
    homes = sorted(workshop.pupils(folder), key=lambda home: home != present.home)
    people = {home: HandIn(SavedWork(home).progress()[0], {}) for home in homes}
    owner = next((home for home in homes if people[home].is_same_pupil(theirs)), None)
    if owner is None:
        owner = _likeliest({home: person.name for home, person in people.items()}, theirs.name)
        if owner and workshop.has_work(SavedWork(owner)):
            if mine is None:
                return Reply(present, whose(SavedWork(owner), theirs.name, texts), is_question=True)
            owner = owner if mine else None
        elif owner and (SavedWork(owner).folder / HAND_INS).exists():
            owner = None  # it is empty, but its id is a namesake's on other computers too
    work = SavedWork(owner) if owner else workshop.make_room(folder, theirs.name, texts.lang)
    work = present if work.home == present.home else work
    work.make_folder()
    own_notebooks.supply_all(work, texts.lang)
    return Reply(work, _told(transfer.restore(work, theirs, texts.lang), theirs, texts))


def whose(work: SavedWork, name: str, texts: Texts) -> Card:
    here = transfer.gather(work)[0]
    key = "handin.whose_named" if here.name else "handin.whose_nameless"
    found = texts(key, owner=here.name, name=name or "?", count=len(here.parts))
    return Card("plain", texts("handin.whose"), [found, texts("handin.whose_choices")])


def _likeliest(pupils: dict[Path, str], name: str) -> Path | None:
    """Who may be the same pupil under another id: one of that name, of a like name, or of none."""
    same = [home for home, other in pupils.items() if names.fold(other) == names.fold(name)]
    like = [home for home, other in pupils.items() if other and names.alike(other, name)]
    nameless = [home for home, other in pupils.items() if not other]
    return next(iter(same + like + nameless), None)


def name_of(work: SavedWork, texts: Texts) -> str:
    if name := workshop.name_in(work.home):
        return name
    raise Refusal(Card("bad", texts("handin.no_name")))


def _check_name(folder: Path, name: str, own: Path | None, texts: Texts) -> None:
    if not names.tidy(name):
        raise Refusal(Card("bad", texts("handin.no_name")))
    namesakes = workshop.called(folder, name)
    if namesakes and own not in namesakes:
        raise Refusal(
            Card("bad", texts("handin.name_taken", name=names.tidy(name)), [texts("handin.tell_apart")])
        )


def _told(result: transfer.Restored, theirs: HandIn, texts: Texts) -> Card:
    lists = {key: getattr(result, key) for key in ("restored", "kept", "same", "joined")}
    lines = [texts(f"handin.{key}", names=feedback.names(items)) for key, items in lists.items() if items]
    for key, count in (("notebooks", len(result.notebooks)), ("scores", result.scores)):
        if count:
            lines.append(texts(f"handin.{key}", count=count))
    if theirs.dropped:
        lines.append(texts("handin.dropped", entries=", ".join(theirs.dropped[:5])))
    failed = any(notice.key in ("not_saved", "newer") for notice in result.notices)
    heading = texts("handin.stopped" if failed else "handin.restore_ready")
    return Card("bad" if failed else "good", heading, [*lines, *sentences(result.notices, texts)])
