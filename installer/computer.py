"""Which system and Python this is, and which Python to use where the packages do not fit."""

import os
import platform
import shlex
import shutil
import subprocess
import sys
import sysconfig

from installer.messages import Problem

WINDOWS = os.name == "nt"
PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]  # the pins have wheels for these


def this_computer() -> str:
    """The name under which a bundle lists this Python, like 'windows 3.12'."""
    machine = sysconfig.get_platform() if WINDOWS else platform.machine()  # 32-bit Python, 64-bit Windows
    names = {
        "win32-win-amd64": "windows",
        "linux-x86_64": "linux",
        "darwin-arm64": "macos",
        "darwin-x86_64": "macos-intel",
    }
    system = f"{sys.platform}-{machine}"
    return f"{names.get(system, system)} {sys.version_info[0]}.{sys.version_info[1]}"


def can_run(python: str) -> bool:
    """pyenv puts names on the PATH that only print an error."""
    return bool(shutil.which(python)) and subprocess.run([python, "-V"], capture_output=True).returncode == 0


def python_that_fits() -> Problem:
    """What to do where some package has no wheel in any version."""
    here, newest = this_computer(), PYTHONS[-1]
    free_threaded = sysconfig.get_config_var("Py_GIL_DISABLED")
    pinned_for = here.split()[1] in PYTHONS and not free_threaded
    if WINDOWS and not (pinned_for and here.startswith("windows ")):
        return Problem("get_x64_python", here, newest, subprocess.list2cmdline(sys.argv))
    if pinned_for:
        return Problem("unsupported", here)
    for python in (f"python{version}" for version in reversed(PYTHONS)):
        if can_run(python):
            return Problem("use_python", here, shlex.join([python, *sys.argv]))
    return Problem("get_python", here, newest, shlex.join(sys.argv))
