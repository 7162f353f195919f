"""Turns a function in a notebook into a module of its own, with the helpers, constants and imports it uses."""

import ast
import inspect
import linecache
import symtable
import sys
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from textwrap import dedent
from types import FunctionType, ModuleType
from typing import Any

from match3.game.board import EMPTY
from match3.game.parts import LIBRARY, Part
from match3.runner.source import Source, model_source

_IPYTHONS = ("open", "exit", "quit", "get_ipython")  # IPython puts its own in every notebook


class CannotCapture(Exception):
    """The code behind this name cannot be found or cannot be written to a file."""


def capture(function: Part, name: str, known: Collection[str]) -> Source:
    """`function` as the part `name`. The parts in `known` are imported, never copied."""
    if loaded := getattr(function, "loaded_from", None):
        return _renamed(loaded, name)
    if any(function is part for part in LIBRARY.values()):
        return _renamed(model_source(function), name)
    if not isinstance(function, type) and not _functions_in(function):
        raise CannotCapture(name)
    function = _undecorated(function)
    module = _Module(set(known) - {name})
    own_name = function.__name__ if function.__name__.isidentifier() else name
    try:
        module.define(own_name, function, vars(sys.modules["__main__"]))
    except SyntaxError:  # `nonlocal` means nothing once a function is lifted out of the one round it
        raise CannotCapture(own_name) from None
    if own_name != name:
        module.add(f"{name} = {own_name}")
    pieces = [("\n".join(sorted(module.imports)), 1)] * bool(module.imports) + module.pieces
    lines = [line for text, first in pieces for line in enumerate([*text.split("\n"), "", ""], first)][:-2]
    return Source(name, "".join(f"{text}\n" for _, text in lines), "draft", tuple(at for at, _ in lines))


def _undecorated(value: Any) -> Any:
    """The `def` that a decorator hid in a wrapper of another name. Its text brings the decorator along."""
    wrappers = [value] if isinstance(value, FunctionType) else []
    for wrapper in wrappers:
        for cell in wrapper.__closure__ or ():
            with suppress(ValueError):  # a variable that has no value yet
                if isinstance(inner := cell.cell_contents, FunctionType) and inner not in wrappers:
                    if inner.__globals__.get(inner.__name__) is value and _has_decorator(inner):
                        return inner
                    wrappers.append(inner)
    return value


def _has_decorator(function: FunctionType) -> bool:
    code = function.__code__
    return linecache.getline(code.co_filename, code.co_firstlineno).lstrip().startswith("@")


def _renamed(source: Source, name: str) -> Source:
    return (
        source
        if source.name == name
        else replace(source, name=name, text=f"{source.text}{name} = {source.name}\n")
    )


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


class _Module:
    def __init__(self, parts: set[str]) -> None:
        self.parts = parts
        self.imports: set[str] = set()
        self.pieces: list[tuple[str, int]] = []  # code, and its first line's number in its cell
        self.seen: set[str] = set()

    def add(self, text: str, first: int = 1, scope: Mapping[str, Any] | None = None) -> None:
        """Append code, after all that it needs from `scope`."""
        if scope is not None:
            for name in global_names(text):
                if name not in self.seen:
                    self.seen.add(name)
                    self.need(name, scope)
        self.pieces.append((text, first))

    def need(self, name: str, scope: Mapping[str, Any]) -> None:
        value = scope.get(name)
        if name in self.parts and (name not in scope or _takes_the_same(value, LIBRARY[name])):
            self.imports.add(f"from match3 import {name}")
        elif name not in scope or name == "__name__" or (name in _IPYTHONS and callable(value)):
            return
        elif statement := _import_of(name, value, scope):
            self.imports.add(statement)
        elif _is_literal(value):
            self.add(f"{name} = {value!r}")
        elif _functions_in(own := _undecorated(value)) and getattr(own, "__name__", "") in (name, "<lambda>"):
            self.define(name, own, scope)
        elif type(value).__module__.startswith("match3."):
            raise CannotCapture(name)
        else:
            self.copy_statement(name, scope)

    def define(self, name: str, value: Any, user: Mapping[str, Any]) -> None:
        """Copy a function or class from where it was written. `user` is the scope that refers to it."""
        self.seen.add(name)
        for function in _functions_in(value):
            code = function.__code__
            text = "".join(linecache.getlines(code.co_filename, function.__globals__))
            scope = dict(function.__globals__)
            with suppress(ValueError):  # a variable of an enclosing function that has no value yet
                scope |= {
                    n: c.cell_contents
                    for n, c in zip(code.co_freevars, function.__closure__ or (), strict=True)
                }
            for node in _nodes(text, everywhere=True):
                if isinstance(node, ast.Lambda) and (value.__name__, node.lineno) == (
                    "<lambda>",
                    code.co_firstlineno,
                ):
                    return self.add(f"{name} = {ast.unparse(node)}", node.lineno, scope)
                named = isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name == value.__name__
                if named and code.co_firstlineno in _span(node):
                    return self.add(_text_of(node, text), _span(node)[0], scope)
        return self.copy_statement(name, user)

    def copy_statement(self, name: str, scope: Mapping[str, Any]) -> None:
        """Copy the latest statement, among the cells that were run, that gave `name` its value."""
        for text in reversed(scope.get("_ih") or ["".join(linecache.getlines(scope.get("__file__", "")))]):
            for node in reversed(list(_nodes(text, everywhere=False))):
                if isinstance(node, ast.Assign | ast.AnnAssign | ast.ClassDef | ast.ImportFrom):
                    symbols = symtable.symtable(ast.unparse(node), "<code>", "exec").get_symbols()
                    if any(s.get_name() == name and (s.is_assigned() or s.is_imported()) for s in symbols):
                        return self.add(_text_of(node, text), _span(node)[0], scope)
        raise CannotCapture(name)


def _import_of(name: str, value: Any, scope: Mapping[str, Any]) -> str | None:
    if isinstance(value, ModuleType):
        return f"import {name}" if value.__name__ == name else f"import {value.__name__} as {name}"
    if name == "EMPTY" and type(value) is int and value == EMPTY:
        return "from match3 import EMPTY"
    loaded = getattr(value, "loaded_from", None)
    real, module = (
        loaded.name if loaded else getattr(value, "__name__", ""),
        getattr(value, "__module__", None),
    )
    if loaded:
        homes = ["match3"]
    elif module and module not in ("__main__", scope.get("__name__")):
        # The package comes first: its inner modules may be renamed while the saved file lives on.
        homes = [
            home
            for home in (module.split(".")[0], module)
            if getattr(sys.modules.get(home), real, None) is value
        ]
    else:
        homes = []
    return f"from {homes[0]} import {real}" + f" as {name}" * (real != name) if homes else None


def _takes_the_same(value: Any, part: Part) -> bool:
    """A learner's own function that merely shares a part's name, with other parameters, is their helper."""
    try:
        return len(inspect.signature(value).parameters) == len(inspect.signature(part).parameters)
    except (TypeError, ValueError):
        return False


def _is_literal(value: Any) -> bool:
    try:
        copy = ast.literal_eval(repr(value))
    except (ValueError, SyntaxError, TypeError):
        return False
    return type(copy) is type(value) and copy == value


def _functions_in(value: Any) -> list[FunctionType]:
    members = vars(value).values() if isinstance(value, type) else [inspect.unwrap(value)]
    return [member for member in members if isinstance(member, FunctionType)]


def _nodes(text: str, *, everywhere: bool) -> Iterator[Any]:
    with suppress(SyntaxError):
        tree = ast.parse(text)
        yield from ast.walk(tree) if everywhere else tree.body


def _span(node: Any) -> range:
    return range(
        min(part.lineno for part in [node, *getattr(node, "decorator_list", ())]), node.end_lineno + 1
    )


def _text_of(node: Any, text: str) -> str:
    lines = text.split("\n")
    piece = dedent("\n".join(lines[number - 1] for number in _span(node)))
    return ast.unparse(node) if piece[0].isspace() else piece
