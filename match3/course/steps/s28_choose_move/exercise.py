import random

from match3 import choose_move, find_matches, legal_moves, parse_board
from match3.course.samples import quiet_board, seed
from match3.game.board import as_board
from match3.tutor.task import Case, Problem, Run, Seed, Task

BOARDS = [
    "AABA",
    "B/A/B/B",
    "ABC/CAB/BCA",
    "AAB/BBA",
    "ABCD/CDAB/HHBH",
    "AB/BA",
    "AABAA/BBABB",
    "ABCDEFGGHG",
    "A/B/C/D/E/F/G/H/G/G",
]


def random_case(rng: random.Random) -> Case:
    return quiet_board(rng, most=5), seed(rng)


def judge(got: Run, model: Run) -> Problem | None:
    """Any legal move is right, with its two cells in either order."""
    if model.value is None:
        return None if got.value is None else Problem("is_stuck", compare=True)
    if got.value is None:
        return Problem("gave_up", compare=True)
    if tuple(sorted(got.value)) not in legal_moves(as_board(got.given["board"])):
        return Problem("not_legal", compare=True)
    # Two runs can pick the same one of a few moves by luck, so look at the shared generator itself.
    before = random.getstate()
    got.with_seed(0)
    return None if random.getstate() == before else Problem("own_random", compare=True)


CASES = [(parse_board(text), Seed(number)) for number, text in enumerate(BOARDS)]
TASKS = [
    Task(choose_move, CASES, random_case, 30, judge=judge, valid=lambda board, rng: not find_matches(board))
]
