"""Runs a learner's code so that a crash or a runaway comes back as an answer.

It cannot stop one long call to C that needs little memory, nor a thread that the code starts, and it is no
defence against code that means harm.
"""

import ast
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from traceback import walk_tb
from types import CodeType, FrameType
from typing import Any, Literal

from match3.runner import machine, supervisor
from match3.runner.budget import MB, Budget, Limits, Reason, Stopped, current, tick
from match3.runner.instrument import HOOKS, Instrumenter, count_while_loops
from match3.runner.output import MOST_PRINTED as MOST_PRINTED
from match3.runner.output import AskedForInput as AskedForInput
from match3.runner.output import KeptOutput, close_figures, divert_streams, open_figures
from match3.runner.source import Source

STEPS = 400_000
SECONDS = 1.5
_LITTLE_MEMORY = 10 * MB


@dataclass(frozen=True)
class Place:
    """A line of the learner's."""

    source: Source
    function: str
    number: int
    text: str
    names: tuple[str, ...] = ()  # those in scope there

    @classmethod
    def of(cls, frame: FrameType, line: int) -> "Place":
        source = frame.f_globals["__source__"]
        inside = [name for name in frame.f_code.co_qualname.split(".") if name.isidentifier()]
        names = tuple(name for name in (*frame.f_locals, *frame.f_globals) if not name.startswith("__"))
        number, text = source.line(line)
        return cls(source, ".".join(inside) or source.name, number, text, names)


@dataclass(frozen=True)
class Outcome:
    status: Literal["done", "crashed", "endless"]
    result: Any = None
    error: BaseException | None = None
    place: Place | None = None
    printed: str = ""
    reason: Reason | None = None  # the limit that an "endless" run passed


@lru_cache(maxsize=32)
def limits_for(seconds: float) -> Limits:
    """A list that doubles needs three times `memory` before a look finds it too long."""
    return Limits(seconds, 5, skips_sleep=True, memory=80 * MB, ceiling=240 * MB, files=20 * MB, widgets=100)


class Guard:
    """Loads sources, and holds what they do to a budget while `run` is under way."""

    def __init__(self) -> None:
        self._kept = 0  # bytes that earlier runs added and did not give back, in a global list perhaps
        self._claimed = 0  # by the process, when those were counted

    def load(self, source: Source, **names: Any) -> dict[str, Any]:
        """Execute a source; its namespace."""
        namespace = source.namespace()
        namespace.update(HOOKS, __source__=source, input=_refuse_input)
        namespace.update(names)
        if source.owner != "library":
            tick()  # the first tick of a run sets the memory ceiling
        exec(_compile(source), namespace)
        return namespace

    def run(self, action: Callable[[], Any], steps: float = STEPS, seconds: float = SECONDS) -> Outcome:
        budget = Budget(limits_for(seconds), steps, _is_performing, KeptOutput(), self._still_kept())
        figures = open_figures()
        divert_streams()
        outcome = _outcome(action, budget)
        close_figures(keep=figures)
        if outcome.reason == "memory" or (outcome.reason and budget.grown > _LITTLE_MEMORY):
            machine.give_memory_back()
        if budget.looks > 1:
            self._kept = 0 if outcome.reason else budget.grown
            self._claimed = machine.memory().claimed
        return outcome

    def spend(self, steps: int) -> None:
        """Count steps that a shortcut saved, so that a budget goes as far with it as without."""
        current().steps -= steps

    def _still_kept(self) -> int:
        if self._kept:
            claimed = machine.memory().claimed
            freed = max(0, self._claimed - claimed)
            self._kept, self._claimed = max(0, self._kept - freed), claimed
        return self._kept


def _outcome(action: Callable[[], Any], budget: Budget) -> Outcome:
    """No frame of a stopped run outlives this call, so the memory that they hold goes back."""
    output = budget.output
    try:
        try:
            supervisor.begin(budget)
            result = _perform(action)
            if budget.looks:
                supervisor.last_look(budget)
        finally:
            supervisor.end(budget)
    except BaseException as error:
        supervisor.end(budget)  # a stop that was still on its way may have cut the first call short
        if isinstance(error, KeyboardInterrupt):
            raise
        if isinstance(error, MemoryError):
            budget.note_refusal()
        if isinstance(error, Stopped) and not budget.has_raised:
            raise  # it is the cell that is being stopped
        place = _last_of_the_learners(budget.blamed(list(walk_tb(error.__traceback__))))
        if budget.has_raised:
            return Outcome("endless", place=place, printed=output.text, reason=budget.reason)
        if budget.grown > _LITTLE_MEMORY:
            error.__traceback__ = error.__context__ = None
        return Outcome("crashed", error=error, place=place, printed=output.text)
    # The code may have caught the stop, or passed a limit in its last line. Ending late is still ending.
    if budget.has_raised or budget.reason not in (None, "time"):
        place = _last_of_the_learners(budget.blamed([]))
        return Outcome("endless", place=place, printed=output.text, reason=budget.reason)
    return Outcome("done", result, printed=output.text)


def _perform(action: Callable[[], Any]) -> Any:
    """The supervisor raises only below this frame."""
    return action()


def _is_performing(frame: FrameType) -> bool:
    return frame.f_code is _perform.__code__


def _last_of_the_learners(frames: list[tuple[FrameType, int]]) -> Place | None:
    for frame, line in reversed(frames):
        if (source := frame.f_globals.get("__source__")) and source.owner != "library":
            return Place.of(frame, line)
    return None


def _refuse_input(*prompt: object) -> str:
    raise AskedForInput("input()")


@lru_cache(maxsize=256)
def _compile(source: Source) -> CodeType:
    tree = ast.parse(source.text, f"{source.name}.py")
    tree = count_while_loops(tree) if source.owner == "library" else Instrumenter().visit(tree)
    return compile(tree, f"<{source.owner} {source.name}>", "exec", dont_inherit=True)
