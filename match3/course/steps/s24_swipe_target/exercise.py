from random import Random

from match3 import are_neighbours, swipe_target
from match3.tutor.task import Case, Problem, Run, Task

SIGNS = [(1, 1), (-1, 1), (1, -1), (-1, -1)]
DRAGS = [(50, 0), (0, 50), (5, 3), (0, 0), (60, 25), (25, 60), (30, 30), (20, 0), (0, 20), (19, 19), (20, 20)]
DRAGS += [(31, 30), (30, 31), (20, 19), (19, 20), (180, 10), (10, 180)]
FRACTIONS = [(19.5, 0), (0, 19.5), (30.25, 30.75)]
EDGES = [((0, 0), -50, 0), ((0, 0), 0, -50), ((7, 7), 50, 0), ((7, 7), 0, 50), ((12, 9), 40, 5)]

MIRRORED = [((2, 5), x * dx, y * dy) for dx, dy in [*DRAGS, *FRACTIONS] for x, y in SIGNS]


def random_case(rng: Random) -> Case:
    most = rng.choice([25, 90])
    return (rng.randrange(12), rng.randrange(12)), rng.randint(-most, most), rng.randint(-most, most)


def judge(got: Run, model: Run) -> Problem | None:
    """Names the rule of the description that the result breaks."""
    (cell, dx, dy), target, wanted = got.case, got.value, model.value
    if target == wanted:
        return None
    if wanted is None:
        key = "too_short"
    elif target is None:
        key = "long_enough"
    elif not are_neighbours(cell, target):
        key = "not_a_neighbour"
    elif (target[0] == cell[0]) == (wanted[0] == cell[0]):
        key = "opposite"
    else:
        key = "tie" if abs(dx) == abs(dy) else "sideways" if abs(dx) > abs(dy) else "upright"
    return Problem(key, {"cell": cell}, compare=True)


TASKS = [Task(swipe_target, [*dict.fromkeys(MIRRORED), *EDGES], random_case, judge=judge)]
