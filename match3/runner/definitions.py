"""Finds the code behind a learner's function, and tells which names a piece of code needs."""

import ast
import inspect
import linecache
import symtable
from collections.abc import Iterator
from contextlib import suppress
from textwrap import dedent
from types import CodeType, FunctionType
from typing import Any, Literal

Reason = Literal[
    "no_source", "older", "misspelt", "magic", "edited_file", "own_module", "too_big", "not_rebuilt"
]


class CannotCapture(Exception):
    """What the learner last wrote for `name` cannot be run or saved. `reason` is a text of draft.yaml."""

    def __init__(self, name: str, reason: Reason = "no_source", other: str = "") -> None:
        super().__init__(name)
        self.name, self.reason, self.other = name, reason, other


def functions_in(value: Any) -> list[FunctionType]:
    """A function itself, or the methods of a class."""
    members = vars(value).values() if isinstance(value, type) else [inspect.unwrap(value)]
    return [member for member in members if isinstance(member, FunctionType)]


def undecorated(value: Any) -> Any:
    """The `def` that a decorator hid in a wrapper of another name. Its text brings the decorator along."""
    wrappers = [value] if isinstance(value, FunctionType) else []
    for wrapper in wrappers:
        for inner in enclosed(wrapper).values():
            if isinstance(inner, FunctionType) and inner not in wrappers:
                if inner.__globals__.get(inner.__name__) is value and _has_decorator(inner):
                    return inner
                wrappers.append(inner)
    return value


def enclosed(function: FunctionType) -> dict[str, Any]:
    """The variables that a function takes from the functions round it."""
    values = {}
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # it has no value yet
            values[name] = cell.cell_contents
    return values


def text_around(function: FunctionType) -> str:
    """The whole cell or file that a function is in, as it is now."""
    linecache.checkcache(function.__code__.co_filename)
    return "".join(linecache.getlines(function.__code__.co_filename, function.__globals__))


def is_in(function: FunctionType, text: str) -> bool:
    """Whether a file with this text would give this very function."""
    with suppress(SyntaxError):
        codes = [compile(text, function.__code__.co_filename, "exec", dont_inherit=True)]
        for code in codes:
            codes += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
        return function.__code__ in codes
    return False


def node_of(name: str, code: CodeType, text: str) -> ast.Lambda | ast.FunctionDef | ast.ClassDef | None:
    """The definition called `name` that holds this code."""
    for node in nodes(text, everywhere=True):
        if isinstance(node, ast.Lambda) and name == "<lambda>" and _is_body_of(code, node):
            return node
        match node:
            case ast.FunctionDef() | ast.ClassDef() if node.name == name and code.co_firstlineno in span(
                node
            ):
                return node
    return None


def nodes(text: str, *, everywhere: bool) -> Iterator[Any]:
    with suppress(SyntaxError):
        tree = ast.parse(text)
        yield from ast.walk(tree) if everywhere else tree.body


def span(node: Any) -> range:
    first = min(part.lineno for part in [node, *getattr(node, "decorator_list", ())])
    return range(first, node.end_lineno + 1)


def text_of(node: Any, text: str) -> str:
    """A statement as it was typed, if it has its lines to itself."""
    lines = text.split("\n")
    piece = dedent("\n".join(lines[number - 1] for number in span(node)))
    alone = len(list(nodes(piece, everywhere=False))) == 1
    return piece if alone else ast.unparse(node)


def global_names(text: str) -> list[str]:
    """The names that this code expects to find outside itself."""
    top = symtable.symtable(text, "<code>", "exec")
    # `total += 1` reads its name, though symtable lists it as only assigned.
    added_to = {ast.unparse(n.target) for n in ast.walk(ast.parse(text)) if isinstance(n, ast.AugAssign)}
    tables, names = [top], set[str]()
    for table in tables:
        tables += table.get_children()
        names |= {
            name.get_name()
            for name in table.get_symbols()
            if name.is_global() and (name.is_referenced() or name.get_name() in added_to)
        }
    return sorted(
        names - {name.get_name() for name in top.get_symbols() if name.is_assigned() or name.is_imported()}
    )


def _has_decorator(function: FunctionType) -> bool:
    code = function.__code__
    return linecache.getline(code.co_filename, code.co_firstlineno).lstrip().startswith("@")


def _is_body_of(code: CodeType, node: ast.Lambda) -> bool:
    """A line may hold several lambdas, so the columns decide."""
    body = node.body
    start, end = (body.lineno, body.col_offset), (body.end_lineno or 0, body.end_col_offset or 0)
    places = [(line or 0, col or 0) for line, _, col, end_col in code.co_positions() if end_col]
    return node.lineno == code.co_firstlineno and any(start <= place < end for place in places)
