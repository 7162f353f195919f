"""Runs code as a notebook cell would, without a kernel."""

import linecache
from itertools import count
from typing import Any

NUMBERS = count()


def run_cell(code: str, namespace: dict[str, Any] | None = None) -> dict[str, Any]:
    """The names that `code` defines, with its source on record as a notebook would have it."""
    name = f"<cell {next(NUMBERS)}>"
    linecache.cache[name] = (len(code), None, code.splitlines(keepends=True), name)
    namespace = {"__name__": "__main__", "_ih": []} if namespace is None else namespace
    namespace["_ih"].append(code)
    exec(compile(code, name, "exec"), namespace)
    return namespace
