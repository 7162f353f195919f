"""What this process has used of the computer, and how quick the computer is. Where it will not say: 0."""

import gc
import os
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module
from time import perf_counter
from typing import Any, NamedTuple

if sys.platform == "linux":
    import ctypes

_USUAL_SECONDS = 0.001  # what the sum in `slowness` takes on an ordinary computer


class Memory(NamedTuple):
    claimed: int  # what the system's ceiling counts
    resident: int


def memory() -> Memory:
    try:
        if sys.platform == "linux":  # read at every run, for which psutil is too slow
            pages = os.pread(_proc_file(os.getpid(), "statm"), 128, 0).split()
            size = os.sysconf("SC_PAGE_SIZE")
            return Memory(int(pages[5]) * size, int(pages[1]) * size)
        if sys.platform == "emscripten":  # all of its memory is one array, which never shrinks
            return Memory(size := import_module("pyodide_js")._module.HEAPU8.length, size)
        used = _process(os.getpid()).memory_info()
        # On Windows `vms` is the commit charge. So is `private`, but Wine leaves that one unset.
        return Memory(used.vms if sys.platform == "win32" else used.rss, used.rss)
    except Exception:  # psutil may be missing, and has errors of its own
        return Memory(0, 0)


def heed_stop() -> None:
    """Long work calls this often. Where no signal can interrupt Python, it is replaced by one that raises."""


def give_memory_back() -> None:
    """Return to the system what is no longer in use. Linux's C library would keep some of it for later."""
    gc.collect()
    if sys.platform == "linux":
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)


def bytes_written() -> int:
    with suppress(Exception):  # macOS has no such counters
        if sys.platform == "linux":
            return int(os.pread(_proc_file(os.getpid(), "io"), 256, 0).split()[3])
        return int(_process(os.getpid()).io_counters().write_bytes)
    return 0


def slowness() -> float:
    """How many times longer than on an ordinary computer Python takes here; at least 1."""
    times = []
    for _ in range(5):
        start = perf_counter()
        sum(number % 7 for number in range(10_000))
        times.append(perf_counter() - start)
    return max(1, min(times) / _USUAL_SECONDS)


@cache
def _proc_file(process_id: int, name: str) -> int:
    return os.open(f"/proc/self/{name}", os.O_RDONLY)


@cache
def _process(process_id: int) -> Any:
    with suppress(ImportError):
        return import_module("psutil").Process(process_id)
    return None
