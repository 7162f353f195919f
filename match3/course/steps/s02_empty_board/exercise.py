from random import Random

from match3 import empty_board
from match3.course.samples import shape
from match3.tutor.task import Case, Problem, Run, Task, same_as_model

CASES: list[Case] = [(2, 3), (3, 2), (2, 2), (3, 4), (1, 5), (5, 1), (1, 1), (8, 8), (20, 20)]


def random_case(rng: Random) -> Case:
    return shape(rng, most=12)


def judge(got: Run, model: Run) -> Problem | None:
    if list(map(len, got.value)) != list(map(len, model.value)):
        return Problem("wrong_size", got.given, compare=True)
    return same_as_model(got, model) and Problem("not_empty", compare=True)


TASKS = [Task(empty_board, CASES, random_case, 40, judge=judge, valid=lambda *size: min(size) >= 2)]
