from random import Random

from match3 import EMPTY, fall_distances, parse_board, show
from match3.course.samples import any_board
from match3.draw.still import StillBoard
from match3.game.board import all_cells
from match3.tutor.task import Case, Problem, Run, Task

BOARDS = [
    "A/.",
    "A/B",
    "./A",
    "A/./.",
    "A/B/.",
    "A/./B/./.",
    "AH/..",
    "AB/.C",
    "ABC/.../C.A",
    "A../.AA/.BC",
    "./.",
    "H/././././././././.",
    "ABCDEFGHAB/.A.B.C.D..",
]


def judge(got: Run, model: Run) -> Problem | None:
    board = got.given["board"]
    if [len(row) for row in got.value] != [len(row) for row in board]:
        return Problem("wrong_size", {"rows": len(board), "cols": len(board[0])}, compare=True)
    for row, col in all_cells(board):
        if got.value[row][col] != model.value[row][col]:
            details = {"cell": (row, col), "wanted": model.value[row][col], "got": got.value[row][col]}
            return Problem("hole" if board[row][col] == EMPTY else "distance", details, compare=True)
    return None


def picture(run: Run) -> StillBoard:
    """The distances written on the given board, the wrong ones marked."""
    board = run.given["board"]
    labels, right = show(board, labels=run.value).labels, fall_distances(board)
    wrong = [(row, col) for row, col in all_cells(board) if labels.get((row, col)) != right[row][col]]
    return StillBoard(board, dict.fromkeys(wrong, "extra"), labels)


def random_case(rng: Random) -> Case:
    return (any_board(rng, most=10, holes=rng.choice([0.2, 0.4, 0.7])),)


TASKS = [
    Task(fall_distances, [(parse_board(text),) for text in BOARDS], random_case, judge=judge, picture=picture)
]
