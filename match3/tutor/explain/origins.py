"""Finds the values that a failing line worked on, and the earlier slip that gave one its kind."""

import ast
import re

from match3.tutor.explain.failure import Failure, called_name
from match3.tutor.explain.sentence import Diagnosis, say
from match3.tutor.explain.values import FUNCTIONS, UNKNOWN


def operands(failure: Failure) -> list[ast.expr]:
    """The values that the failing operation worked on."""
    match failure.node:
        case ast.BinOp(left, _, right) | ast.AugAssign(left, _, right) | ast.Subscript(left, right):
            if not failure.says("not iterable|unpack"):
                return [left, right]
        case ast.Compare(left, _, others) if not failure.says(r"' object is not iterable"):
            return [left, *others]
        case ast.Attribute(value) | ast.UnaryOp(_, value) if not failure.says("not iterable"):
            return [value]
        case ast.Call(_, arguments) if not (failure.says("not iterable") and looped_over(failure)):
            return [*arguments]
        case ast.Tuple(_, ast.Store()) if isinstance(failure.parent, ast.Assign):
            return [failure.parent.value]
    return [source] if (source := looped_over(failure)) else []


def looped_over(failure: Failure) -> ast.expr | None:
    """What a loop failed to go through. Pythons differ in whether they point at that or at the loop."""
    node, parent = failure.node, failure.parent
    if isinstance(node, ast.For):
        return node.iter
    if isinstance(node, ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp):
        return node.generators[0].iter if len(node.generators) == 1 else None
    if isinstance(parent, ast.For | ast.comprehension) and parent.iter is node:
        return None if called_name(node) in ("enumerate", "zip", "list", "sorted", "set") else parent.iter
    return None


def where_from(failure: Failure, *nodes: ast.AST) -> Diagnosis:
    """The slip that gave one of these values its kind, if the code shows one."""
    for node in nodes:
        value = failure.value(node)
        if _is_typed_number(failure, node):
            return say("from_input")
        if type(value) is tuple and (cause := decimal_comma(_items_without_brackets(failure.origin(node)))):
            return cause
        if type(value) in FUNCTIONS:
            return say("not_called")
    return []


def _is_typed_number(failure: Failure, node: ast.AST, depth: int = 3) -> bool:
    """Whether this is digits from `input()`, perhaps joined or repeated: `a + b` and `2 * a` are texts too."""
    value = failure.value(node)
    if value is not UNKNOWN and not spells_number(value):
        return False
    match failure.origin(node):
        case ast.BinOp(left, ast.Add(), right) if depth:
            return all(_is_typed_number(failure, part, depth - 1) for part in (left, right))
        case ast.BinOp(left, ast.Mult(), right) if depth:
            return any(_is_typed_number(failure, part, depth - 1) for part in (left, right))
        case origin:
            return _is_input(origin)


def spells_number(value: object) -> bool:
    return type(value) is str and bool(re.fullmatch(r"\s*-?[\d.,]+\s*", value[:100]))


def _items_without_brackets(node: ast.AST | None) -> list[ast.expr]:
    if isinstance(node, ast.Tuple) and node.elts and node.elts[0].col_offset == node.col_offset:
        return node.elts
    return []


def decimal_comma(items: list[ast.expr]) -> Diagnosis:
    """Two items that have digits right up to the comma between them."""
    if len(items) != 2 or items[1].col_offset - 1 != items[0].end_col_offset:
        return []
    whole = re.search(r"(?<![\w.])\d+$", ast.unparse(items[0]))
    part = re.match(r"\d+(?![\w.])", ast.unparse(items[1]))
    if not (whole and part):
        return []
    return say("decimal_comma", right=f"{whole[0]}.{part[0]}")


def _is_input(node: ast.AST | None) -> bool:
    return called_name(node) == "input"


def not_whole(failure: Failure, nodes: list[ast.expr]) -> Diagnosis:
    origins = [origin for origin in map(failure.origin, nodes) if isinstance(origin, ast.expr)]
    divides = any(isinstance(part, ast.Div) for origin in origins for part in ast.walk(origin))
    return say("float_division" if divides else "float")
