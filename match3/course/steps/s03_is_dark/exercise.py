from random import Random

from match3 import EMPTY, is_dark
from match3.draw.still import StillBoard
from match3.tutor.task import Case, Problem, Run, Task, same, same_as_model

BLUE_SQUARE = 1
CASES: list[Case] = [(row, col) for row in range(4) for col in range(4)] + [(7, 7), (0, 19), (19, 19)]


def random_case(rng: Random) -> Case:
    return rng.randrange(20), rng.randrange(20)


def judge(got: Run, model: Run) -> Problem | None:
    return same_as_model(got, model) and Problem("dark" if model.value else "light", got.given, compare=True)


def picture(run: Run) -> StillBoard:
    """The whole pattern that an answer makes, since one True or False says little about what is wrong."""
    row, col = run.case

    def tile(*cell: int) -> int:
        return BLUE_SQUARE if same(run.task.run(run.loaded, cell, steps=1000).value, True) else EMPTY

    tiles = [[tile(r, c) for c in range(max(4, col + 1))] for r in range(max(4, row + 1))]
    return StillBoard(tiles, {(row, col): "lit"}, {(row, col): "?"})


TASKS = [Task(is_dark, CASES, random_case, judge=judge, picture=picture)]
