"""What a learner is asked to write, which is the same in every language."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Literal

from match3.game.parts import LIBRARY
from match3.runner.source import Source
from match3.storage.progress import StepRecord
from match3.tutor.task import Task

State = Literal["passed", "stuck", "started", "new"]


@dataclass(frozen=True)
class Exercise:
    id: str  # under which progress records it; a step's main exercise has the step's number
    tasks: tuple[Task, ...]
    mistakes: Mapping[str, Source]
    other_answers: Mapping[str, Source]

    @property
    def names(self) -> list[str]:
        return [task.name for task in self.tasks]

    @property
    def built(self) -> list[str]:
        """The parts that the game has once this step is done."""
        order = list(LIBRARY)
        return order[: max(order.index(name) + 1 if name in order else len(order) for name in self.names)]

    def state(self, saved: Collection[str], record: StepRecord) -> State:
        """How far a learner with these saved parts is. Stuck means that the latest check failed."""
        if all(name in saved for name in self.names):
            return "passed"
        if record.failed:
            return "stuck"
        if record != StepRecord() or any(name in saved for name in self.names):
            return "started"
        return "new"
