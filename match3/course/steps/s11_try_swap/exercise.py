from random import Random

from match3 import are_neighbours, find_matches, on_board, parse_board, try_swap
from match3.course.samples import any_cell, quiet_board
from match3.game.board import Board, Cell
from match3.tutor.task import Case, Problem, Run, Task, same

SWAPS = [
    ("AABA", (0, 2), (0, 3)),
    ("ABC/BCA", (0, 0), (0, 1)),
    ("AAB/CDA", (0, 2), (1, 2)),
    ("H/B/H/H", (0, 0), (1, 0)),
    ("AABAA/CDACD", (0, 2), (1, 2)),
    ("AAB/BBA", (0, 2), (1, 2)),
    ("AAB", (0, 0), (0, 1)),
    ("AAB", (0, 2), (0, 2)),
    ("ABABABABCCAC", (0, 10), (0, 11)),
    # These would make a match, but the cells are diagonal or far apart.
    ("AAB/CAC", (0, 2), (1, 1)),
    ("AAB/CDA/DAC", (0, 2), (2, 1)),
    ("AABCA", (0, 2), (0, 4)),
    ("A/A/B/C/A", (2, 0), (4, 0)),
    # So would these, if -1 were read as the far side.
    ("BAACA", (0, 0), (0, -1)),
    ("B/A/A/C/A", (0, 0), (-1, 0)),
    ("AABA", (0, -2), (0, -1)),
    # Past the far edges.
    ("ABC/BCA", (0, 2), (0, 3)),
    ("AB/BC/CA", (2, 1), (3, 1)),
    ("AB/BA", (2, 2), (2, 3)),
]
SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def random_case(rng: Random) -> Case:
    """Few swaps make a match, so half the cases search for one that does."""
    board = quiet_board(rng)
    for _ in range(rng.choice([1, 8])):
        a = any_cell(rng, board)
        dr, dc = rng.choice(SIDES) if rng.random() < 0.8 else (rng.randint(-2, 2), rng.randint(-2, 2))
        b = (a[0] + dr, a[1] + dc)
        if try_swap([list(row) for row in board], a, b):
            break
    return (board, *rng.sample([a, b], 2))


def without_a_match(board: Board, a: Cell, b: Cell) -> bool:
    return not find_matches(board)


def judge(got: Run, model: Run) -> Problem | None:
    board, a, b = got.case
    if got.value == model.value:
        if same(got.after["board"], model.after["board"]):
            return None
        return Problem("left_differently", {"argument": "board"}, compare=True)
    if outside := [cell for cell in (a, b) if not on_board(board, cell)]:
        return Problem("off_board", {"cell": outside[0]}, compare=True)
    key = "good_swap" if model.value else "useless_swap" if are_neighbours(a, b) else "not_neighbours"
    return Problem(key, got.given, compare=True)


CASES = [(parse_board(text), *cells) for text, a, b in SWAPS for cells in dict.fromkeys([(a, b), (b, a)])]
TASKS = [Task(try_swap, CASES, random_case, changes="board", judge=judge, valid=without_a_match)]
