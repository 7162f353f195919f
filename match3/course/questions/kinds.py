"""The four kinds of question that a `practice.py` holds. docs/authoring.md describes their fields."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar, Literal

Level = Literal["warm_up", "practice", "challenge"]
Change = tuple[str, str]  # a piece of the answer, and what stands in its place

# In the order in which the course brings them in. ideas.yaml names them.
IDEAS = (
    "variables", "input_output", "types", "operators", "strings", "decisions", "logic", "for_loops",
    "while_loops", "functions", "lists", "grids", "chance", "tuples", "sets", "recursion", "dicts",
    "errors", "classes", "files", "arrays",
)  # fmt: skip


@dataclass(frozen=True)
class Question:
    kind: ClassVar[str]

    name: str
    level: Level
    idea: str
    id: str = field(default="", kw_only=True)  # under which progress records it; the loader sets it


@dataclass(frozen=True)
class Predict(Question):
    kind = "predict"

    deal: Callable[[Random], dict[str, Any]]  # the keys of a `Reading`


@dataclass(frozen=True, kw_only=True)
class CodeQuestion(Question):
    """If `answer` defines `name`, that function or class is asked for. If not, it is a program."""

    answer: str
    cases: Sequence[Sequence[Any]]
    random_case: Callable[[Random], Sequence[Any]]
    mistakes: Mapping[str, Change | str] = field(default_factory=dict)
    others: Sequence[str] = ()
    task: Mapping[str, Any] = field(default_factory=dict)  # further fields of a `Task`

    @property
    def is_program(self) -> bool:
        return not re.search(rf"^(def|class) {self.name}\b", self.answer, re.M)

    @property
    def start(self) -> str:
        """The code that the learner is given."""
        return ""

    def changed(self, change: Change | str) -> str:
        if isinstance(change, str):
            return change
        if self.answer.count(change[0]) != 1:
            raise ValueError(f"{self.id}: {change[0]!r} must stand in the answer exactly once")
        return self.answer.replace(*change)


@dataclass(frozen=True, kw_only=True)
class Order(CodeQuestion):
    kind = "order"


@dataclass(frozen=True, kw_only=True)
class Fix(CodeQuestion):
    kind = "fix"

    slip: Change

    @property
    def start(self) -> str:
        return self.changed(self.slip)


@dataclass(frozen=True, kw_only=True)
class Write(CodeQuestion):
    kind = "write"

    starter: str = ""
    in_file: bool = False  # a program in `<name>.py`, beside the notebook

    @property
    def start(self) -> str:
        return self.starter
