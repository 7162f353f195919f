"""JupyterLite's drive: the one folder of a browser's Python that outlasts a reload."""

import os
import sys
from base64 import b64encode
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

IN_BROWSER = sys.platform == "emscripten"
DRIVE = Path("/drive")


def holds(path: Path) -> bool:
    return IN_BROWSER and path.absolute().is_relative_to(DRIVE) and _is_mounted()


def write(path: Path, content: bytes) -> None:
    try:
        kind, data = "text", content.decode("utf-8")
    except UnicodeDecodeError:
        kind, data = "base64", b64encode(content).decode()
    if number := _requests().write(str(path.absolute()), kind, data):
        raise OSError(number, os.strerror(number), str(path))


def look_again() -> None:
    """The page may have changed a file since it was last read."""
    if _is_mounted():
        _requests().forget()


@cache
def _is_mounted() -> bool:
    return DRIVE.is_dir()


@cache
def _requests() -> Any:
    pyodide = import_module("pyodide_js")
    wrap = import_module("pyodide.code").run_js(Path(__file__).with_suffix(".js").read_text(encoding="utf-8"))
    return wrap(pyodide.FS.lookupPath(str(DRIVE)).node.mount.type.API, pyodide.FS, pyodide.ERRNO_CODES)
