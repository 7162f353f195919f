"""Makes up for what JupyterLite's kernel lacks: cell ids, an interrupt, and packages too big to load at the start."""

import json
import os
import sys
import sysconfig
from contextlib import suppress
from hashlib import sha256
from importlib import invalidate_caches
from io import BytesIO
from pathlib import Path
from time import time
from typing import Any
from urllib.parse import urlsplit
from zipfile import ZipFile

from match3.notebook import cell_errors
from match3.notebook.shell import running_shell
from match3.runner import machine, supervisor
from match3.storage import browser_fetch
from match3.storage.browser_drive import DRIVE, look_again
from match3.text import Texts

_STOP = DRIVE / ".stop"
_ASK_EVERY, _PRESS_LASTS = 0.3, 4  # seconds
_ON_DEMAND = Path(__file__).with_name("on_demand.json")


class NotFetched(ImportError):
    """A notebook shows this message in place of a traceback."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


def install() -> None:
    shell = running_shell()
    shell.Completer.use_jedi = False
    run_cell, stop_button = shell.run_cell, _StopButton()
    machine.heed_stop = stop_button.heed

    def as_requested(*arguments: Any, **options: Any) -> Any:
        request = shell.kernel.get_parent()
        options.setdefault("cell_id", request.get("metadata", {}).get("cellId"))
        if not request.get("content", {}).get("store_history", True):
            options["store_history"] = False
        look_again()
        stop_button.forget()
        return run_cell(*arguments, **options)

    shell.run_cell = as_requested
    sys.meta_path.insert(0, _OnDemand(Texts(os.environ["MATCH3_LANG"])))
    cell_errors.load_ipython_extension(shell)


class _StopButton:
    """The extension writes the time of each press into a file."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._since = self._asked = time()

    def heed(self) -> None:
        if time() > self._asked + _ASK_EVERY:
            self._asked = time()
            with suppress(OSError, ValueError):
                if float(_STOP.read_bytes()) > max(self._since, time() - _PRESS_LASTS):
                    self.forget()
                    raise KeyboardInterrupt


class _OnDemand:
    """Stands first in `sys.meta_path`. It finds nothing, but fetches a package that the next finder then finds."""

    def __init__(self, texts: Texts) -> None:
        self._texts = texts
        self._missing = set(json.loads(_ON_DEMAND.read_bytes()))

    def find_spec(self, name: str, *arguments: object) -> None:
        if name not in self._missing:
            return
        with supervisor.uncounted():
            for content in [
                self._checked(name, **wheel) for wheel in json.loads(_ON_DEMAND.read_bytes())[name]
            ]:
                ZipFile(BytesIO(content)).extractall(sysconfig.get_path("purelib"))
        self._missing.remove(name)
        invalidate_caches()

    def _checked(self, name: str, url: str, digest: str) -> bytes:
        url = browser_fetch.beside_python(url)
        if sha256(content := browser_fetch.fetch(url)).hexdigest() != digest:
            raise NotFetched(self._texts(f"site.no_{name}", host=urlsplit(url).netloc))
        return content
