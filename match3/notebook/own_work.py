"""Whose work a notebook is: that of the pupil in whose folder it lies, wherever its code has gone since."""

import os
from pathlib import Path

from match3.notebook.shell import running_shell
from match3.storage.folder import find_home
from match3.storage.saved_work import SavedWork

_SETTLED = "_match3_home"  # in the notebook's names


def own_work() -> SavedWork:
    shell = running_shell()
    names = shell.user_ns if shell else {}
    settled: Path | None = None if os.environ.get("MATCH3_HOME") else names.get(_SETTLED)
    if settled and settled.is_dir():
        return SavedWork(settled)
    # Jupyter's server tells a kernel where its notebook is. The working directory follows a renamed folder.
    notebook = Path(os.environ.get("JPY_SESSION_NAME", ""))
    if (
        found := (notebook.is_absolute() and notebook.parent.is_dir() and find_home(notebook.parent))
        or find_home()
    ):
        names[_SETTLED] = found
        return SavedWork(found)
    return SavedWork(settled, was_there=True) if settled else SavedWork(Path.cwd())
