from random import Random

import numpy as np
from numpy.typing import NDArray

from match3 import EMPTY, match_mask, parse_board
from match3.course.samples import shape
from match3.draw.still import StillBoard
from match3.game.board import Board
from match3.tutor.task import Case, Problem, Run, Task, same

STACKS = [
    ["BAAAC/CDBDB/DBCBD"],
    ["BCD/ADB/ABC/ACD/DBC"],
    ["AAA"],
    ["H/H/H"],
    ["AAB"],
    ["AB/BA"],
    ["A"],
    ["ABCA/BCCC"],
    ["AB/CB/AB"],
    ["AAAAB"],
    ["AAA/ABC/ACB"],
    ["AAA/BAC/CAB"],
    ["AABA"],
    ["A/A/B/A"],
    ["BCA/AAB"],
    [".../ABC"],
    [".A/.B/.C"],
    ["AAA/BCD", "BCD/AAA"],
    ["AB/CD", "AB/CD", "AB/CD"],
    ["BBBBBBBBB/ACACACACA"],
]


def random_case(rng: Random) -> Case:
    size = (rng.randint(1, 4), *shape(rng, most=10))
    gems = rng.sample(range(EMPTY, 8), rng.randint(2, 4))
    return (np.array(rng.choices(gems, k=int(np.prod(size)))).reshape(size),)


def shown(boards: NDArray[np.integer]) -> str:
    return f"match_mask(boards)  # boards.shape == {boards.shape}"


def judge(got: Run, model: Run) -> Problem | None:
    if got.value.shape != model.value.shape:
        return Problem("wrong_shape", {"wanted": model.value.shape, "got": got.value.shape})
    return None if same(got.value, model.value) else Problem("other_mask", compare=True)


def picture(run: Run) -> StillBoard:
    """The boards side by side, lit where the mask is True."""
    (boards,) = run.case

    def joined(stack: NDArray[np.generic], gap: int) -> Board:
        spaced = np.pad(stack, [(0, 0), (0, 0), (0, 1)], constant_values=gap)
        return list(np.hstack(list(spaced))[:, :-1].tolist())

    wanted, got = joined(match_mask(boards), False), joined(run.value, False)
    marks = {
        (row, col): "extra" if not wanted[row][col] else "lit" if got[row][col] else "missed"
        for row, col in np.argwhere(np.logical_or(wanted, got)).tolist()
    }
    return StillBoard(joined(boards, EMPTY), marks)


CASES = [(np.array([parse_board(text) for text in stack]),) for stack in STACKS]
TASKS = [Task(match_mask, CASES, random_case, judge=judge, shown=shown, picture=picture)]
