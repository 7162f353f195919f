"""Turns a function in a notebook into a module of its own, with the helpers, constants and imports it uses."""

import ast
import inspect
import linecache
import sys
from collections.abc import Collection, Mapping
from dataclasses import replace
from types import FunctionType, ModuleType
from typing import Any

from match3.game.parts import LIBRARY, Part
from match3.runner import cell_history, definitions, values
from match3.runner.definitions import CannotCapture, functions_in, global_names, undecorated
from match3.runner.guard import Guard
from match3.runner.source import Source, model_source

_IPYTHONS = ("open", "exit", "quit", "get_ipython", "display", "input")  # it puts its own in every notebook


def capture(
    function: Part, name: str, known: Collection[str], beside: Collection[str] = (), to_save: bool = True
) -> Source:
    """`function` as the part `name`.

    The parts in `known` are imported, unless the learner has written a helper of that name. Those in `beside`
    belong to the same exercise, and are imported even then. What is not `to_save` shares the notebook's variables.
    """
    if loaded := getattr(function, "loaded_from", None):
        return replace(_renamed(loaded, name), replaced=_saved_parts_behind(function))
    if _is_the_librarys(function):
        return _renamed(model_source(function), name)
    if not isinstance(function, type) and not functions_in(function):
        raise CannotCapture(name)
    function = undecorated(function)
    module = _Module(set(known) - {name}, set(beside) - {name}, to_save)
    own_name = function.__name__ if function.__name__.isidentifier() else name
    try:
        module.define(own_name, function, vars(sys.modules["__main__"]), is_answer=True)
    except SyntaxError:  # `nonlocal` means nothing once a function is lifted out of the one round it
        raise CannotCapture(own_name) from None
    if own_name != name:
        module.add(f"{name} = {own_name}")
    source = module.source(name)
    if to_save:
        _check_stands_alone(source, module.rebuilt)
    return source


class _Module:
    def __init__(self, parts: set[str], beside: set[str], to_save: bool) -> None:
        self.parts, self.beside, self.to_save = parts, beside, to_save
        self.imports: set[str] = set()
        self.pieces: list[tuple[str, int]] = []  # code, and its first line's number in its cell
        self.seen: set[str] = set()
        self.shared: dict[str, Any] = {}
        self.replaced: dict[str, Source | None] = {}
        self.rebuilt: dict[str, Any] = {}  # what copied statements must give

    def source(self, name: str) -> Source:
        pieces = [("\n".join(sorted(self.imports)), 1), *self.pieces] if self.imports else self.pieces
        lines = [line for text, first in pieces for line in enumerate([*text.split("\n"), "", ""], first)]
        del lines[-2:]  # the blank lines that part the pieces
        text, numbers = "".join(f"{line}\n" for _, line in lines), tuple(number for number, _ in lines)
        return Source(name, text, "draft", numbers, values=self.shared, replaced=self.replaced)

    def add(self, text: str, first: int = 1, scope: Mapping[str, Any] | None = None) -> None:
        """Append code, after all that it needs from `scope`."""
        if scope is not None:
            for name in global_names(text):
                if isinstance(module := scope.get(name), ModuleType) and self.to_save:
                    self.imports |= values.inner_imports(name, module, text)
                if name not in self.seen:
                    self.seen.add(name)
                    self.need(name, scope)
        self.pieces.append((text, first))

    def need(self, name: str, scope: Mapping[str, Any]) -> None:
        value = scope.get(name)
        own = undecorated(value)
        is_defined = functions_in(own) and getattr(own, "__name__", "") in (name, "<lambda>")
        if name in self.parts and self._stands_for_part(name, scope):
            self.imports.add(f"from match3 import {name}")
        elif name not in scope or name == "__name__" or _is_ipythons(name, value):
            return
        elif not self.to_save and not callable(value):
            self.shared[name] = value
        elif statement := values.import_of(name, value):
            self.imports.add(statement)
        elif code := self._as_code(name, value):
            self.add(f"{name} = {code}")
        elif is_defined:
            self.define(name, own, scope)
        elif not self.to_save:
            self.shared[name] = value
        elif type(value).__module__.startswith("match3."):
            raise CannotCapture(name)
        else:
            self.copy_statements(name, scope)

    def define(self, name: str, value: Any, user: Mapping[str, Any], is_answer: bool = False) -> None:
        """Copy a function or class from where it was written. `user` is the scope that refers to it."""
        self.seen.add(name)
        for function in functions_in(value):
            text, home = definitions.text_around(function), function.__globals__
            if undecorated(home.get(name)) is value:
                cell_history.check_is_latest(name, text, home, is_answer)
            in_a_file = function.__code__.co_filename == home.get("__file__")
            if in_a_file and not definitions.is_in(function, text):
                raise CannotCapture(name, "edited_file", home["__name__"])
            if node := definitions.node_of(value.__name__, function.__code__, text):
                scope = home | definitions.enclosed(function)
                changed = not isinstance(node, ast.ClassDef) and self._fix_defaults(node, function, scope)
                if isinstance(node, ast.Lambda):
                    return self.add(f"{name} = {ast.unparse(node)}", node.lineno, scope)
                code = definitions.text_of(node, text)
                if changed:
                    code = _with_first_line_of(node, code)
                return self.add(code, definitions.span(node)[0], scope)
        return self.copy_statements(name, user)

    def copy_statements(self, name: str, scope: Mapping[str, Any]) -> None:
        """Copy the statements, among the cells that were run, that gave `name` its value."""
        cells = scope.get("_ih") or ["".join(linecache.getlines(scope.get("__file__", "")))]
        statements = cell_history.statements_behind(name, cells)
        if not statements:
            raise CannotCapture(name)
        for node, text in statements:
            self.add(definitions.text_of(node, text), definitions.span(node)[0], scope)
        if name in scope:
            self.rebuilt[name] = scope[name]

    def _stands_for_part(self, name: str, scope: Mapping[str, Any]) -> bool:
        """Whether the game's part of this name is meant. If that is not what the notebook has, it is noted."""
        value = scope.get(name)
        loaded = getattr(value, "loaded_from", None)
        if value is LIBRARY[name] or (loaded and loaded == model_source(LIBRARY[name])):
            return True
        is_part = name not in scope or (loaded and loaded.name == name)
        if is_part or (name in self.beside and _takes_the_same(value, LIBRARY[name])):
            self.replaced[name] = loaded
            return True
        return False

    def _as_code(self, name: str, value: Any) -> str | None:
        code = values.as_code(name, value)
        if code and code.startswith("numpy."):
            self.imports.add("import numpy")
        return code

    def _fix_defaults(
        self, node: ast.FunctionDef | ast.Lambda, function: FunctionType, scope: Mapping[str, Any]
    ) -> bool:
        """A default keeps the value that its names had at the `def`, so it is written out. Whether any was."""
        arguments, changed = node.args, False
        by_keyword = function.__kwdefaults__ or {}
        lists: list[tuple[list[Any], Any]] = [
            (arguments.defaults, function.__defaults__ or ()),
            (arguments.kw_defaults, [by_keyword.get(argument.arg) for argument in arguments.kwonlyargs]),
        ]
        for written, held in lists:
            for index, (default, value) in enumerate(zip(written, held, strict=False)):
                names = global_names(ast.unparse(default)) if default else []
                unchanged = isinstance(default, ast.Name) and scope.get(default.id, scope) is value
                if unchanged or all(name in vars(sys.modules["builtins"]) for name in names):
                    continue
                if code := self._as_code(names[0], value):
                    written[index], changed = ast.parse(code, mode="eval").body, True
                elif isinstance(default, ast.Name):
                    raise CannotCapture(default.id, "not_rebuilt")
        return changed


def _with_first_line_of(node: ast.FunctionDef | ast.ClassDef, code: str) -> str:
    """`code` with the node's parameters in place of its own, and every line where it was."""
    old = next(definitions.nodes(code, everywhere=False))
    assert isinstance(node, ast.FunctionDef)
    lines, first = code.split("\n"), old.body[0]
    if lines[first.lineno - 1].encode()[: first.col_offset].strip():  # the body is on the `def` line
        return ast.unparse(node)
    blank = [""] * (first.lineno - old.lineno - 1)
    lines[old.lineno - 1 : first.lineno - 1] = [f"def {node.name}({ast.unparse(node.args)}):", *blank]
    return "\n".join(lines)


def _check_stands_alone(source: Source, rebuilt: Mapping[str, Any]) -> None:
    """Refuse a module that would not load later, fit in a hand-in, or hold what the notebook holds."""
    if len(source.text) > values.MOST_CHARACTERS:
        raise CannotCapture(source.own_name, "too_big")
    for node in definitions.nodes(source.text, everywhere=True):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for module in [getattr(node, "module", None) or alias.name for alias in node.names]:
                if values.is_own_module(module):
                    raise CannotCapture(source.own_name, "own_module", module)
    if rebuilt:
        guard = Guard()
        namespace = guard.run(lambda: guard.load(source)).result or {}
        for name, value in rebuilt.items():
            if name not in namespace or not values.looks_the_same(namespace[name], value):
                raise CannotCapture(name, "not_rebuilt")


def _saved_parts_behind(part: Any) -> dict[str, Source | None]:
    """The learner's other saved parts that a loaded part calls."""
    scope = getattr(inspect.unwrap(part), "__globals__", {})
    called = (getattr(value, "loaded_from", None) for value in scope.values() if value is not part)
    return {
        source.name: source
        for source in called
        if source and source.owner == "saved" and f"{source.name}(" in part.loaded_from.text
    }


def _is_ipythons(name: str, value: Any) -> bool:
    return name in _IPYTHONS and callable(value) and getattr(value, "__module__", "") != "__main__"


def _is_the_librarys(function: Any) -> bool:
    return any(function is part for part in LIBRARY.values())


def _renamed(source: Source, name: str) -> Source:
    if source.name == name:
        return source
    return replace(source, name=name, text=f"{source.text}{name} = {source.name}\n")


def _takes_the_same(value: Any, part: Part) -> bool:
    """A learner's function that merely shares a part's name, with other parameters, is their helper."""
    try:
        return len(inspect.signature(value).parameters) == len(inspect.signature(part).parameters)
    except (TypeError, ValueError):
        return False
