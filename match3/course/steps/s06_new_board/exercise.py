from random import Random

from match3 import new_board
from match3.course.samples import seed, shape
from match3.game.board import all_cells
from match3.tutor.judges import full_board, looks_random, no_match
from match3.tutor.task import Case, Problem, Run, Seed, Task

# Few colours come on small boards and large boards in eight colours, so that an answer which deals whole
# boards until one has no match finishes too.
SIZES = [
    (1, 1, 3),
    (2, 3, 4),
    (1, 9, 3),
    (9, 1, 3),
    (4, 5, 3),
    (5, 4, 3),
    (8, 8, 6),
    (10, 14, 8),
    (14, 10, 8),
]
CROWDED = [(6, 6, 3)] * 20  # here a cell often has just one gem that it may take
PAIRS_CERTAIN = 140  # on this many cells, a fair deal lacks a pair about once in ten million


def random_case(rng: Random) -> Case:
    return (*shape(rng, most=5), rng.choice([3, 3, 3, 4, 5, 7]), seed(rng))


def judge(got: Run, model: Run) -> Problem | None:
    rows, cols, colors, _ = got.case
    board = got.value
    if problem := full_board(board, rows, cols, colors) or no_match(board):
        return problem
    cells = all_cells(board)
    across = any(col and board[row][col] == board[row][col - 1] for row, col in cells)
    down = any(row and board[row][col] == board[row - 1][col] for row, col in cells)
    if len(cells) >= PAIRS_CERTAIN and not (across and down):
        return Problem("no_pairs")
    return looks_random(got, board, cells, colors)


CASES = [(*size, Seed(number)) for number, size in enumerate(SIZES + CROWDED)]
TASKS = [Task(new_board, CASES, random_case, random_count=60, judge=judge)]
