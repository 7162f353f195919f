from collections.abc import Callable
from random import Random

from match3 import points
from match3.tutor.task import Case, Task

BY_NAME = True
CASES = [(3, 1), (4, 1), (3, 2), (5, 3), (3,), (7,), (4, 2, BY_NAME), (0, 2), (1, 1), (2, 4), (400, 50)]


def call(answer: Callable[..., int], count: int, chain: int | None = None, by_name: bool = False) -> int:
    """In each of the three ways: without `chain`, by position, and by keyword."""
    if chain is None:
        return answer(count)
    return answer(count=count, chain=chain) if by_name else answer(count, chain)


def shown(count: int, chain: int | None = None, by_name: bool = False) -> str:
    if chain is None:
        return f"points({count})"
    return f"points(count={count}, chain={chain})" if by_name else f"points({count}, {chain})"


def random_case(rng: Random) -> Case:
    return (rng.randint(0, 64), rng.randint(1, 12), BY_NAME)[: rng.randint(1, 3)]


TASKS = [Task(points, CASES, random_case, trial=call, shown=shown)]
