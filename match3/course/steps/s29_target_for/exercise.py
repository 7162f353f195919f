from random import Random

from match3 import target_for
from match3.tutor.task import Case, Problem, Run, Task

CASES: list[Case] = [
    ([100, 200, 300, 400], 0.25),
    ([300, 100, 400, 200], 0.25),
    ([300, 100, 400, 200], 0.5),
    ([300, 100, 400, 200], 0.75),
    ([300, 100, 400, 200], 1.0),
    ([300, 100, 400, 200], 0.3),
    ([300, 100, 400, 200], 0.7),
    ([300, 100, 400, 200], 0.01),
    ([250], 0.5),
    ([100, 300, 300, 300, 200], 0.5),
    ([100, 100, 100, 300, 200], 0.5),
    ([90, 1000, 205], 0.5),
    ([0, 30, 0, 60], 0.75),
]


def is_clear_cut(scores: list[int], win_rate: float) -> bool:
    """Whether right answers agree however they round: the share is exact in binary, or no whole count of games."""
    games = len(scores) * win_rate
    return (8 * win_rate).is_integer() or abs(games - round(games)) > 1e-6


def random_case(rng: Random) -> Case:
    while True:
        scores = [10 * rng.randint(3, 90) for _ in range(rng.randint(1, rng.choice([12, 60])))]
        win_rate = rng.choice([rng.randint(1, 8) / 8, rng.randint(1, 99) / 100])
        if is_clear_cut(scores, win_rate):
            return scores, win_rate


def shown(scores: list[int], win_rate: float) -> str:
    return f"target_for({scores}, {win_rate})"


def judge(got: Run, model: Run) -> Problem | None:
    if got.value == model.value:
        return None
    scores, win_rate = got.case
    reached = sum(score >= got.value for score in scores)
    details = {"reached": reached, "games": len(scores), "win_rate": win_rate}
    return Problem("too_high" if got.value > model.value else "too_low", details, compare=True)


TASKS = [Task(target_for, CASES, random_case, judge=judge, valid=is_clear_cut, shown=shown)]
