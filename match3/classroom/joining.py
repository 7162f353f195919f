"""Joins two copies of one pupil's work, for a restore and for the report. No clock is asked."""

from collections.abc import Collection
from copy import deepcopy
from dataclasses import replace

from match3.classroom.hand_in import HandIn
from match3.classroom.notebook_joining import joined_notebook
from match3.classroom.workshop import NAME
from match3.course.loader import COURSE
from match3.storage import history
from match3.storage.progress import StepRecord


def joined(ours: HandIn, theirs: HandIn) -> HandIn:
    """All that either has. Of a thing that both have, the version that grew out of the other."""
    both, other = deepcopy(ours), theirs.progress
    progress = both.progress
    progress.pupil = _union(progress.pupil_ids, other.pupil_ids)
    first, second = (ours, theirs) if ours.name and len(ours.ids) >= len(theirs.ids) else (theirs, ours)
    progress.learner = _union(first.progress.learner.split(), second.progress.learner.split())
    if theirs.name and _takes_theirs(both, theirs, NAME, len(theirs.ids) > len(ours.ids)):
        progress.name = other.name
    for name, text in theirs.parts.items():
        checked_more = _checks(theirs, name) > _checks(ours, name)
        if _takes_theirs(both, theirs, name, checked_more) and text != ours.parts.get(name):
            both.parts[name], progress.saved[name] = text, other.saved.get(name, "")
            off = set(progress.switched_off) - {name} | {name}.intersection(other.switched_off)
            progress.switched_off = sorted(off)
    for key, text in theirs.own.items():
        if _takes_theirs(both, theirs, key, len(text) > len(ours.own.get(key, ""))):
            both.own[key] = text
    for key in theirs.notebooks:
        _join_notebook(both, theirs, key)
    for name, score in theirs.best_scores.items():
        both.best_scores[name] = max(score, ours.best_scores.get(name, 0))
    for exercise, record in other.steps.items():
        progress.steps[exercise] = _joined_record(progress.steps.get(exercise, StepRecord()), record)
    if not progress.last_step or (both.parts, both.notebooks) != (ours.parts, ours.notebooks):
        progress.last_step = other.last_step or progress.last_step
    progress.updated = max(progress.updated, other.updated)  # only shown
    return both


def _takes_theirs(both: HandIn, theirs: HandIn, key: str, if_unrelated: bool) -> bool:
    """Choose a version, and note in its history that the other is known. If each went its own way: the further."""
    our_line, their_line = both.history_of(key), theirs.history_of(key)
    later = history.later(our_line, their_line) if our_line else "theirs"
    if later != "neither":
        taken = later == "theirs"
    elif set(our_line.split()).isdisjoint(their_line.split()):  # format 1 kept no history
        taken = if_unrelated
    else:
        taken = len(their_line) > len(our_line)
    lines = (their_line, our_line) if taken else (our_line, their_line)
    both.progress.history[key] = history.joined(*lines)
    return taken


def _join_notebook(both: HandIn, theirs: HandIn, key: str) -> None:
    our_line, their_line = both.history_of(key), theirs.history_of(key)
    later = history.later(our_line, their_line) if our_line else "theirs"
    if later == "theirs":
        both.notebooks[key] = theirs.notebooks[key]
    elif later == "neither":
        both.notebooks[key] = joined_notebook(both.notebooks[key], theirs.notebooks[key])
    lines = (their_line, our_line) if later == "theirs" else (our_line, their_line)
    both.progress.history[key] = history.joined(*lines)


def _checks(work: HandIn, part: str) -> int:
    return sum(work.record(step).attempts for step in COURSE.numbers if part in COURSE.exercise(step).names)


def _joined_record(ours: StepRecord, theirs: StepRecord) -> StepRecord:
    """The one with more checks is the later. Counts are not added up, since both may hold the same checks."""
    mistakes = sorted([*theirs.mistakes.items(), *ours.mistakes.items()], key=lambda item: item[1].count)
    return replace(
        max(ours, theirs, key=lambda record: (record.attempts, record.status == "passed")),
        mistakes=dict(mistakes),
        hints=max(ours.hints, theirs.hints),
        puzzle=ours.puzzle or theirs.puzzle,
        solution=ours.solution or theirs.solution,
        solved=ours.solved or theirs.solved,
    )


def _union(first: Collection[str], second: Collection[str]) -> str:
    return " ".join(dict.fromkeys([*first, *second]))
