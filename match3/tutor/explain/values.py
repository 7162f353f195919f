"""Reads and describes the learner's values without running any of the learner's code."""

import ast
import inspect
import operator
from collections.abc import Callable, Mapping
from itertools import islice
from types import BuiltinFunctionType, FunctionType, MethodDescriptorType, MethodType, ModuleType
from typing import Any

from match3.tutor.explain.sentence import Sentence

UNKNOWN: Any = object()
FUNCTIONS = (FunctionType, BuiltinFunctionType, MethodType, MethodDescriptorType)
NUMBERS = (int, float, bool)
SEQUENCES = (list, tuple, str, range)
COLLECTIONS = (*SEQUENCES, dict, set)
MOST_SHOWN = 6
KINDS = {"int", "float", "str", "bool", "list", "tuple", "dict", "set", "module", "type", "ndarray"}
_SIGNS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}


def value_of(node: ast.AST | None, scope: Mapping[str, Any]) -> Any:
    """What an expression comes to, or UNKNOWN where finding out would call or change something."""
    try:
        return _evaluate(node, scope)
    except (LookupError, AttributeError, ArithmeticError, TypeError, ValueError):
        return UNKNOWN


def _evaluate(node: ast.AST | None, scope: Mapping[str, Any]) -> Any:
    match node:
        case ast.Constant(value):
            return value
        case ast.Name(name):
            return scope[name]
        case ast.List(items) | ast.Tuple(items) if len(items) <= 100:
            values = [_evaluate(item, scope) for item in items]
            return values if isinstance(node, ast.List) else tuple(values)
        case ast.UnaryOp(ast.USub(), operand):
            return -_only(NUMBERS, operand, scope)
        case ast.BinOp(left, sign, right):
            return _SIGNS[type(sign)](_only(NUMBERS, left, scope), _only(NUMBERS, right, scope))
        case ast.Subscript(whole, index):
            return _only((*SEQUENCES, dict), whole, scope)[_only((int, str), index, scope)]
        case ast.Call(ast.Name("len"), [whole]) if scope["len"] is len:
            return len(_only(COLLECTIONS, whole, scope))
        case ast.Attribute(owner, name):
            found = inspect.getattr_static(_evaluate(owner, scope), name)
            if type(found) in FUNCTIONS or not hasattr(type(found), "__get__"):
                return found
    raise LookupError


def _only(kinds: tuple[type, ...], node: ast.AST, scope: Mapping[str, Any]) -> Any:
    value = _evaluate(node, scope)
    if type(value) not in kinds:
        raise LookupError
    return value


def attributes(value: Any) -> set[str]:
    """The names that may follow a dot."""
    own = value.__mro__ if issubclass(type(value), type) else ()
    names = {name for owner in (*own, *type(value).__mro__) for name in vars(owner)}
    if "__dict__" in names and not own:
        names |= set(object.__getattribute__(value, "__dict__"))
    if type(value) is ModuleType:
        names |= set(vars(value).get("__all__", ()))
    return names


def kind(type_name: str) -> Sentence:
    if "function" in type_name or "method" in type_name:
        return Sentence("kind_function")
    short = type_name.rpartition(".")[2]
    return Sentence(f"kind_{short.lower()}") if short in KINDS else Sentence("kind_other", name=short)


def shown(value: Any, depth: int = 2) -> str:
    """A value as it is written, cut short; … for one that only its own code could show."""
    if type(value) is str:
        return repr(value if len(value) <= 40 else f"{value[:40]}…")
    if value is None or type(value) in (float, bool) or (type(value) is int and abs(value) < 10**30):
        return repr(value)
    if type(value) not in (list, tuple, set, dict) or not depth:
        return "…"
    if not value:
        return repr(value)
    items = [shown(item, depth - 1) for item in islice(value, MOST_SHOWN)]
    if type(value) is dict:
        items = [f"{key}: {shown(item, depth - 1)}" for key, item in zip(items, value.values(), strict=False)]
    if len(value) > MOST_SHOWN:
        items.append("…")
    inside = ", ".join(items)
    if type(value) is tuple:
        return f"({inside},)" if len(value) == 1 else f"({inside})"
    return f"[{inside}]" if type(value) is list else f"{{{inside}}}"
