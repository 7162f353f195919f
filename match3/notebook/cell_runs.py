"""Notes which cell each run came from, so that a check can tell when a cell no longer defines its function."""

from typing import Any

from IPython.core.getipython import get_ipython

from match3.runner.cell_history import CELL_IDS


def install() -> None:
    shell: Any = get_ipython()
    if shell and _note not in shell.events.callbacks["post_run_cell"]:
        shell.events.register("post_run_cell", _note)


def _note(result: Any) -> None:
    names = get_ipython().user_ns  # type: ignore[union-attr]
    if result and result.info.cell_id and result.info.store_history and result.info.raw_cell.strip():
        names.setdefault(CELL_IDS, {})[len(names["_ih"]) - 1] = result.info.cell_id
