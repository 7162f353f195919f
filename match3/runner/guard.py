"""Runs a learner's code so that a crash or an endless loop comes back as an answer.

The code is compiled with a counter at every loop head and function entry. That needs no thread or signal,
and once the budget is spent every counter raises, so no `except` can keep a loop alive. It cannot see
inside one long call to C, such as `sleep(60)`, and it is no defence against code that means harm.
"""

import ast
import io
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from time import monotonic
from traceback import walk_stack, walk_tb
from types import CodeType, FrameType
from typing import Any, Literal

from match3.runner.source import Source

STEPS = 400_000
SECONDS = 1.5
MOST_PRINTED = 2000
_WATCHED_SHARE = 0.1  # the end of the budget is spent on finding which loop is the endless one


class Endless(BaseException):
    """The budget is spent."""


class AskedForInput(Exception):
    """`input()` would wait for ever, for nobody types during a check or a move."""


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


class Guard:
    """Loads sources, and holds what they do to a budget while `run` is under way."""

    def __init__(self) -> None:
        self._stand_down()

    def _stand_down(self) -> None:
        self._steps: float = inf
        self._alarm = self._deadline = self._spare_steps = inf
        self._loops: dict[FrameType, float] = {}  # the stack at the alarm, and each frame's turning loop
        self._spent = False

    def load(self, source: Source) -> dict[str, Any]:
        """Execute a source; its namespace."""
        namespace = source.namespace() | {
            "__tick__": self._tick,
            "__source__": source,
            "input": _refuse_input,
        }
        exec(_compile(source), namespace)
        return namespace

    def run(self, action: Callable[[], Any], steps: float = STEPS, seconds: float = SECONDS) -> Outcome:
        self._steps, self._spare_steps = steps * (1 - _WATCHED_SHARE), steps * _WATCHED_SHARE
        self._deadline = monotonic() + seconds
        self._alarm = self._deadline - seconds * _WATCHED_SHARE
        printed, result, error = _Printed(), None, None
        try:
            with redirect_stdout(printed):
                result = action()
        except KeyboardInterrupt:
            raise
        except BaseException as raised:
            error = raised
        finally:
            spent, loops = self._spent, self._loops
            self._stand_down()
        if spent:
            turning = [(frame, int(line)) for frame, line in loops.items() if line < inf]
            return Outcome("endless", place=_last_of_the_learners(turning), printed=printed.getvalue())
        if error:
            place = _last_of_the_learners(list(walk_tb(error.__traceback__)))
            return Outcome("crashed", error=error, place=place, printed=printed.getvalue())
        return Outcome("done", result, printed=printed.getvalue())

    def spend(self, steps: int) -> None:
        """Count steps that a shortcut saved, so that a budget goes as far with it as without."""
        self._steps -= steps

    def _tick(self, line: int) -> bool:
        self._steps -= 1
        if self._steps < 0 or monotonic() > self._alarm:
            frame = sys._getframe(1)
            self._loops = self._loops or {outer: inf for outer, _ in walk_stack(frame)}
            if frame in self._loops and not self._spent:
                self._loops[frame] = min(line, self._loops[frame])
            if self._steps < -self._spare_steps or monotonic() > self._deadline:
                if not self._spent:  # a call that has returned since the alarm was not the endless one
                    running = {outer for outer, _ in walk_stack(frame)}
                    self._loops = {outer: head for outer, head in self._loops.items() if outer in running}
                self._spent = True
                raise Endless
        return True


def _last_of_the_learners(frames: list[tuple[FrameType, int]]) -> Place | None:
    for frame, line in reversed(frames):
        if (source := frame.f_globals.get("__source__")) and source.owner != "library":
            return Place.of(frame, line)
    return None


def _refuse_input(*prompt: object) -> str:
    raise AskedForInput("input()")


class _Printed(io.StringIO):
    def write(self, text: str) -> int:
        if (room := MOST_PRINTED - self.tell()) >= 0:
            super().write(text if len(text) <= room else f"{text[:room]}\n...")
        return len(text)


@lru_cache(maxsize=256)
def _compile(source: Source) -> CodeType:
    """In the library's code only a `while` can go on for ever, so only that is counted."""
    tree = ast.parse(source.text, f"{source.name}.py")
    for node in list(ast.walk(tree)):
        if source.owner == "library" and not isinstance(node, ast.While):
            continue
        if isinstance(node, ast.While | ast.For | ast.FunctionDef):
            node.body.insert(0, ast.copy_location(ast.Expr(_counter(node)), node))
        elif isinstance(node, ast.Lambda):
            node.body = ast.BoolOp(ast.And(), [_counter(node), node.body])
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, _counter(node.iter))
    return compile(
        ast.fix_missing_locations(tree), f"<{source.owner} {source.name}>", "exec", dont_inherit=True
    )


def _counter(node: ast.stmt | ast.expr) -> ast.expr:
    return ast.Call(ast.Name("__tick__", ast.Load()), [ast.Constant(node.lineno)], [])
