"""Turns a question about code into what the tutor works with."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from math import isclose
from random import Random
from typing import Any

from match3.course.exercise import Exercise
from match3.course.questions.kinds import CodeQuestion
from match3.course.questions.wording import Wording
from match3.runner.source import Source
from match3.tutor.programs import program_task
from match3.tutor.task import Case, Problem, Run, Task, same_as_model

RANDOM_CASES = 60


def source_of(question: CodeQuestion, wording: Wording, code: str) -> Source:
    text = wording.translated(code).strip("\n") + "\n"
    return Source(question.name, text, is_program=question.is_program)


def exercise_of(question: CodeQuestion, wording: Wording) -> Exercise:
    mistakes = {label: question.changed(change) for label, change in question.mistakes.items()}
    return Exercise(
        question.id,
        (_task(question, wording),),
        {label: source_of(question, wording, code) for label, code in mistakes.items()},
        {str(index): source_of(question, wording, code) for index, code in enumerate(question.others)},
    )


def _task(question: CodeQuestion, wording: Wording) -> Task:
    def as_case(values: Sequence[Any]) -> Case:
        values = wording.translated(list(values))
        return (tuple(map(str, values)),) if question.is_program else tuple(values)

    def random_case(rng: Random) -> Case:
        return as_case(question.random_case(rng))

    answer = replace(source_of(question, wording, question.answer), owner="library")
    cases = list(map(as_case, question.cases))
    if question.is_program:
        task = program_task(answer, cases, random_case)
    else:
        exec(answer.text, names := dict[str, Any](__name__="__main__"))
        task = Task(names[question.name], cases, random_case, judge=_judge, source=answer, drawn=False)
    # Only a question that says which inputs it allows has them shrunk. The shortest case comes first anyway.
    usual: dict[str, Any] = {"random_count": RANDOM_CASES, "valid": lambda *case: False}
    task = replace(task, **usual | dict(question.task), shortest_first=True)
    if not task.trial:
        task.model.__annotations__["return"] = _kind_of_result(task)
    return task


def _kind_of_result(task: Task) -> Any:
    """An answer is written as a beginner writes, so what it returns stands in for an annotation."""
    kinds = set()
    for case in task.all_cases():
        with suppress(ValueError, LookupError):  # which the question may ask for
            kinds.add(type(task.model(*task.arguments(case))))
    if float in kinds and kinds <= {int, float}:
        return int | float
    if kinds == {type(None)}:
        return None
    return kinds.pop() if len(kinds) == 1 and kinds <= {bool, int, str, list, tuple, set, dict} else Any


def _judge(got: Run, model: Run) -> Problem | None:
    """Fractions that were worked out in another order differ in their last digits."""
    if isinstance(model.value, float) and isclose(got.value, model.value, abs_tol=1e-9):
        return None
    return same_as_model(got, model)
