"""A learner's server on JupyterHub, set up as `match3 start` sets up its own: python -m match3.launch.hub DIR"""

import os
import sys
from pathlib import Path

from match3.launch import lab, workshop
from match3.storage.folder import choose_language

if __name__ == "__main__":
    folder = Path(sys.argv[1]).absolute()
    lang = choose_language(None, folder)
    first = workshop.left_off(folder, lang)
    options, environment = lab.prepare(folder, first, lang)
    environment["JUPYTERHUB_DEFAULT_URL"] = f"/lab/tree/{first.relative_to(folder).as_posix()}"
    os.execve(sys.executable, [sys.executable, "-P", "-m", "jupyterhub.singleuser", *options], environment)
