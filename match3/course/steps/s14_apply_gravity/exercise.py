from random import Random

from match3 import EMPTY, apply_gravity, parse_board
from match3.course.samples import any_board
from match3.game.board import Board
from match3.tutor.judges import full_board
from match3.tutor.task import Case, Problem, Run, Task, same_as_model

BOARDS = [
    "A/.",
    "./A",
    "A/B",
    "A/./.",
    "A/B/.",
    "A/./B/./.",
    "AH/..",
    "ABC/...",
    "AB/.C/D.",
    "A../.AA/.BC",
    "./.",
    "A.B",
    "A/A/A/.",
    "H/./G/./././B/./A/.",
    "ABCDEFGHAB/........../.A.B.C.D.E",
]


def gems_in_columns(board: Board) -> list[list[int]]:
    return [[gem for gem in column if gem != EMPTY] for column in zip(*board, strict=True)]


def judge(got: Run, model: Run) -> Problem | None:
    if not (problem := same_as_model(got, model)):
        return None
    odd = full_board(got.value, len(model.value), len(model.value[0]), 8)
    if odd and odd.key != "holes":
        return odd
    have, want = gems_in_columns(got.value), gems_in_columns(model.value)
    if have == want:
        return Problem("floating", compare=True)
    if spare := sum(map(len, have)) - sum(map(len, want)):
        return Problem("copied" if spare > 0 else "lost", compare=True)
    return problem


def random_case(rng: Random) -> Case:
    return (any_board(rng, most=10, holes=rng.choice([0.2, 0.4, 0.7])),)


TASKS = [
    Task(apply_gravity, [(parse_board(text),) for text in BOARDS], random_case, changes="board", judge=judge)
]
