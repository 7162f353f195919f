from random import Random

from match3 import are_neighbours, parse_board, swap
from match3.course.samples import any_board, any_cell
from match3.tutor.task import Case, Problem, Run, Task, same

SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
OTHERS = [
    (0, 0),
    (1, 1),
    (1, -1),
    (-1, 1),
    (-1, -1),
    (0, 2),
    (-2, 0),
    (1, 2),
    (2, -1),
    (-1, 2),
    (-2, 1),
    (3, 3),
]
PAIRS = [((2, 3), (2 + dr, 3 + dc)) for dr, dc in SIDES + OTHERS]
EDGES = [((0, 0), (0, 1)), ((1, 0), (0, 0)), ((0, 7), (1, 0)), ((0, 0), (0, 7)), ((0, 0), (7, 0))]
SWAPS = [
    ("AB/CD", (0, 0), (0, 1)),
    ("AB/CD", (0, 0), (1, 0)),
    ("ABC/DEH", (1, 2), (1, 1)),
    ("AB/CD/EH", (2, 1), (1, 1)),
    ("ABC/DEH", (0, 0), (1, 2)),
    ("AB", (0, 1), (0, 1)),
    ("A.", (0, 0), (0, 1)),
]


def random_pair(rng: Random) -> Case:
    row, col = rng.randrange(3, 17), rng.randrange(3, 17)
    dr, dc = rng.choice([rng.choice(SIDES), (rng.randint(-3, 3), rng.randint(-3, 3))])
    return (row, col), (row + dr, col + dc)


def random_swap(rng: Random) -> Case:
    board = any_board(rng, most=10)
    return board, any_cell(rng, board), any_cell(rng, board)


def judge_neighbours(got: Run, model: Run) -> Problem | None:
    if got.value == model.value:
        return None
    a, b = got.case
    details = {**got.given, "rows": abs(a[0] - b[0]), "cols": abs(a[1] - b[1])}
    return Problem("touching" if model.value else "itself" if a == b else "apart", details, compare=True)


def judge_swap(got: Run, model: Run) -> Problem | None:
    if same(got.value, model.value):
        return None
    untouched = same(got.value, got.given["board"])
    return Problem("nothing_moved" if untouched else "not_exchanged", got.given, compare=True)


TASKS = [
    Task(are_neighbours, PAIRS + EDGES, random_pair, judge=judge_neighbours),
    Task(
        swap,
        [(parse_board(text), a, b) for text, a, b in SWAPS],
        random_swap,
        changes="board",
        judge=judge_swap,
    ),
]
