"""Has the system refuse this process more than so much memory, so that one huge request is a MemoryError.

Linux and Windows can do that. Elsewhere `set_ceiling` does nothing.
"""

import sys
from contextlib import suppress
from functools import cache, lru_cache
from math import inf


@lru_cache(maxsize=1)  # setting the same ceiling again costs nothing
def set_ceiling(size: float) -> None:
    """`size` is in bytes, as `machine.memory().claimed` counts them. With `inf` things are as they were."""
    with suppress(OSError, ValueError):
        _tell_system(size)


if sys.platform == "linux":
    import resource

    @cache
    def _own_limits() -> tuple[int, int]:
        return resource.getrlimit(resource.RLIMIT_DATA)

    def _tell_system(size: float) -> None:
        soft, hard = _own_limits()
        if size < (inf if soft == resource.RLIM_INFINITY else soft):
            soft = int(size)
        resource.setrlimit(resource.RLIMIT_DATA, (soft, hard))

elif sys.platform == "win32":
    import ctypes
    from ctypes import c_int64, c_size_t, c_uint32, c_void_p

    _EXTENDED_LIMITS = 9
    _LIMIT_PROCESS_MEMORY = 0x100
    _CHILDREN_LEAVE_THE_JOB = 0x1000
    _THIS_PROCESS = c_void_p(-1)
    _kernel32 = ctypes.WinDLL("kernel32")

    class _JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

        _fields_ = [
            ("times", c_int64 * 2),
            ("flags", c_uint32),
            ("working_set", c_size_t * 2),
            ("processes", c_uint32),
            ("affinity", c_size_t),
            ("classes", c_uint32 * 2),
            ("io_counters", c_int64 * 6),
            ("process_memory", c_size_t),
            ("other_memory", c_size_t * 3),
        ]

    @cache
    def _job() -> c_void_p:
        _kernel32.CreateJobObjectW.restype = c_void_p
        job = c_void_p(_kernel32.CreateJobObjectW(None, None))
        _kernel32.AssignProcessToJobObject(job, _THIS_PROCESS)
        return job

    def _tell_system(size: float) -> None:
        limits = _JobLimits(flags=_CHILDREN_LEAVE_THE_JOB)
        if size < inf:
            limits.flags |= _LIMIT_PROCESS_MEMORY
            limits.process_memory = int(size)
        _kernel32.SetInformationJobObject(
            _job(), _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
        )

else:

    def _tell_system(size: float) -> None:
        """macOS does not enforce such a limit, and a browser has none to set."""
