"""Starts JupyterLab on a learner's folder. Its settings live in that folder, so the user's own stay untouched."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

from match3.notebook.cell_errors import STARTUP
from match3.storage import files
from match3.text import subject

LOG = Path(".jupyter", "log.txt")
_EXTENSIONS = Path(__file__).with_name("labextensions")
_IN_A_WIDGET = ".jp-Notebook.jp-mod-commandMode:not(.jp-mod-readWrite) .jupyter-widgets :focus"
_DEFAULTS = {
    # On a subshell thread, Interrupt could not stop code that a click had started.
    "apputils-extension/kernels-settings": {"commsOverSubshells": "disabled"},
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "notebook-extension/tracker": {"codeCellConfig": {"lineNumbers": True}, "windowingMode": "defer"},
    "docmanager-extension/plugin": {"autosaveInterval": 20},
    # A plain Button cannot keep its keys to itself, and there `d d` would delete the cell.
    "shortcuts-extension/shortcuts": {
        "shortcuts": [
            {"command": "notebook:enter-command-mode", "keys": ["D", "D"], "selector": _IN_A_WIDGET}
        ]
    },
}


def prepare(folder: Path, lang: str) -> tuple[list[str], dict[str, str]]:
    """Write the folder's settings. Returns the options and the environment for a server that uses them."""
    own = folder / ".jupyter"
    settings = own / "settings" / "@jupyterlab"
    for name, values in _DEFAULTS.items():
        if not (path := settings / f"{name}.jupyterlab-settings").exists():
            files.write(path, json.dumps(values))
    locale = {"locale": subject(lang, "language")["jupyterlab_locale"]}
    files.write(settings / "translation-extension" / "plugin.jupyterlab-settings", json.dumps(locale))
    # Explains errors from a kernel's first moment, before any set-up cell has run.
    files.write(own / "startup.py", STARTUP)
    environment = {
        **os.environ,
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")]),
        "MATCH3_HOME": str(folder),
        "MATCH3_LANG": lang,
        "PYTHONUTF8": "1",
        "PYTHONSTARTUP": str(own / "startup.py"),
        "JUPYTERLAB_SETTINGS_DIR": str(own / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(own / "workspaces"),
    }
    options = [
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.extra_labextensions_path={_EXTENSIONS}",
        "--LabApp.extension_manager=readonly",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        *(["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
    ]
    return options, environment


def start(folder: Path, lang: str, browser: bool, port: int | None) -> int:
    """Run until JupyterLab is shut down; its exit code. The server keeps to loopback and asks for its token."""
    options, environment = prepare(folder, lang)
    command = [
        *(sys.executable, "-P", "-m", "match3.launch.server", "--ip=127.0.0.1", *options),
        # A snap's browser, or any beside the Store's Python, cannot read the file that Jupyter would open.
        "--ServerApp.use_redirect_file=False",
        *([] if browser else ["--no-browser"]),
        *([] if port is None else [f"--port={port}"]),
    ]
    # The server greets on this console, so it must write as this process does.
    environment["MATCH3_CONSOLE"] = sys.stdout.encoding
    log = folder / LOG
    log.touch(0o600)  # it holds the token
    with log.open("wb") as file:
        server = subprocess.Popen(command, env=environment, cwd=folder, stderr=file)
    signal.signal(signal.SIGINT, lambda *_: None)  # the server hears Ctrl+C too
    signal.signal(signal.SIGTERM, lambda *_: server.terminate())
    return server.wait()
