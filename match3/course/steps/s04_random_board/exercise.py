from random import Random

from match3 import random_board
from match3.course.samples import seed, shape
from match3.game.board import all_cells
from match3.tutor.judges import full_board, looks_random
from match3.tutor.task import Case, Problem, Run, Seed, Task

# Rows, columns and colours. The large boards have enough gems for their spread to be judged.
SETTINGS = [(3, 4, 6), (4, 3, 3), (5, 5, 4), (12, 12, 3), (12, 14, 6), (15, 10, 4), (20, 20, 8), (1, 1, 3)]
CASES: list[Case] = [(*settings, Seed(number)) for number, settings in enumerate(SETTINGS, 1)]


def random_case(rng: Random) -> Case:
    return *shape(rng, most=10), rng.randint(3, 8), seed(rng)


def judge(got: Run, model: Run) -> Problem | None:
    rows, cols, colors, _ = got.case
    problem = full_board(got.value, rows, cols, colors)
    if problem is None:
        return looks_random(got, got.value, all_cells(got.value), colors)
    if problem.key != "holes":
        return problem
    # Which cells were filled tells which line is in the wrong place.
    filled = [cell for cell in all_cells(got.value) if cell not in problem.cells]
    shapes = {
        "still_empty": [],
        "top_row_only": [(0, col) for col in range(cols)],
        "last_column_only": [(row, cols - 1) for row in range(rows)],
    }
    return Problem(next((key for key in shapes if shapes[key] == filled), "holes"), cells=problem.cells)


def valid(rows: int, cols: int, colors: int, rng: Seed) -> bool:
    """On a smaller board, two deals are too often alike by chance."""
    return min(rows, cols) >= 3


TASKS = [Task(random_board, CASES, random_case, 40, judge=judge, valid=valid)]
