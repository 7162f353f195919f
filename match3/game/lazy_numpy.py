"""`np` is numpy, imported when it is first used. Of the game's parts, only `match_mask` needs it."""

from importlib import import_module
from typing import TYPE_CHECKING, Any


class _Numpy:
    def __getattr__(self, name: str) -> Any:
        return getattr(import_module("numpy"), name)


if TYPE_CHECKING:
    import numpy as np
else:
    np = _Numpy()

__all__ = ["np"]
