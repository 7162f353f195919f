"""Decides which of the finds are the same pupil, so that each pupil counts once."""

from collections import defaultdict
from pathlib import Path

from match3.classroom import names
from match3.classroom.collecting import Found, Note, collect
from match3.classroom.hand_in import HandIn


def read_class(root: Path) -> tuple[list[Found], list[Note]]:
    """The pupils in Turkish order, each with their newest work, and what there is to say about the rest."""
    items = list(collect(root))
    notes = [item for item in items if isinstance(item, Note)]
    finds = sorted(
        (item for item in items if isinstance(item, Found)),
        key=lambda find: (bool(find.work.name), find.work.progress.updated, not find.spare),
        reverse=True,
    )
    bearers: dict[str, list[Found]] = defaultdict(list)
    for find in finds:
        for one in filter(None, find.work.ids):
            bearers[one].append(find)
    counted_as: dict[object, Found] = {}
    for find in finds:
        kin = [other for other in bearers[find.work.ids[0]] if other is not find]
        kin += [other for one in find.work.ids[1:] for other in bearers[one] if other.work.ids[0] == one]
        newest = counted_as[find.place] = _newest(find, kin, counted_as)
        if newest is not find:
            if lacking := [part for part in find.work.parts if part not in newest.work.parts]:
                notes.append(Note(find.place, "report.older_with_more", ", ".join(lacking)))
            if lacking or not find.spare:
                notes.append(Note(find.place, "report.older", str(newest.place)))
    pupils = [find for find in finds if counted_as[find.place] is find]
    pupils.sort(key=lambda pupil: (names.order(pupil.name), pupil.place))
    return pupils, sorted(notes, key=lambda note: note.place)


def _newest(find: Found, kin: list[Found], counted_as: dict[object, Found]) -> Found:
    """`kin` share an id with `find`. So does everyone who got a copy of one prepared folder."""
    work, seen = find.work, [other for other in kin if other.place in counted_as]
    namesakes = [other for other in kin if names.fold(other.name) == names.fold(find.name)]
    for other in namesakes:
        if other.place in counted_as and (
            work.is_same_pupil(other.work) if work.name else _led_to(work, other.work)
        ):
            return counted_as[other.place]
    # A name was given or corrected since. That is believed only if a single pupil can have done it.
    heirs = {counted_as[other.place].place for other in seen if work.ids[0] in other.work.ids[1:]}
    copied = any(other.work.ids == work.ids and other not in namesakes for other in kin)
    if len(heirs) == 1 and not copied:
        heir = counted_as[heirs.pop()]
        if names.alike(work.name, heir.name) and _led_to(work, heir.work):
            return heir
    return find


def _led_to(old: HandIn, new: HandIn) -> bool:
    """Whether `new` can have grown out of `old`. Two pupils never check a step in the same millisecond."""
    return old.parts.keys() <= new.parts.keys() and all(
        (later := new.progress.steps.get(number)) is not None
        and (
            later.checked == record.checked
            or (later.checked > record.checked and later.attempts > record.attempts)
        )
        for number, record in old.progress.steps.items()
    )
