"""Chooses what to ask again, from the notebooks that a learner has worked on."""

from dataclasses import dataclass
from random import Random

from match3.course.loader import Course
from match3.course.questions.checking import PracticeChecker
from match3.course.questions.kinds import Fix, Predict, Question
from match3.course.questions.reading import Reading
from match3.course.questions.tasks import source_of
from match3.runner.source import Source
from match3.storage.progress import StepRecord
from match3.storage.saved_work import SavedWork


@dataclass(frozen=True)
class Due:
    number: int  # of its notebook
    question: Question
    record: StepRecord


def due(course: Course, work: SavedWork) -> list[Due]:
    """Those last answered wrongly come first, then those met longest ago.

    Any prediction of a step that is passed may come. Code comes only once the learner has tried it, for the
    review would give its answer away.
    """
    records = work.progress()[0].steps
    found: list[tuple[bool, str, Due]] = []
    for number in course.taught:
        is_passed = number in course.numbers and all(map(work.has, course.exercise(number).names))
        passed_at = records.get(str(number), StepRecord()).checked
        on_sheet = filter(_fits_a_screen, course.sheet_questions(number)) if is_passed else ()
        for question in (*course.questions(number), *on_sheet):
            record = records.get(question.id, StepRecord())
            if record.attempts or (is_passed and isinstance(question, Predict)):
                found.append((not record.failed, record.checked or passed_at, Due(number, question, record)))
    return [one for *_, one in sorted(found, key=lambda entry: entry[:2])]


def code_to_mend(checker: PracticeChecker, record: StepRecord) -> Source:
    """The learner's own code until it has passed. After that the answer with a slip in it, another each time."""
    question = checker.question
    if not record.solved:
        return Source(question.name, record.code or checker.start.text, is_program=question.is_program)
    slips = [*question.mistakes.values(), *([question.slip] if isinstance(question, Fix) else [])]
    return source_of(question, checker.wording, question.changed(slips[record.attempts % len(slips)]))


def _fits_a_screen(question: Predict) -> bool:
    """Grids to fill in, tables and lines to mark need paper."""
    task = Reading(**question.deal(Random(0)))
    needs_paper = task.draw or task.fill or task.trace or task.bug or task.order or task.answer or task.ring
    return bool(task.ask) and not needs_paper
