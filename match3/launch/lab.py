"""Starts JupyterLab on a learner's folder. Its settings live in that folder, so the user's own stay untouched."""

import json
import os
import secrets
import signal
import subprocess
import sys
from pathlib import Path

from match3.notebook.cell_errors import STARTUP
from match3.storage import files
from match3.text import Texts, subject

LOG = Path(".jupyter", "log.txt")
EXTENSIONS = Path(__file__).with_name("labextensions")
# One document at a time. With no file named, the extension shows its home page.
FIRST_PAGE = "/doc"
_UNUSED = ["cell-toolbar-extension", "debugger-extension", "extensionmanager-extension"]
_OFF_THE_TOOLBAR = ["cut", "copy", "paste", "restart-and-run", "cellType", "kernelName"]


def default_settings(lang: str) -> dict[str, object]:
    texts = Texts(lang)
    toolbar = [
        {"name": "run", "label": texts("page.run"), "rank": 1},
        {"name": "interrupt", "label": texts("page.stop"), "rank": 2},
        *({"name": name, "disabled": True} for name in _OFF_THE_TOOLBAR),
    ]
    settings = {
        # On a subshell thread, Interrupt could not stop code that a click had started.
        "apputils-extension:kernels-settings": {"commsOverSubshells": "disabled"},
        "apputils-extension:notification": {"fetchNews": "false", "checkForUpdates": False},
        "apputils-extension:themes": {"adaptive-theme": True},
        "docmanager-extension:plugin": {"autosaveInterval": 20},
        "notebook-extension:panel": {"toolbar": toolbar},
        "notebook-extension:tracker": {
            "autoStartDefaultKernel": True,
            "codeCellConfig": {"lineNumbers": True, "lineWrap": True},
            "windowingMode": "defer",
        },
        "statusbar-extension:plugin": {"visible": False},
    }
    return {f"@jupyterlab/{plugin}": values for plugin, values in settings.items()}


def page_config(lang: str, is_site: bool = False) -> dict[str, object]:
    """`match3Workshop` turns the extension's workshop mode on. It is text: Jupyter would flatten an object."""
    texts = dict(subject(lang, "page"))
    lab_words = texts.pop("jupyterlab")
    if is_site:
        texts["python_failed_help"] = subject(lang, "site")["python_failed_help"]
    workshop = {"lang": lang, "texts": texts, "labWords": lab_words, "isSite": is_site}
    workshop["start"] = "" if is_site else secrets.token_hex(4)
    return {
        "match3Workshop": json.dumps(workshop),
        "disabledExtensions": [f"@jupyterlab/{name}" for name in _UNUSED],
    }


def prepare(folder: Path, lang: str) -> tuple[list[str], dict[str, str]]:
    """Write the folder's settings. Returns the options and the environment for a server that uses them."""
    own = folder / ".jupyter"
    files.write(own / "defaults" / "overrides.json", json.dumps(default_settings(lang)))
    files.write(own / "defaults" / "page_config.json", json.dumps(page_config(lang)))
    locale = {"locale": subject(lang, "language")["jupyterlab_locale"]}
    translation = own / "settings" / "@jupyterlab" / "translation-extension"
    files.write(translation / "plugin.jupyterlab-settings", json.dumps(locale))
    # Explains errors from a kernel's first moment, before any set-up cell has run.
    files.write(own / "startup.py", STARTUP)
    environment = {
        **os.environ,
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")]),
        "MATCH3_LANG": lang,
        "PYTHONUTF8": "1",
        "PYTHONSTARTUP": str(own / "startup.py"),
        "JUPYTERLAB_SETTINGS_DIR": str(own / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(own / "workspaces"),
    }
    environment.pop("MATCH3_HOME", None)  # a kernel finds its pupil by its notebook's place
    options = [
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url={FIRST_PAGE}",
        f"--LabApp.app_settings_dir={own / 'defaults'}",
        f"--LabApp.extra_labextensions_path={EXTENSIONS}",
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
