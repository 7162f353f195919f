"""Makes up for what JupyterLite's kernel lacks: cell ids, an interrupt, and packages too big to load at the start."""

import json
import os
import sys
import sysconfig
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from importlib import import_module, invalidate_caches
from io import BytesIO
from pathlib import Path
from time import monotonic
from typing import Any
from urllib.parse import urljoin, urlsplit
from zipfile import ZipFile

from match3.notebook import cell_errors
from match3.notebook.shell import running_shell
from match3.runner import supervisor
from match3.storage.browser_drive import DRIVE, look_again
from match3.text import Texts

_STOP = DRIVE / ".stop"  # the extension writes something new into it when Stop is pressed
_ASK_EVERY = 0.3  # seconds


class NotFetched(ImportError):
    """A notebook shows this message in place of a traceback."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


def install() -> None:
    shell = running_shell()
    shell.Completer.use_jedi = False
    run_cell = shell.run_cell

    def as_requested(*arguments: Any, **options: Any) -> Any:
        request = shell.kernel.get_parent()
        options.setdefault("cell_id", request.get("metadata", {}).get("cellId"))
        if not request.get("content", {}).get("store_history", True):
            options["store_history"] = False
        look_again()
        return run_cell(*arguments, **options)

    shell.run_cell = as_requested
    sys.meta_path.insert(0, _OnDemand(Texts(os.environ["MATCH3_LANG"])))
    cell_errors.load_ipython_extension(shell)


def stop_button() -> Callable[[], None]:
    """A function for long work to call often. It raises KeyboardInterrupt once Stop has been pressed."""
    before, asked = _last_stop(), monotonic()

    def check() -> None:
        nonlocal asked
        if monotonic() > asked + _ASK_EVERY:
            asked = monotonic()
            if _last_stop() != before:
                raise KeyboardInterrupt

    return check


def _last_stop() -> bytes:
    with suppress(OSError):
        return _STOP.read_bytes()
    return b""


class _OnDemand:
    """Stands first in `sys.meta_path`. It finds nothing, but fetches a package that the next finder then finds."""

    def __init__(self, texts: Texts) -> None:
        self._texts = texts
        self._wheels = json.loads(Path(__file__).with_name("on_demand.json").read_bytes())

    def find_spec(self, name: str, *arguments: object) -> None:
        wheels = self._wheels.get(name, [])
        while wheels:
            url = urljoin(import_module("pyodide_js")._api.config.indexURL, wheels[0]["url"])
            with supervisor.uncounted():
                content = _fetch(url)
                if sha256(content).hexdigest() != wheels[0]["sha256"]:
                    raise NotFetched(self._texts(f"site.no_{name}", host=urlsplit(url).netloc))
                ZipFile(BytesIO(content)).extractall(sysconfig.get_path("purelib"))
            del wheels[0]
            invalidate_caches()


def _fetch(url: str) -> bytes:
    """Nothing, if it fails. An import cannot await, and a kernel's thread may block."""
    request = import_module("js").XMLHttpRequest.new()
    request.open("GET", url, False)
    request.responseType, request.timeout = "arraybuffer", 300_000
    with suppress(import_module("pyodide.ffi").JsException):
        request.send()
        return bytes(request.response.to_bytes())
    return b""
