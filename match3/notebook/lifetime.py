"""Closes the widgets that a notebook cell made when that cell is run again."""

from collections.abc import Callable
from typing import Any

from IPython.core.getipython import get_ipython
from ipywidgets import Widget

_closers: dict[str, list[Callable[[], None]]] = {}


def close_on_rerun(close: Callable[[], None]) -> None:
    """Call `close` just before the cell that is running now runs again."""
    shell: Any = get_ipython()
    if not hasattr(shell, "kernel"):
        return
    if not _closers:
        shell.events.register("pre_run_cell", _close_earlier)
    request = shell.kernel.get_parent()
    cell = request.get("metadata", {}).get("cellId") or request.get("content", {}).get("code", "")
    _closers.setdefault(cell, []).append(close)


def close_all(widget: Widget) -> None:
    """Close a widget with its children, layout and style, which ipywidgets would leave open."""
    for child in getattr(widget, "children", ()):
        close_all(child)
    for name in ("layout", "style"):
        if isinstance(part := getattr(widget, name, None), Widget):
            part.close()
    widget.close()


def _close_earlier(info: Any) -> None:
    closers = _closers.get(info.cell_id or info.raw_cell, [])
    while closers:
        closers.pop()()
