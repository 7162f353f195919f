from random import Random

from match3 import EMPTY, clear, find_matches, parse_board
from match3.course.samples import any_board
from match3.game.board import all_cells
from match3.tutor.task import Case, Problem, Run, Task, same

CLEARINGS = [
    ("BBB/CDC/DCD", {(0, 0), (0, 1), (0, 2)}),
    ("BC/DH", {(0, 1)}),
    ("AB/CB/HB", {(0, 1), (1, 1), (2, 1)}),
    ("AAA/ABC/ACB", {(0, 0), (0, 1), (0, 2), (1, 0), (2, 0)}),
    ("AAAB", set()),
    ("BBBCB", {(0, 0), (0, 1), (0, 2)}),
    ("A.H", {(0, 1), (0, 2)}),
    ("BC/DE", {(0, 0), (1, 1)}),
]


def random_case(rng: Random) -> Case:
    board = any_board(rng, most=10, holes=rng.choice([0, 0.2]))
    scattered = {cell for cell in all_cells(board) if rng.random() < 0.3}
    return board, rng.choice([find_matches(board), scattered])


def judge(got: Run, model: Run) -> Problem | None:
    board, cells = got.case
    if same(got.value, model.value):
        return None
    if [len(row) if isinstance(row, list) else None for row in got.value] != [len(row) for row in board]:
        return Problem("resized", compare=True)
    if left := sorted((row, col) for row, col in cells if not same(got.value[row][col], EMPTY)):
        return Problem("not_emptied", {"cell": left[0]}, compare=True)
    return Problem("too_much", compare=True)


CASES = [(parse_board(text), cells) for text, cells in CLEARINGS]
TASKS = [Task(clear, CASES, random_case, changes="board", judge=judge)]
