from random import Random
from typing import Any

from match3 import Scoreboard
from match3.game.parts import Part
from match3.runner.kinds import fits
from match3.tutor.task import Case, Problem, Run, Task, same

# The moves allowed, the points of each move played, and the moves of a second scoreboard (0: there is none).
CASES: list[Case] = [
    (20, [], 0),
    (3, [], 0),
    (3, [30], 0),
    (3, [30, 60], 0),
    (3, [30, 60, 40], 0),
    (1, [], 0),
    (1, [50], 0),
    (2, [0], 0),
    (3, [30], 5),
    (2, [30, 30], 2),
    (20, [90] * 20, 0),
    (25, [120] * 20, 1),
]


def random_case(rng: Random) -> Case:
    moves = rng.randint(1, 8)
    wins = [10 * rng.randint(3, 40) for _ in range(rng.randint(0, moves))]
    return moves, wins, rng.choice([0, rng.randint(1, 30)])


def trial(answer: Part, moves: int, wins: list[int], second_moves: int) -> Any:
    scoreboards = [answer(count) for count in (moves, second_moves) if count]
    for won in wins:
        scoreboards[0].add_move(won)
    return tuple(value for each in scoreboards for value in (each.score, each.moves_left, each.is_over()))


def shown(moves: int, wins: list[int], second_moves: int) -> str:
    made = {name: count for name, count in (("a", moves), ("b", second_moves)) if count}
    lines = [f"{name} = Scoreboard({count})" for name, count in made.items()]
    lines += [f"a.add_move({won})" for won in wins]
    readings = [f"{name}.score, {name}.moves_left, {name}.is_over()" for name in made]
    return "\n".join([*lines, ", ".join(readings)])


def judge(got: Run, model: Run) -> Problem | None:
    keys = ["score", "moves_left", "is_over", "shared", "shared", "shared"]
    for key, value, wanted in zip(keys, got.value, model.value, strict=False):
        if not (same(value, wanted) and fits(bool)(value) == fits(bool)(wanted)):
            key = "shared" if key != "is_over" and got.given["second_moves"] and _right_alone(got) else key
            return Problem(key, {"got": repr(value), "wanted": wanted}, compare=True)
    return None


def _right_alone(got: Run) -> bool:
    moves, wins, _ = got.case
    return same(got.task.run(got.loaded, (moves, wins, 0)).value, trial(Scoreboard, moves, wins, 0))


TASKS = [Task(Scoreboard, CASES, random_case, random_count=60, judge=judge, trial=trial, shown=shown)]
