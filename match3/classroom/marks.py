"""A suggested mark out of 100. spreadsheet.py writes the same sums as formulas."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import floor

from match3.classroom.hand_in import HandIn
from match3.course.lesson import label
from match3.course.loader import COURSE
from match3.course.questions.kinds import Question

WEIGHTS = {"tasks": 60, "practice": 40, "own": 0}  # the last is the teacher's own mark
AIDED = 50  # percent of the credit, for what was solved after its answer was read


@dataclass(frozen=True)
class Tally:
    """What one pupil did in one notebook. `aided` is after reading the answer."""

    number: int
    is_begun: bool
    task: int
    task_aided: int
    practice: int
    practice_aided: int

    @property
    def label(self) -> str:
        return label(self.number)

    @property
    def solved(self) -> int:
        return self.practice + self.practice_aided

    @property
    def asked(self) -> int:
        return len(questions(self.number))


@dataclass(frozen=True)
class Mark:
    tasks: Fraction  # in percent
    practice: Fraction
    mark: int


@cache
def questions(number: int) -> list[Question]:
    return COURSE.questions(number)


def expected_practice(number: int) -> int:
    """A challenge is not expected, and makes up for another question."""
    return sum(question.level != "challenge" for question in questions(number))


def tallies(work: HandIn) -> list[Tally]:
    found, records = [], work.progress.steps
    for number in COURSE.taught:
        tried = [records[question.id] for question in questions(number) if question.id in records]
        solved = [record.solution for record in tried if record.solved]
        passed = number in COURSE.numbers and work.passed(number)
        aided = passed and work.record(number).solution
        is_begun = bool(passed or tried or label(number) in records)
        found.append(
            Tally(number, is_begun, passed - aided, int(aided), solved.count(False), solved.count(True))
        )
    return found


def taught_so_far(of_class: Sequence[Sequence[Tally]]) -> list[int]:
    """The notebooks that at least half of those who handed in have begun."""
    by_notebook = zip(*of_class, strict=True)
    return [row[0].number for row in by_notebook if 2 * sum(one.is_begun for one in row) >= len(row)]


def mark(done: Sequence[Tally], counted: Collection[int]) -> Mark | None:
    if not counted:
        return None
    within = [one for one in done if one.number in counted]
    steps, expected = (
        sum(number in COURSE.numbers for number in counted),
        sum(map(expected_practice, counted)),
    )
    tasks = Fraction(sum(100 * one.task + AIDED * one.task_aided for one in within), max(1, steps))
    practice = Fraction(
        sum(100 * one.practice + AIDED * one.practice_aided for one in within), max(1, expected)
    )
    practice, task_weight = min(practice, Fraction(100)), WEIGHTS["tasks"] if steps else 0
    mean = (task_weight * tasks + WEIGHTS["practice"] * practice) / (task_weight + WEIGHTS["practice"])
    return Mark(tasks, practice, rounded(mean))


def rounded(value: Fraction) -> int:
    """A half goes up, as in a spreadsheet."""
    return floor(value + Fraction(1, 2))
