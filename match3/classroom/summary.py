"""What the class report says, before it is a page or a spreadsheet."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import reduce
from pathlib import Path

from match3.classroom import collecting, marks, matching, names
from match3.classroom.class_list import ClassList
from match3.classroom.collecting import Found
from match3.classroom.copies import read_class
from match3.classroom.hand_in import MOST_BYTES
from match3.classroom.joining import joined
from match3.course.exercise import State
from match3.course.lesson import Lesson, ranges
from match3.course.loader import COURSE
from match3.course.questions.kinds import IDEAS
from match3.course.questions.records import Firmness, firmness
from match3.storage.progress import HELP_KINDS, MistakeRecord, StepRecord
from match3.text import Texts

LIMITS = {
    "most": MOST_BYTES // 10**6,
    "unpacked": collecting.MOST_UNPACKED // 10**6,
    "entries": collecting.MOST_ENTRIES,
    "depth": collecting.MOST_DEPTH,
}
FILLS = {"easy": "#dcf0dc", "some": "#a5d6a7", "hard": "#66b26b", "stuck": "#ffc48a", "started": "#e3ebfa"}


@dataclass(frozen=True)
class PupilStep:
    """One pupil at one step."""

    step: Lesson
    state: State
    record: StepRecord
    parts: dict[str, str]
    trouble: str  # what the latest check found, if it failed

    @property
    def shade(self) -> str:
        if self.state != "passed":
            return self.state
        return "easy" if self.record.attempts <= 2 else "some" if self.record.attempts <= 5 else "hard"

    def sign(self, texts: Texts) -> tuple[str, str]:
        """What a cell of the heat map says without its colour: the checks, and the furthest help taken."""
        checks = {
            "passed": str(self.record.attempts or 1),
            "stuck": f"!{self.record.attempts}",
            "started": "·",
        }
        help_kind = next((kind for kind in reversed(HELP_KINDS) if getattr(self.record, kind)), None)
        return checks.get(self.state, ""), texts(f"report.sign_{help_kind}") if help_kind else ""


@dataclass(frozen=True)
class Pupil:
    name: str
    place: str
    updated: str
    steps: list[PupilStep]
    tallies: list[marks.Tally]
    ideas: dict[str, Firmness]

    @property
    def solved(self) -> int:
        return sum(one.solved for one in self.tallies)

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


@dataclass(frozen=True)
class Line:
    """One of the class, in the list's order."""

    number: str
    name: str
    pupil: Pupil | None = None
    remark: str = ""
    mark: marks.Mark | None = None


@dataclass(frozen=True)
class Idea:
    name: str
    met: int  # pupils who answered a question on it
    firm: int
    shaky: list[str]


class Summary:
    """With a class list, `pupils` are those on it who handed in, in its order, and then the others."""

    def __init__(
        self,
        root: Path,
        texts: Texts,
        listed: ClassList | None,
        counted: Sequence[int] | None,
        ask: matching.Ask,
        answers_file: Path,
    ) -> None:
        self.texts, self.title = texts, names.tidy(root.name)
        self.steps = [COURSE.lesson(number, texts.lang) for number in COURSE.numbers]
        finds, notes = read_class(root)
        self.notes = [
            (names.printable(it.place), texts(it.cause, detail=names.printable(it.detail), **LIMITS))
            for it in notes
        ]
        self._questions = [
            one for n in COURSE.taught for one in (*marks.questions(n), *COURSE.sheet_questions(n))
        ]
        self.listed, self.absent, self.doubts, self.strangers = listed, list[str](), list[str](), list[str]()
        if listed:
            matches = matching.match(listed.entries, finds, ask, answers_file)
            lines, finds = (
                self._lines_of(listed, matches),
                [*(find for find, _ in matches.unsure), *matches.strangers],
            )
        others = self._unlisted(finds)
        if not listed:
            lines, others = [Line("", pupil.name, pupil) for pupil in others], []
        of_class = [line.pupil for line in lines if line.pupil]
        self.pupils = of_class + others
        self.counted = list(counted or marks.taught_so_far([pupil.tallies for pupil in of_class]))
        self.counted_text = ranges(self.counted)
        self.lines = [
            replace(it, mark=marks.mark(it.pupil.tallies, self.counted) if it.pupil else None) for it in lines
        ]
        self.mistakes, self.ideas = self._mistakes(), self._ideas()

    def _lines_of(self, listed: ClassList, matches: matching.Matches) -> list[Line]:
        texts, lines = self.texts, []
        for find, places in matches.unsure:
            who = ", ".join(str(listed.entries[place]) for place in places)
            self.doubts.append(
                texts("report.may_be", name=find.name, place=names.printable(find.place), who=who)
            )
        self.strangers = [f"{find.name} ({names.printable(find.place)})" for find in matches.strangers]
        in_doubt = {place for _, places in matches.unsure for place in places}
        for place, entry in enumerate(listed.entries):
            finds, pupil = matches.owned.get(place, []), None
            remarks = [texts("report.in_doubt")] if place in in_doubt else []
            if finds:
                work = reduce(joined, (find.work for find in finds))
                pupil = self._pupil(replace(finds[0], work=work), entry.name)
                typed = dict.fromkeys(
                    find.name for find in finds if names.fold(find.name) != names.fold(entry.name)
                )
                remarks += [texts("report.handed_in_as", name=name) for name in typed]
            elif not remarks:
                remarks.append(texts("report.nothing"))
                self.absent.append(str(entry))
            lines.append(Line(entry.number, entry.name, pupil, " ".join(remarks)))
        return lines

    def _unlisted(self, finds: list[Found]) -> list[Pupil]:
        pupils, namesakes, seen = [], Counter(names.fold(find.name) for find in finds), Counter[str]()
        for find in finds:
            seen[key := names.fold(find.name)] += 1
            pupils.append(
                self._pupil(find, f"{find.name} ({seen[key]})" if namesakes[key] > 1 else find.name)
            )
        return pupils

    def _pupil(self, find: Found, name: str) -> Pupil:
        work, steps = find.work, [self._pupil_step(find, step) for step in self.steps]
        ideas = firmness(self._questions, work.progress)
        return Pupil(
            name,
            names.printable(find.place),
            _local(work.progress.updated),
            steps,
            marks.tallies(work),
            ideas,
        )

    def _ideas(self) -> list[Idea]:
        """Those in which most pupils are shaky come first."""
        found = []
        for idea in IDEAS:
            if states := [(pupil.name, pupil.ideas[idea]) for pupil in self.pupils if idea in pupil.ideas]:
                shaky, firm = ([name for name, state in states if state == one] for one in ("shaky", "firm"))
                found.append(Idea(self.texts(f"ideas.{idea}"), len(states), len(firm), shaky))
        return sorted(found, key=lambda idea: -len(idea.shaky))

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


def _local(when: str) -> str:
    with suppress(ValueError, OverflowError, OSError):
        return f"{datetime.fromisoformat(when).astimezone():%Y-%m-%d %H:%M}"
    return ""
