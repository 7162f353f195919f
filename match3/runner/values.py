"""Writes a value from a notebook as code, or as the import that gives it."""

import ast
import re
import sys
from collections.abc import Sized
from contextlib import suppress
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from match3.game.board import EMPTY
from match3.runner.definitions import CannotCapture

MOST_CHARACTERS = 25_000  # of a saved part: a hand-in must have room for all the parts and all the attempts


def as_code(name: str, value: Any) -> str | None:
    """An expression that gives an equal value. It may need `import numpy`."""
    if type(value).__module__ == "numpy" and hasattr(value, "shape") and not isinstance(value, type):
        if value.size > MOST_CHARACTERS:
            raise CannotCapture(name, "too_big")
        items = as_code(name, value.tolist())
        if items is None or not value.size:
            return None
        return f'numpy.array({items}, "{value.dtype}")' if value.shape else f"numpy.{value.dtype}({items})"
    if type(value) not in (bool, int, float, str, bytes, tuple, list, set, dict, type(None)):
        return None
    if isinstance(value, Sized) and len(value) > MOST_CHARACTERS:
        raise CannotCapture(name, "too_big")
    with suppress(ValueError, SyntaxError, TypeError, RecursionError):
        if len(code := repr(value)) > MOST_CHARACTERS:
            raise CannotCapture(name, "too_big")
        if ast.literal_eval(code) == value:
            return code
    return None


def looks_the_same(a: Any, b: Any) -> bool:
    """For a value and its rebuilt copy, whose classes and functions are new objects."""
    with suppress(Exception):  # `==` is the learner's own, or an array's
        if a == b:
            return True
    return _description(a) == _description(b)


def import_of(name: str, value: Any) -> str | None:
    """The statement that gives `name` this value in any notebook, if there is one."""
    if isinstance(value, ModuleType):
        return f"import {name}" if value.__name__ == name else f"import {value.__name__} as {name}"
    if name == "EMPTY" and type(value) is int and value == EMPTY:
        return "from match3 import EMPTY"
    loaded = getattr(value, "loaded_from", None)
    real = loaded.name if loaded else getattr(value, "__name__", "")
    module = getattr(value, "__module__", None) or "__main__"
    # The package comes first: its inner modules may be renamed while the saved file lives on.
    for home in ["match3"] if loaded else [module.split(".")[0], module]:
        there = getattr(sys.modules.get(home), real, None)
        if not is_own_module(home) and (there is value or (loaded and there is not None)):
            return f"from {home} import {real}" if real == name else f"from {home} import {real} as {name}"
    return None


def inner_imports(name: str, module: ModuleType, text: str) -> set[str]:
    """For `xml.dom.minidom.parse`, `import xml` is not enough."""
    imports = set()
    for path in re.findall(rf"\b{name}((?:\.\w+)+)", text):
        inner = module.__name__ + path
        while inner not in sys.modules and "." in inner:
            inner = inner.rpartition(".")[0]
        if inner != module.__name__:
            imports.add(f"import {inner}")
    return imports


def is_own_module(name: str) -> bool:
    """Whether it is a file of the learner's, which another folder or computer would lack."""
    top = name.split(".")[0]
    if top in sys.stdlib_module_names or top == "match3":
        return False
    try:
        spec = find_spec(top)
    except ValueError:  # a notebook or a script
        return True
    if spec is None:
        return False
    return "-packages" not in f"{spec.origin} {spec.submodule_search_locations}"


def _description(value: Any) -> str:
    fields = {} if callable(value) else getattr(value, "__dict__", {})
    # Addresses differ, and so may the module and function that a class or a lambda is said to be in.
    return re.sub(r" at 0x\w+|(?:[A-Za-z_]\w*|<locals>)\.", "", repr((value, fields)))
