"""The kernel's shell, for modules that a plain script loads too and that must not cost it IPython's import."""

import sys
from typing import Any


def running_shell() -> Any:
    """None outside IPython."""
    if not sys.modules.get("IPython"):
        return None
    from IPython.core.getipython import get_ipython

    return get_ipython()


def show(value: object) -> None:
    from IPython.display import display

    display(value)
