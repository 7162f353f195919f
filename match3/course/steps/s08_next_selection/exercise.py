from random import Random

from match3 import next_selection
from match3.game.board import Cell
from match3.tutor.task import Case, Problem, Run, Task


def twice(row: int, col: int) -> tuple[Cell, Cell]:
    """Two clicks on one cell: equal tuples, but not the same object, just as on the live board."""
    return (row, col), (row, col)


CLICKS = [
    (None, (1, 2)),
    twice(1, 2),
    ((1, 2), (3, 0)),
    ((1, 2), (1, 3)),
    ((1, 2), (0, 2)),
    ((1, 2), (2, 1)),
    (None, (0, 0)),
    twice(0, 0),
    ((0, 0), (0, 1)),
    ((1, 0), (0, 0)),
    ((0, 8), (1, 0)),
]


def random_case(rng: Random) -> Case:
    row, col, other = (rng.randrange(12) for _ in range(3))
    return rng.choice([None, (row, col), (row, other), (other, col), (other, row)]), (row, col)


def judge(got: Run, model: Run) -> Problem | None:
    if got.value == model.value:
        return None
    selected, clicked = got.case
    key = "first_click" if selected is None else "same_cell" if selected == clicked else "other_cell"
    return Problem(key, got.given, compare=True)


TASKS = [Task(next_selection, CLICKS, random_case, judge=judge)]
