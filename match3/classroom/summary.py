"""What the class report says, before it is a page or a spreadsheet."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from match3.classroom import collecting, names
from match3.classroom.collecting import Found
from match3.classroom.hand_in import MOST_BYTES
from match3.classroom.roster import read_class
from match3.course.exercise import State
from match3.course.lesson import Lesson
from match3.course.loader import COURSE
from match3.storage.progress import MistakeRecord, StepRecord
from match3.text import Texts

LIMITS = {
    "most": MOST_BYTES // 10**6,
    "unpacked": collecting.MOST_UNPACKED // 10**6,
    "entries": collecting.MOST_ENTRIES,
    "depth": collecting.MOST_DEPTH,
}


@dataclass(frozen=True)
class PupilStep:
    """One pupil at one step."""

    step: Lesson
    state: State
    record: StepRecord
    parts: dict[str, str]
    trouble: str  # what the latest check found, if it failed


@dataclass(frozen=True)
class Pupil:
    name: str
    place: str
    updated: str
    steps: list[PupilStep]

    def count(self, state: str) -> int:
        return sum(at.state == state for at in self.steps)

    def used(self, help_kind: str) -> int:
        return sum(getattr(at.record, help_kind) for at in self.steps)


@dataclass
class Mistake:
    step: Lesson
    say: str
    ask: str
    example: MistakeRecord
    times: int = 0
    pupils: list[str] = field(default_factory=list)


class Summary:
    def __init__(self, root: Path, texts: Texts) -> None:
        self.texts, self.title = texts, names.tidy(root.name)
        self.steps = [COURSE.lesson(number, texts.lang) for number in COURSE.numbers]
        finds, notes = read_class(root)
        self.notes = [(_plain(it.place), texts(it.cause, detail=_plain(it.detail), **LIMITS)) for it in notes]
        namesakes, seen = Counter(names.fold(find.name) for find in finds), Counter[str]()
        self.pupils: list[Pupil] = []
        for find in finds:
            seen[key := names.fold(find.name)] += 1
            name = f"{find.name} ({seen[key]})" if namesakes[key] > 1 else find.name
            steps = [self._pupil_step(find, step) for step in self.steps]
            self.pupils.append(Pupil(name, _plain(find.place), _local(find.work.progress.updated), steps))
        self.mistakes = self._mistakes()

    def _pupil_step(self, find: Found, step: Lesson) -> PupilStep:
        work, record = find.work, find.work.record(step.number)
        parts = {name: work.parts[name] for name in COURSE.exercise(step.number).names if name in work.parts}
        known = _described(step, record.mistake)
        trouble = (known or self.texts(f"report.{record.status}")) if record.failed else ""
        return PupilStep(step, work.state(step.number), record, parts, trouble)

    def _mistakes(self) -> list[Mistake]:
        """Those that most pupils made come first."""
        found: dict[tuple[int, str], Mistake] = {}
        for pupil in self.pupils:
            for at in pupil.steps:
                for label, made in at.record.mistakes.items():
                    ask = at.step.mistakes.get(label, {}).get("ask", "")
                    fresh = Mistake(at.step, _described(at.step, label) or label, ask, made)
                    mistake = found.setdefault((at.step.number, label), fresh)
                    mistake.times += made.count
                    mistake.pupils.append(pupil.name)
        return sorted(found.values(), key=lambda it: (-len(it.pupils), -it.times, it.step.number))


def _described(step: Lesson, mistake: str) -> str:
    """A mistake may have been recognised by its results alone, so those are told where the step describes them."""
    texts = step.mistakes.get(mistake, {})
    return texts.get("seen") or texts.get("say", "")


def _plain(path: object) -> str:
    """A file's name need not be valid Unicode."""
    return str(path).encode("utf-8", "replace").decode()


def _local(when: str) -> str:
    with suppress(ValueError, OverflowError, OSError):
        return f"{datetime.fromisoformat(when).astimezone():%Y-%m-%d %H:%M}"
    return ""
