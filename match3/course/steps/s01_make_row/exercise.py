from random import Random

from match3 import EMPTY, make_row
from match3.tutor.task import Case, Problem, Run, Task, same_as_model

CASES: list[Case] = [(2, 4), (5, 3), (0, 8), (7, 1), (1, 2), (3, 20), (EMPTY, 5)]


def random_case(rng: Random) -> Case:
    return rng.randrange(8), rng.randint(1, 20)


def judge(got: Run, model: Run) -> Problem | None:
    return same_as_model(got, model) and Problem("wrong_row", got.given, compare=True)


TASKS = [Task(make_row, CASES, random_case, 40, judge=judge, valid=lambda gem, length: length >= 3)]
