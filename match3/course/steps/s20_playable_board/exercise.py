from random import Random

from match3 import legal_moves, playable_board
from match3.course.samples import seed
from match3.tutor.judges import full_board, no_match
from match3.tutor.task import Case, Problem, Run, Seed, Task

# Three deals of this size show whether every colour is used and the seed matters.
ROOMY = (3, 9, 8, Seed(0))

CASES = [
    (4, 5, 4, Seed(1)),
    (3, 3, 6, Seed(2)),
    (3, 3, 6, Seed(3)),
    (2, 3, 3, Seed(4)),
    (3, 2, 5, Seed(5)),
    (1, 3, 3, Seed(1)),
    (2, 2, 6, Seed(1)),
    ROOMY,
    (9, 1, 4, Seed(6)),
    # The hardest settings that a game allows. With this seed, about 300 deals in a row are stuck.
    (1, 4, 8, Seed(3948)),
]


def random_case(rng: Random) -> Case:
    return rng.randint(3, 4), rng.randint(3, 4), rng.randint(3, 7), seed(rng)


def judge(got: Run, model: Run) -> Problem | None:
    rows, cols, colors, _ = got.case
    if problem := full_board(got.value, rows, cols, colors) or no_match(got.value):
        return problem
    if not legal_moves(got.value):
        return Problem("stuck")
    if got.case != ROOMY:
        return None
    boards = [got.value, got.with_seed(1).value or [], got.with_seed(2).value or []]
    if boards[1] == boards[2]:
        return Problem("ignores_rng")
    unused = set(range(colors)) - {gem for board in boards for row in board for gem in row}
    return Problem("unused_gem", {"gem": min(unused)}) if unused else None


def has_room(rows: int, cols: int, colors: int, rng: Seed) -> bool:
    """Keeps shrinking away from the sizes that cost a thousand deals to give up on."""
    return max(rows, cols) >= 3 and rows * cols >= 4


TASKS = [Task(playable_board, CASES, random_case, random_count=24, judge=judge, valid=has_room)]
