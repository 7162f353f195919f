"""Puts budgets in force: keeps the system's memory ceiling at theirs, and stops code that does not tick.

Such code is a library's, or an imported file's. A thread looks at the budget in its place, and raises `Stopped`
in it as an interrupt would. Where there are no threads, only ticks stop code.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from math import inf
from threading import RLock, Thread, get_ident
from time import sleep
from types import FrameType

from match3.runner import machine
from match3.runner.budget import CURRENT, NO_BUDGET, NO_LIMITS, Budget, Stopped, stack
from match3.runner.ceiling import set_ceiling

if sys.platform != "emscripten":  # a browser has no threads, and would only wait for the import
    import ctypes

_ROUND = 0.02  # seconds between the thread's visits

_lock = RLock()
_in_force: dict[int, list[Budget]] = {}  # for each thread, the innermost last
_watcher: Thread | None = None


def begin(budget: Budget) -> None:
    """Until `end`, what this thread does is counted in `budget`, and not in any that was in force."""
    with _lock:
        if _watcher is None:
            _start_watcher()
        budget.ceiling, budget.ceiling_moved = CURRENT.get().ceiling, move_ceiling
        _in_force.setdefault(get_ident(), []).append(budget)
        CURRENT.set(budget)


def last_look(budget: Budget) -> None:
    """Count what the code has left behind. During a visit the thread would still hold on to the code's variables."""
    with _lock:
        if budget.looks > 1 or budget.is_due():
            budget.look(None)


def end(budget: Budget) -> None:
    with _lock:
        budget.lift()
        budgets = _in_force.get(get_ident(), [])
        if budget in budgets:
            del budgets[budgets.index(budget) :]
        CURRENT.set(budgets[-1] if budgets else NO_BUDGET)
        if not budgets:
            _in_force.pop(get_ident(), None)
        if budget.looks:
            move_ceiling()


@contextmanager
def uncounted() -> Iterator[None]:
    """For work or waiting that is known to end. It counts as one slow step, and its output counts as ever."""
    outer = CURRENT.get()
    free = Budget(NO_LIMITS, output=outer.output)
    _excuse_memory()
    begin(free)
    try:
        yield
    finally:
        end(free)
        if outer.looks:
            outer.look(None)


def move_ceiling() -> None:
    with _lock:
        ceilings = [budgets[-1].ceiling for budgets in _in_force.values()]
        set_ceiling(max(ceilings) if ceilings else inf)


class _ImportListener:
    """Stands first in `sys.meta_path` to hear of imports, and finds nothing."""

    @staticmethod
    def find_spec(*arguments: object) -> None:
        _excuse_memory()


def _excuse_memory() -> None:
    """This may run under Python's import lock, so it must not wait for ever for ours."""
    if (budgets := _in_force.get(get_ident())) and _lock.acquire(timeout=1):
        try:
            for budget in budgets:
                budget.excuse_memory()
            move_ceiling()
        finally:
            _lock.release()


def _start_watcher() -> None:
    global _watcher
    machine.memory()  # whatever that has to import, the thread must not
    if _ImportListener not in sys.meta_path:
        sys.meta_path.insert(0, _ImportListener)
    _watcher = Thread(target=_watch, name="match3 limits", daemon=True)
    with suppress(RuntimeError):  # there are no threads here
        _watcher.start()


def _watch() -> None:
    global _watcher
    while True:
        sleep(_ROUND)
        with _lock, suppress(MemoryError):
            if not _in_force:
                _watcher = None
                return
            for thread, budgets in _in_force.items():
                _visit(thread, budgets[-1])


def _visit(thread: int, budget: Budget) -> None:
    """A passed limit is noted on one visit and enforced on the next, so code that ticks stops by itself."""
    frame = _where(thread, budget)
    if frame is None:
        return
    if budget.reason:
        budget.has_raised = True
        raise_in = partial(ctypes.pythonapi.PyThreadState_SetAsyncExc, ctypes.c_ulong(thread))
        raise_in(ctypes.py_object(Stopped))
        if _where(thread, budget) is None:  # it ended meanwhile, and the stop would hit the clearing up
            raise_in(None)
    elif budget.is_due():
        budget.look(frame)


def _where(thread: int, budget: Budget) -> FrameType | None:
    """The thread's innermost frame, while it runs the budget's code."""
    frame = sys._current_frames().get(thread)
    return frame if any(map(budget.owns, stack(frame))) else None


def _forget_watcher() -> None:
    global _watcher
    _watcher = None
    _lock.release()


if hasattr(os, "register_at_fork"):  # a forked process has the lock, but not the thread
    os.register_at_fork(before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_forget_watcher)
