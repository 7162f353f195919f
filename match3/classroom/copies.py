"""Decides which of the finds are the same pupil, so that each pupil counts once, with all that they did."""

from collections import defaultdict
from dataclasses import replace
from functools import reduce
from pathlib import Path

from match3.classroom import names
from match3.classroom.collecting import Found, Note, collect
from match3.classroom.hand_in import HandIn
from match3.classroom.joining import joined

Copies = list[Found]  # of one pupil's work, the furthest first


def read_class(root: Path) -> tuple[list[Found], list[Note]]:
    """The pupils in Turkish order, each with their copies joined, and what there is to say about the files."""
    items = list(collect(root))
    notes = [item for item in items if isinstance(item, Note)]
    finds = sorted((item for item in items if isinstance(item, Found)), key=_reach, reverse=True)
    pupils = []
    for first, *others in _group(finds):
        work = reduce(joined, (other.work for other in others), first.work)
        pupils.append(replace(first, name=work.name or first.name, work=work))
        for other in others:
            if work.name and other.work.name and not names.alike(work.name, other.name):
                notes.append(Note(other.place, "report.other_name", f"{other.name} → {work.name}"))
            elif not other.spare:
                notes.append(Note(other.place, "report.older", str(first.place)))
        if not names.alike(work.name, first.work.name):
            notes.append(Note(first.place, "report.other_name", f"{first.name} → {work.name}"))
    pupils.sort(key=lambda pupil: (names.order(pupil.name), pupil.place))
    return pupils, sorted(notes, key=lambda note: note.place)


def _reach(find: Found) -> tuple[int, ...]:
    """A copy that grew out of another has at least as much of each of these."""
    work = find.work
    checks = sum(record.attempts for record in work.progress.steps.values())
    versions = sum(map(len, work.progress.history.values()))
    return bool(work.name), len(work.ids), len(work.parts), checks, versions, not find.spare


def _group(finds: list[Found]) -> list[Copies]:
    bearers: dict[str, list[Found]] = defaultdict(list)
    for find in finds:
        for one in filter(None, find.work.ids):
            bearers[one].append(find)
    groups: dict[object, Copies] = {}
    for find in finds:
        ids = {find.work.ids[0], *find.work.progress.pupil_ids}
        kin = [other for one in ids for other in bearers[one] if other is not find]
        earlier = [other for other in kin if other.place in groups]
        same = [other for other in earlier if find.work.is_same_pupil(other.work)]
        same = same or _heirs(find, kin, earlier, groups)
        group = groups[same[0].place] if same else []
        for other in same:
            if groups[other.place] is not group:
                group += groups[other.place]
                groups |= {member.place: group for member in group}
        group.append(find)
        groups[find.place] = group
    return list({id(group): group for group in groups.values()}.values())


def _heirs(find: Found, kin: list[Found], earlier: list[Found], groups: dict[object, Copies]) -> list[Found]:
    """For work that has no pupil's id: from a folder that bears no name, or in format 1 before a name's correction."""
    work = find.work
    namesakes = [other for other in kin if names.fold(other.name) == names.fold(find.name)]
    if not work.name:
        for other in namesakes:
            if other.place in groups and _led_to(work, other.work):
                return [other]
    # Everyone who got a copy of one prepared folder has its id, so an heir is believed only if there is no other.
    heirs = [other for other in earlier if work.ids[0] in other.work.ids[1:]]
    copied = any(other.work.ids == work.ids and other not in namesakes for other in kin)
    if copied or len({id(groups[heir.place]) for heir in heirs}) != 1:
        return []
    if work.name:
        return [heir for heir in heirs if names.alike(work.name, heir.name)]
    return [heir for heir in heirs if _led_to(work, heir.work)]


def _led_to(old: HandIn, new: HandIn) -> bool:
    """Whether `new` can have grown out of `old`. The time of a check serves only to know it again."""
    return old.parts.keys() <= new.parts.keys() and all(
        (later := new.progress.steps.get(number)) is not None
        and (later.checked == record.checked or later.attempts > record.attempts)
        for number, record in old.progress.steps.items()
    )
