from random import Random

from match3 import EMPTY, empty_board, find_matches, parse_board, random_board, refill
from match3.course.samples import seed, shape
from match3.game.board import Board, all_cells
from match3.tutor.judges import full_board, looks_random
from match3.tutor.task import Case, Problem, Run, Seed, Task, same

BOARDS = [".A", ".../ABC", "ABC", "../../AB", "A./.B/C.", "./././A", "AAA/B.C", "........../ABCABCABC."]
CASES = [
    *((parse_board(text), 6, Seed(number)) for number, text in enumerate(BOARDS)),
    (parse_board("..../..../ABCA"), 3, Seed(1)),
    (parse_board("H.G/.A."), 8, Seed(2)),
    *((empty_board(13, 14), colors, Seed(colors)) for colors in (4, 6, 8)),
]
SURE_TO_MATCH = (
    170  # new gems side by side; in four colours, fewer than one such board in a million has no match
)


def refilled(got: Run, before: Board, after: Board, colors: int) -> Problem | None:
    """Every hole of `before` has a random gem in `after`, and nothing else has changed."""
    if problem := full_board(after, len(before), len(before[0]), colors):
        return problem
    holes = [(row, col) for row, col in all_cells(before) if before[row][col] == EMPTY]
    if lost := [(r, c) for r, c in all_cells(before) if before[r][c] not in (EMPTY, after[r][c])]:
        return Problem("replaced", cells=lost)
    if problem := looks_random(got, after, holes, colors):
        return problem
    if len(holes) >= SURE_TO_MATCH and colors <= 4 and not find_matches(after):
        return Problem("never_matches")
    return None


def judge(got: Run, model: Run) -> Problem | None:
    if same(got.value, model.value):
        return None
    return refilled(got, got.given["board"], got.value, got.given["colors"])


def random_case(rng: Random) -> Case:
    colors, holes = rng.randint(3, 8), rng.choice([0.2, 0.6])
    board = random_board(*shape(rng, 10), colors, rng)
    return [[EMPTY if rng.random() < holes else gem for gem in row] for row in board], colors, seed(rng)


TASKS = [Task(refill, CASES, random_case, random_count=80, changes="board", judge=judge)]
