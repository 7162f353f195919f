"""What an exercise asks of one function, and one run of an answer on one case."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any

from match3.draw.still import StillBoard
from match3.game.board import Cell
from match3.game.parts import Part
from match3.runner.guard import STEPS, Outcome
from match3.runner.linking import LoadedParts
from match3.runner.source import Source, model_source

Case = tuple[Any, ...]  # the arguments of one call


@dataclass(frozen=True)
class Seed:
    """Stands in a case for a new `random.Random(number)`."""

    number: int

    def __repr__(self) -> str:
        return f"random.Random({self.number})"


@dataclass(frozen=True)
class Problem:
    """What is wrong with a run. `key` names a text: in the step's `messages`, else in check.yaml."""

    key: str
    details: Mapping[str, object] = field(default_factory=dict)
    cells: Sequence[Cell] = ()  # to mark on what came back
    compare: bool = False  # whether to draw the model's result beside it


@dataclass(frozen=True)
class Run:
    task: "Task"
    loaded: LoadedParts
    case: Case
    outcome: Outcome
    after: dict[str, Any]  # the arguments by name, as the function left them

    @property
    def given(self) -> dict[str, Any]:
        """The arguments by name, as they went in."""
        return dict(zip(self.task.parameters, self.case, strict=False))

    @property
    def value(self) -> Any:
        """What the function made: the argument it is meant to change if it has no result, else its result."""
        return self.after[self.task.changes] if self.task.in_place else self.outcome.result

    def with_seed(self, number: int) -> "Run":
        """The same call with another `rng`."""
        return self.task.run(
            self.loaded, tuple(Seed(number) if isinstance(a, Seed) else a for a in self.case)
        )


def same(a: Any, b: Any) -> bool:
    """Equality that takes numpy arrays too, and never raises on what a learner made."""
    a, b = (value.tolist() if hasattr(value, "tolist") else value for value in (a, b))
    try:
        return bool(a == b)
    except (ValueError, RecursionError):
        return False


def _copied(value: Any) -> Any:
    """As `deepcopy`, which is slow on what most cases hold."""
    if type(value) is list:
        return [item if type(item) is int else _copied(item) for item in value]
    if type(value) is int or (type(value) is tuple and all(type(item) is int for item in value)):
        return value
    return deepcopy(value)


def same_as_model(got: Run, model: Run) -> Problem | None:
    """The judge for a function with one right answer."""
    if not same(got.value, model.value):
        return Problem("differs", compare=True)
    if (changed := got.task.changes) and not same(got.after[changed], model.after[changed]):
        return Problem("left_differently", {"argument": changed}, compare=True)
    return None


@dataclass(frozen=True)
class Task:
    """One function to write. The check itself looks for crashes, wrong types and changed arguments."""

    model: Part
    cases: Sequence[Case]  # tried first, in order: put the plainest first
    random_case: Callable[[Random], Case]
    random_count: int = 120
    changes: str = ""  # the one argument that it may change
    judge: Callable[[Run, Run], Problem | None] = same_as_model
    valid: Callable[..., bool] = lambda *case: True  # keeps shrinking to inputs that the task allows
    trial: Part | None = None  # `trial(answer, *case)` replaces `answer(*case)`, for a class or a file
    shown: Callable[..., str] | None = None  # a case as the code that a learner would type
    picture: Callable[[Run], StillBoard] | None = None  # where the usual drawing of a result does not fit
    source: Source | None = None  # the model answer's text, where it is not in a module
    drawn: bool = True  # whether lists of numbers are gems
    shortest_first: bool = False  # of the random cases

    @property
    def answer(self) -> Source:
        return self.source or model_source(self.model)

    @property
    def name(self) -> str:
        return self.model.__name__

    @cached_property
    def parameters(self) -> list[str]:
        return list(inspect.signature(self.trial or self.model).parameters)[bool(self.trial) :]

    @cached_property
    def in_place(self) -> bool:
        return bool(self.changes) and inspect.signature(self.model).return_annotation is None

    def all_cases(self, count: int | None = None, seed: int = 0) -> list[Case]:
        rng = Random(seed)
        drawn = [self.random_case(rng) for _ in range(self.random_count if count is None else count)]
        return [
            *self.cases,
            *(sorted(drawn, key=lambda case: len(repr(case))) if self.shortest_first else drawn),
        ]

    def arguments(self, case: Case) -> list[Any]:
        """Fresh copies to call an answer with."""
        return [Random(item.number) if isinstance(item, Seed) else _copied(item) for item in case]

    def call(self, answer: Part, arguments: Sequence[Any]) -> Any:
        return self.trial(answer, *arguments) if self.trial else answer(*arguments)

    def run(self, loaded: LoadedParts, case: Case, steps: int = STEPS) -> Run:
        arguments = self.arguments(case)
        outcome = loaded.guard.run(lambda: self.call(loaded.parts[self.name], arguments), steps)
        return Run(self, loaded, case, outcome, dict(zip(self.parameters, arguments, strict=False)))
