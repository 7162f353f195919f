from random import Random

from match3 import cell_at, on_board, parse_board
from match3.course.samples import any_board
from match3.tutor.task import Case, Problem, Run, Task

NUMBERS = [(6, 4), (0, 4), (3, 4), (4, 4), (11, 4), (7, 3), (19, 8), (63, 8), (5, 1), (143, 12)]
WIDE, TALL = parse_board("ABC/HAB"), parse_board("AB/CH/BA")
CELLS = [(0, 0), (1, 1), (1, 2), (2, 1), (2, 0), (0, 2), (0, 3), (3, 0), (-1, 0), (0, -1), (-1, -1), (3, 3)]


def random_number(rng: Random) -> Case:
    cols = rng.randint(1, 20)
    return rng.randrange(20 * cols), cols


def random_cell(rng: Random) -> Case:
    board = any_board(rng, most=11, holes=rng.choice([0, 0.3]))
    row, col = (
        rng.choice([-2, -1, 0, rng.randrange(size), size - 1, size - 1, size, size + 1])
        for size in (len(board), len(board[0]))
    )
    return board, (row, col)


def judge_cell_at(got: Run, model: Run) -> Problem | None:
    if got.value == model.value:
        return None
    row, col = model.value
    return Problem("other_cell", {**got.given, "row": row, "col": col}, compare=True)


def judge_on_board(got: Run, model: Run) -> Problem | None:
    if got.value == model.value:
        return None
    board, cell = got.case
    details = {"cell": cell, "last_row": len(board) - 1, "last_col": len(board[0]) - 1}
    return Problem("is_inside" if model.value else "is_outside", details, compare=True)


# A counterexample with a single row or column explains little, so shrinking stops short of that.
TASKS = [
    Task(cell_at, NUMBERS, random_number, judge=judge_cell_at, valid=lambda number, cols: cols >= 4),
    Task(
        on_board,
        [(board, cell) for board in (WIDE, TALL) for cell in CELLS],
        random_cell,
        judge=judge_on_board,
        valid=lambda board, cell: min(len(board), len(board[0])) >= 2,
    ),
]
