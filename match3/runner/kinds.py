"""What kind of value a part must return, read from the annotation on the library's version."""

from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from match3.game.board import Board, Cell, Move, is_whole
from match3.game.lazy_numpy import np
from match3.game.parts import Part

# Each is described by "kind_<name>" in check.yaml.
_NAMES: dict[Any, str] = {
    bool: "bool",
    int: "int",
    list[int]: "row",
    Board: "grid",
    Cell: "cell",
    Cell | None: "cell_or_none",
    set[Cell]: "cells",
    list[Move]: "moves",
    Move | None: "move_or_none",
    str | None: "text_or_none",
    int | float: "number",
    **{kind: kind.__name__ for kind in (str, list, tuple, set, dict)},
}


@cache
def returned_by(model: Part) -> Any:
    """The annotation to hold a result to; Any where the result is not used."""
    hint = Any if isinstance(model, type) else get_type_hints(model).get("return", Any)
    return Any if hint is NoneType else hint


def kind_name(hint: Any) -> str:
    return "mask" if _is_array(hint) else _NAMES.get(hint, "other")


@cache
def fits(hint: Any) -> Callable[[Any], bool]:
    """A test of whether a value is of this type. numpy's numbers count as numbers."""
    origin, inner = get_origin(hint), get_args(hint)
    if _is_array(hint):
        return lambda value: isinstance(value, np.ndarray) and value.dtype == bool
    tests = [fits(item) for item in inner]
    if origin is UnionType or str(origin) == "typing.Union":
        return lambda value: any(test(value) for test in tests)
    if origin is tuple:
        return lambda value: (
            isinstance(value, tuple)
            and len(value) == len(tests)
            and all(test(item) for test, item in zip(tests, value, strict=True))
        )
    if origin in (list, set):
        container = list if origin is list else (set, frozenset)
        return lambda value: isinstance(value, container) and all(map(tests[0], value))
    if hint is int:
        return is_whole
    if hint is bool:
        return lambda value: type(value) is bool or (hasattr(value, "dtype") and isinstance(value, np.bool_))
    wanted = object if hint is Any else origin or hint
    return lambda value: isinstance(value, wanted)


def _is_array(hint: Any) -> bool:
    return getattr(get_origin(hint), "__name__", "").lower() == "ndarray"
