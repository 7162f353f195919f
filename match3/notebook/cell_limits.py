"""Holds every code cell of a kernel to a budget, and explains a stop."""

import builtins
import linecache
import sys
from contextlib import AbstractContextManager, nullcontext
from traceback import walk_tb
from types import FrameType
from typing import Any

from match3.draw.card import Block, Card, Code
from match3.notebook.cell_output import CellOutput, divert_outputs, lifting_line
from match3.notebook.shell import running_shell, show
from match3.runner import machine, supervisor
from match3.runner.budget import MB, Budget, Limits, Stopped, current, stack
from match3.runner.instrument import HOOKS, Instrumenter
from match3.runner.output import close_figures
from match3.text import Texts

LIMITS = Limits(seconds=15, sleep=30, memory=200 * MB, ceiling=280 * MB, files=100 * MB, widgets=3000)
_LONG = 1000  # items


def install(texts: Texts, limits: Limits = LIMITS) -> None:
    """Limit every later cell of this kernel. Does nothing outside IPython."""
    shell = running_shell()
    if shell is None:
        return
    if not hasattr(shell, "match3_limiter"):
        shell.match3_limiter = _Limiter(shell, texts, limits)
    shell.match3_limiter.texts, shell.match3_limiter.limits = texts, limits


def speak(texts: Texts) -> None:
    """Explain stops in this language, if this kernel's cells have limits."""
    if limiter := getattr(running_shell(), "match3_limiter", None):
        limiter.texts = texts


def lift() -> None:
    """End the limits of the cell that is running. Those of a check or a board stay."""
    if _in_a_cell():
        current().lift()
        supervisor.move_ceiling()


def known_to_end() -> AbstractContextManager[None]:
    """Long work of the library's, for which a cell is not stopped."""
    return supervisor.uncounted() if _in_a_cell() else nullcontext()


def _in_a_cell() -> bool:
    return isinstance(current().output, CellOutput)


def _is_long(value: object) -> bool:
    return isinstance(value, list | tuple | set | dict | str | bytes) and len(value) > _LONG


class _Limiter:
    def __init__(self, shell: Any, texts: Texts, limits: Limits) -> None:
        self.shell, self.texts, self.limits = shell, texts, limits
        self._budget: Budget | None = None
        self._blamed: list[Block] = []
        self._ids_before: dict[str, int] = {}
        vars(builtins).update(HOOKS)  # where `%reset` leaves them
        shell.ast_transformers.append(Instrumenter())
        shell.events.register("pre_run_cell", self._before_cell)
        shell.events.register("post_run_cell", self._after_cell)
        self._show_traceback, shell.showtraceback = shell.showtraceback, self._show_error

    def _is_learners(self, frame: FrameType) -> bool:
        return frame.f_globals is self.shell.user_global_ns

    def _is_inside_a_cell(self) -> bool:
        """A magic such as `%%capture` runs a cell inside a cell."""
        return any(map(self._is_learners, stack(sys._getframe())))

    def _before_cell(self, info: object) -> None:
        if self._is_inside_a_cell():
            return
        if self._budget:
            supervisor.end(self._budget)
        divert_outputs()  # the kernel puts some of them back between cells
        self._budget = Budget(self.limits, owns=self._is_learners, output=CellOutput(self.texts))
        self._blamed = []
        self._ids_before = {name: id(value) for name, value in self.shell.user_ns.items()}
        supervisor.begin(self._budget)
        self._budget.look(None)

    def _show_error(self, *arguments: Any, **options: Any) -> None:
        """A stop gets one line in place of a traceback, and lets go of the memory that its calls held."""
        budget, error = self._budget, sys.exception()
        if budget and error:
            if isinstance(error, MemoryError) and budget.limits == self.limits:
                budget.note_refusal()
            if not self._is_inside_a_cell():
                supervisor.end(budget)
            if budget.has_raised and isinstance(error, Stopped | MemoryError):
                lines = list(walk_tb(error.__traceback__))
                self._blamed = self._describe(budget.blamed(lines)) or self._describe(lines)
                close_figures(keep=[])
                error.__traceback__ = error.__context__ = None
                heading = [self.texts("limits.stopped")]
                vars(error)["_render_traceback_"] = lambda: heading
        self._show_traceback(*arguments, **options)

    def _after_cell(self, result: object) -> None:
        if not self._budget or self._is_inside_a_cell():
            return
        budget, self._budget = self._budget, None
        supervisor.end(budget)
        if budget.has_raised:
            why = self.texts(f"limits.{budget.reason}")
            removed = self._remove_long_values() if budget.reason == "memory" else []
            machine.give_memory_back()
            show(Card("bad", "", [why, *self._blamed, *removed, self.texts("limits.lift"), lifting_line()]))

    def _remove_long_values(self) -> list[Block]:
        """Only those that the stopped cell made, for running it again makes them again."""
        variables = self.shell.user_ns
        names = [
            name
            for name, value in variables.items()
            if id(value) != self._ids_before.get(name) and not name.startswith("_") and _is_long(value)
        ]
        for name in names:
            del variables[name]
        listed = ", ".join(f"`{name}`" for name in names)
        return [self.texts("limits.removed", names=listed)] if names else []

    def _describe(self, lines: list[tuple[FrameType, int]]) -> list[Block]:
        """The last of these lines that is the learner's."""
        for frame, line in reversed(lines):
            function, source = frame.f_code.co_name, frame.f_globals.get("__source__")
            if source and source.owner == "saved":  # a part from `step.parts`
                where = self.texts("check.line_in_file", function=function, line=line, part=source.name)
                return [where, Code(source.line(line)[1].strip())]
            if self._is_learners(frame):
                key = "limits.line_in_function" if function.isidentifier() else "limits.line"
                text = linecache.getline(frame.f_code.co_filename, line).strip()
                return [self.texts(key, function=function, line=line), Code(text)]
        return []
