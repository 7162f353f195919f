"""Decides whose work is whose on a class list. Where that is not certain, the teacher is asked."""

import json
import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from match3.classroom import names
from match3.classroom.class_list import Entry
from match3.classroom.collecting import Found
from match3.storage import files

NOBODY = "-"
_CLASS = r"\b\d{1,2}\s?[-/]?\s?[^\W\d]\b"  # such as 9-A, which is no school number
# Gets work and whom it may belong to. Gives one of them, NOBODY, or None for no answer.
Ask = Callable[[Found, Sequence[Entry]], Entry | str | None]


@dataclass
class Matches:
    owned: dict[int, list[Found]] = field(default_factory=dict)  # by the place on the list
    unsure: list[tuple[Found, list[int]]] = field(default_factory=list)
    strangers: list[Found] = field(default_factory=list)


def match(entries: list[Entry], finds: list[Found], ask: Ask, answers_file: Path) -> Matches:
    """Answers are kept in the file, by the work's id, so that nothing is asked twice."""
    answers, result = _read_answers(answers_file), Matches()
    known, labels = dict(answers), _labels(entries)
    index = _Index(entries)
    guesses = [index.candidates(find.name) for find in finds]
    claims = Counter(places[0] for places, is_sure in guesses if is_sure)
    for find, (places, is_sure) in zip(finds, guesses, strict=True):
        key = f"{find.work.ids[0]} {find.name}"
        is_sure = is_sure and claims[places[0]] == 1
        if places and not is_sure and answers.get(key) not in (NOBODY, *labels):
            answer = ask(find, [entries[place] for place in places])
            if answer:
                answers[key] = next((labels[at] for at in places if entries[at] is answer), NOBODY)
        if answers.get(key) in labels:
            places, is_sure = [labels.index(answers[key])], True
        if not places or answers.get(key) == NOBODY:
            result.strangers.append(find)
        elif is_sure:
            result.owned.setdefault(places[0], []).append(find)
        else:
            result.unsure.append((find, places))
    if answers != known:
        files.write(answers_file, json.dumps(answers, ensure_ascii=False, indent=1) + "\n")
    return result


class _Index:
    def __init__(self, entries: list[Entry]) -> None:
        self._entries = entries
        self._exact = [_words(entry.name) for entry in entries]
        self._plain = [names.plain_words(entry.name) for entry in entries]

    def candidates(self, typed: str) -> tuple[list[int], bool]:
        """The places of those who may have typed this name, and whether there is no doubt."""
        typed = re.sub(_CLASS, " ", typed)
        numbers, name = (
            [one.lstrip("0") for one in re.findall(r"\d+", typed)],
            re.sub(r"\d", "", typed).strip(),
        )
        everyone = range(len(self._entries))
        by_number = [at for at in everyone if self._entries[at].number.lstrip("0") in filter(None, numbers)]
        exact, plain = _words(name), names.plain_words(name)
        same = [at for at in everyone if self._exact[at] == exact]
        # A keyboard may lack Turkish letters, and a pupil may leave a middle name out.
        within = [at for at in everyone if plain and not Counter(plain) - Counter(self._plain[at])]
        if len(numbered := [at for at in by_number if at in (same or within)]) == 1:
            return numbered, True
        if len(same) == 1 and set(by_number).isdisjoint(within) and (len(plain) != 1 or len(within) == 1):
            return same, True
        if same or within:
            return sorted({*same, *within}), len(within) == 1 and len(plain) > 1
        return [
            at for at in everyone if at in by_number or (name and names.alike(name, self._entries[at].name))
        ], False


def _labels(entries: list[Entry]) -> list[str]:
    """Namesakes with no number go by their order."""
    plain = list(map(str, entries))
    return [
        f"{one} #{plain[:at].count(one) + 1}" if plain.count(one) > 1 else one for at, one in enumerate(plain)
    ]


def _words(name: str) -> list[str]:
    """In any order, for lists often have the surname first."""
    return sorted(re.findall(r"\w+", names.fold(name)))


def _read_answers(path: Path) -> dict[str, str]:
    with suppress(OSError, ValueError, AttributeError):
        return {key: value for key, value in json.loads(files.read(path)).items() if isinstance(value, str)}
    return {}
