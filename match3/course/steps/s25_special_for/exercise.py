from collections.abc import Callable
from random import Random

from match3 import EMPTY, find_matches, parse_board, special_for
from match3.game.board import Board, Cell, all_cells
from match3.game.specials import KINDS, separate
from match3.tutor.task import Case, Problem, Run, Task

SHAPES = [
    "AAA",
    "B/B/B",
    "CCCC",
    "D/D/D/D",
    "EEEEE",
    "F/F/F/F/F",
    "AAA/A../A..",
    "BBB/.B./.B.",
    ".C./CCC/.C.",
    "DDDD/.D../.D..",
    "..E/..E/EEE/..E",
    "AAAAA/..A../..A..",
    "B../B../BBB/B../B..",
    "GGGGGG",
    "H/H/H/H/H/H",
    "CCC/CCC",
    "DD/DD/DD",
    "EEEE/EEEE",
    "FF/FF/FF/FF",
    "AAA../..AAA",
    "B./B./BB/.B/.B",
]


def gems_on(board: Board) -> set[Cell]:
    return {(row, col) for row, col in all_cells(board) if board[row][col] != EMPTY}


def is_one_match(board: Board, cells: set[Cell]) -> bool:
    """And no line of it has a gap, so that counting a line's cells and measuring its run agree."""
    if cells != gems_on(board) or cells != find_matches(board) or len(separate(board, cells)) != 1:
        return False
    lines = [[c for r, c in cells if r == row] for row, _ in cells]
    lines += [[r for r, c in cells if c == col] for _, col in cells]
    return all(max(line) - min(line) + 1 == len(line) for line in lines)


def random_case(rng: Random) -> Case:
    """A run across, a run down or both, through one cell."""
    rows, cols = rng.randint(6, 10), rng.randint(6, 10)
    row, col, gem = rng.randrange(rows), rng.randrange(cols), rng.randrange(8)

    def span(through: int, size: int) -> range:
        length = rng.choice([3, 3, 3, 4, 4, 4, 5, 6])
        first = rng.randint(max(0, through - length + 1), min(through, size - length))
        return range(first, first + length)

    across, down = {(row, c) for c in span(col, cols)}, {(r, col) for r in span(row, rows)}
    cells = rng.choice([across, down, across | down])
    return [[gem if (r, c) in cells else EMPTY for c in range(cols)] for r in range(rows)], cells


def trial(answer: Callable[[set[Cell]], str | None], board: Board, cells: set[Cell]) -> str | None:
    """The answer gets the cells alone. The board is there so that every verdict can draw their shape."""
    return answer(cells)


def shown(board: Board, cells: set[Cell]) -> str:
    return f"special_for({{{', '.join(map(str, sorted(cells)))}}})"


def judge(got: Run, model: Run) -> Problem | None:
    if got.value == model.value:
        return None
    if got.value not in (*KINDS, None):
        return Problem("unknown_kind", compare=True)
    rows, cols = zip(*got.given["cells"], strict=True)
    counts = {"across": max(map(rows.count, rows)), "down": max(map(cols.count, cols))}
    return Problem("other_kind", counts, compare=True)


CASES = [(board, gems_on(board)) for board in map(parse_board, SHAPES)]
TASKS = [Task(special_for, CASES, random_case, 80, judge=judge, valid=is_one_match, trial=trial, shown=shown)]

# One swap each makes a five (top), an L (left) and a four (bottom).
