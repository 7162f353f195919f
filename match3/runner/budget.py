"""What running code may use, and what it has used so far.

Instrumented code calls `tick` at every loop head and function entry. A tick counts a step, and every few
milliseconds it looks at time, memory and files. Once a limit is passed every tick raises, so no `except`
can keep a loop alive.
"""

import sys
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass
from math import inf
from time import perf_counter, process_time
from types import FrameType
from typing import Any, Literal, NoReturn

from match3.runner import machine

MB = 2**20
Reason = Literal["steps", "time", "memory", "sleep", "number", "files", "widgets"]

_LOOK_EVERY = 0.003  # seconds
_WATCHED_SHARE = 0.1  # the end of the budget is spent on finding which loop is the endless one
_MOST_WATCHED_STEPS = 10_000  # each is slow
_WAITING_SHARE = 0.1  # time without the processor is seldom the code's fault, so little of it counts
_LONGEST_GAP = 1.0  # seconds counted between two looks, so that a stall cannot spend the budget


class Stopped(BaseException):
    """A limit is passed."""


@dataclass(frozen=True)
class Limits:
    seconds: float = inf  # of work, on an ordinary computer
    sleep: float = inf
    skips_sleep: bool = False  # it is counted, but nobody waits for it
    memory: float = inf  # bytes added, as a look finds them
    ceiling: float = inf  # bytes added, above which the system refuses them
    files: float = inf  # bytes written
    widgets: float = inf


NO_LIMITS = Limits()


def _owns_nothing(frame: FrameType) -> bool:
    return False


class Budget:
    """`owns` tells the frames of the limited code. `output` takes what the code shows."""

    def __init__(
        self,
        limits: Limits,
        steps: float = inf,
        owns: Callable[[FrameType], bool] = _owns_nothing,
        output: Any = None,
        kept: int = 0,
    ) -> None:
        self.limits, self.owns, self.output = limits, owns, output
        self._spare_steps = min(steps * _WATCHED_SHARE, _MOST_WATCHED_STEPS)
        self.steps = steps - self._spare_steps
        self.next_look = 0.0
        self.reason: Reason | None = None
        self.has_raised = False  # code that passes a limit in its last line just ends
        self._loops: dict[FrameType, float] = {}  # the stack near the end, and each frame's turning loop
        self.ceiling = inf
        self.grown = kept  # bytes, with those that earlier runs of the same code kept
        self.looks = 0
        self.ceiling_moved: Callable[[], None] = lambda: None
        self._claimed: int | None = None
        self._excused_from: machine.Memory | None = None
        self._written: int | None = None
        self._slowness: float | None = None
        self._time_is_short = False
        self._looked = self._processor = 0.0
        self._seconds = self._slept = self._widgets = 0.0

    def stop(self, reason: Reason) -> NoReturn:
        self.reason, self.next_look, self.has_raised = self.reason or reason, 0, True
        raise Stopped

    def note_refusal(self) -> None:
        """The system would not give the memory that the code asked for."""
        if not self.has_raised:
            self.reason, self.has_raised = "memory", True

    def lift(self) -> None:
        """No limit holds from now on."""
        self.limits, self.output, self.owns = NO_LIMITS, None, _owns_nothing
        self.steps = self.next_look = self.ceiling = inf

    def start_again(self) -> None:
        """A person has answered, so the code is not running away."""
        self._seconds = self._slept = self._widgets = 0
        self._time_is_short, self._loops = False, {}
        self._looked, self._processor = perf_counter(), process_time()

    def count_sleep(self, seconds: float) -> None:
        self._slept += seconds
        if self._slept > self.limits.sleep:
            self.stop("sleep")

    def count_widget(self) -> None:
        self._widgets += 1
        if self._widgets > self.limits.widgets:
            self.stop("widgets")

    def excuse_memory(self) -> None:
        """What is claimed until the next look does not count. Some libraries end the process if refused memory."""
        if self._claimed is not None and self._excused_from is None and self.limits.memory < inf:
            self._excused_from = machine.memory()
            self.ceiling, self.next_look = inf, 0

    def is_due(self) -> bool:
        return perf_counter() - self._looked > _LOOK_EVERY

    def look(self, frame: FrameType | None) -> None:
        """Bring the accounts up to date, and set `reason` if a limit is passed. `frame` is where the code is."""
        importing = self._excused_from is not None and _is_importing(frame)
        self._count_time(importing)
        out_of_time = self._is_out_of_time()
        if importing and self._excused_from:
            too_big = machine.memory().resident - self._excused_from.resident > self.limits.ceiling
        else:
            self._count_memory()
            too_big = self.grown > self.limits.memory
        if too_big:
            self.reason = self.reason or "memory"
        elif self.looks and self._count_files() > self.limits.files:
            self.reason = self.reason or "files"
        elif out_of_time:
            self.reason = self.reason or "time"
        self.looks += 1
        self.next_look = 0 if self.reason or self._time_is_short else self._looked + _LOOK_EVERY

    def attend(self, frame: FrameType, line: int) -> None:
        """The rare part of a tick."""
        if self.reason:
            self.stop(self.reason)
        if self.limits is NO_LIMITS:
            self.next_look = inf
            return
        if self._excused_from or perf_counter() - self._looked > _LOOK_EVERY:
            self.look(frame)
            machine.heed_stop()
        if line and (self.steps < 0 or self._time_is_short):
            self._loops = self._loops or dict.fromkeys(stack(frame), inf)
            if line < self._loops.get(frame, 0):
                self._loops[frame] = line
        if self.reason or self.steps < -self._spare_steps:
            running = set(stack(frame))  # a call that has returned meanwhile was not the endless one
            self._loops = {outer: head for outer, head in self._loops.items() if outer in running}
            self.stop("steps")

    def blamed(self, traceback: list[tuple[FrameType, int]]) -> list[tuple[FrameType, int]]:
        """The lines at fault, the likeliest last: the loops that still turned, if watched, else `traceback`."""
        loops, self._loops = self._loops, {}
        if not loops or self.reason not in ("steps", "time"):
            return traceback
        return [(frame, int(line)) for frame, line in loops.items() if line < inf]

    def _count_time(self, importing: bool) -> None:
        now, processor = perf_counter(), process_time()
        if self.looks:
            gap = now - self._looked
            working = 0 if importing else min(gap, processor - self._processor)
            counted = working + (gap - working) * _WAITING_SHARE
            self._seconds += min(counted, _LONGEST_GAP, self.limits.seconds / 3)
        self._looked, self._processor = now, processor

    def _is_out_of_time(self) -> bool:
        """No delay may shorten the watched end of the budget, or whichever loop came next would be blamed."""
        unwatched = self.limits.seconds * (1 - _WATCHED_SHARE)
        if self._seconds <= unwatched:
            return False
        if self._slowness is None:
            self._slowness = machine.slowness()
            self._looked, self._processor = perf_counter(), process_time()
        if not self._time_is_short and self._seconds > unwatched * self._slowness:
            self._time_is_short, self._seconds = True, unwatched * self._slowness
        return self._seconds > self.limits.seconds * self._slowness

    def _count_memory(self) -> None:
        claimed = machine.memory().claimed
        if self._claimed is not None:
            counted = self._excused_from.claimed if self._excused_from else claimed
            self.grown = max(0, self.grown + counted - self._claimed)
        self._claimed, self._excused_from = claimed, None
        if claimed:
            self.ceiling = claimed - self.grown + self.limits.ceiling
            self.ceiling_moved()

    def _count_files(self) -> int:
        written = machine.bytes_written()
        if self._written is None:
            self._written = written
        return written - self._written


NO_BUDGET = Budget(NO_LIMITS)
CURRENT = ContextVar("budget", default=NO_BUDGET)
current = CURRENT.get


def tick(line: int = 0) -> bool:
    """`line` is that of the loop's head or the function's."""
    budget = current()
    budget.steps -= 1
    if budget.steps < 0 or perf_counter() > budget.next_look:
        budget.attend(sys._getframe(1), line)
    return True


def stack(frame: FrameType | None) -> Iterator[FrameType]:
    """A frame and its callers, innermost first."""
    while frame:
        yield frame
        frame = frame.f_back


def _is_importing(frame: FrameType | None) -> bool:
    return any(outer.f_code.co_filename.startswith("<frozen importlib") for outer in stack(frame))
