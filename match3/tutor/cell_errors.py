"""The start-up file in learners' existing folders loads the IPython extension by this name."""

from typing import Any


def load_ipython_extension(shell: Any) -> None:
    shell.extension_manager.load_extension("match3.notebook.cell_errors")
