"""What a learner's answers to the questions say about them."""

from collections.abc import Iterable
from typing import Literal

from match3.course.questions.kinds import IDEAS, Question
from match3.storage.progress import Progress, StepRecord, now

FIRM = 3  # right answers on an idea
Firmness = Literal["firm", "shaky", "met"]


def note_answer(record: StepRecord, status: str, is_fresh: bool) -> None:
    """A question that `is_fresh` was dealt anew. The same code checked twice is one right answer."""
    record.attempts, record.status, record.checked = record.attempts + 1, status, now()
    if status != "passed":
        record.streak = 0
    elif is_fresh or not (record.streak or record.solution):
        record.streak += 1
    record.solved |= status == "passed"


def firmness(questions: Iterable[Question], progress: Progress) -> dict[str, Firmness]:
    """Each idea that the learner has answered a question on, in the course's order."""
    records: dict[str, list[StepRecord]] = {idea: [] for idea in IDEAS}
    for question in questions:
        if (record := progress.steps.get(question.id)) and record.attempts and question.idea:
            records[question.idea].append(record)
    return {idea: _firmness(found) for idea, found in records.items() if found}


def _firmness(records: list[StepRecord]) -> Firmness:
    if any(record.failed for record in records):
        return "shaky"
    return "firm" if sum(record.streak for record in records) >= FIRM else "met"
