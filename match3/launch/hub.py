"""A learner's server on JupyterHub, set up as `match3 start` sets up its own: python -m match3.launch.hub DIR"""

import os
import sys
from pathlib import Path

from match3.launch import lab
from match3.storage.folder import choose_language

if __name__ == "__main__":
    folder = Path(sys.argv[1]).absolute()
    lang = choose_language(None, folder)
    options, environment = lab.prepare(folder, lang)
    environment["JUPYTERHUB_DEFAULT_URL"] = lab.FIRST_PAGE
    os.execve(sys.executable, [sys.executable, "-P", "-m", "jupyterhub.singleuser", *options], environment)
