"""What can be known about an error at run time: the learner's failing expression, its values, and their origins."""

import ast
import linecache
import re
import warnings
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path
from types import FrameType, TracebackType
from typing import Any

from match3.tutor.explain.sentence import Diagnosis, say
from match3.tutor.explain.values import UNKNOWN, kind, shown, value_of

LONGEST_SOURCE = 50_000  # characters
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
SCOPES = (ast.FunctionDef, ast.Lambda, ast.ClassDef, ast.Module)


class Failure:
    """`node` is the expression or statement that failed, or None where the source is not to be had."""

    def __init__(self, error: BaseException, source: str, names: set[str], earlier: Sequence[str]) -> None:
        self.error, self._earlier = error, earlier
        self.said = f"{type(error).__name__}: {str(error)[:500]}"
        self.scope: dict[str, Any] = {}
        self.names = set(names)
        self.tree = ast.Module([], [])
        self.node: ast.AST | None = None
        self.frame: FrameType | None = None
        self.direct = True  # raised by the learner's line itself, not inside a library's Python code
        if entry := _last_of_the_learners(error.__traceback__):
            frame = self.frame = entry.tb_frame
            self.direct = entry.tb_next is None
            self.scope = {**frame.f_builtins, **frame.f_globals, **frame.f_locals}
            self.names = self.names or {*frame.f_globals}
            self.names |= set(frame.f_locals)
            self.tree = _parse(_source_of(frame) or source)
            self.node = _node_at(self.tree, entry)
            self._forget_comprehension_names(frame)

    def _forget_comprehension_names(self, frame: FrameType) -> None:
        """From Python 3.12 their values are gone by now, and an outer name's would be taken for theirs."""
        for outer in self.around():
            if isinstance(outer, COMPREHENSIONS):
                own = {name for part in outer.generators for name in stored_names(part.target)}
                self.names |= own
                if not re.fullmatch(r"<\w+comp>|<genexpr>", frame.f_code.co_name):
                    self.scope = {name: value for name, value in self.scope.items() if name not in own}

    def says(self, pattern: str) -> re.Match[str] | None:
        return re.search(pattern, self.said)

    def value(self, node: ast.AST | None) -> Any:
        return value_of(node, self.scope)

    def facts(self, *nodes: ast.AST | None) -> Diagnosis:
        """What each of these expressions is, as far as that is known."""
        found: Diagnosis = []
        for node in nodes:
            value = self.value(node)
            if node is None or value is UNKNOWN or _is_obvious(node):
                continue
            code, written = ast.unparse(node), shown(value)
            if value is None:
                found += say("is_none", code=code)
            elif written in (code, "…"):
                found += say("is_kind", code=code, kind=kind(type(value).__name__))
            else:
                found += say("is_value", code=code, kind=kind(type(value).__name__), value=written)
        return found

    @cached_property
    def _parents(self) -> dict[ast.AST | None, ast.AST]:
        return {child: node for node in ast.walk(self.tree) for child in ast.iter_child_nodes(node)}

    @property
    def parent(self) -> ast.AST | None:
        return self._parents.get(self.node)

    def around(self, node: ast.AST | None = None) -> Iterator[ast.AST]:
        """A node, by default the failing one, and all that hold it, from the inside out."""
        node = node or self.node
        while node:
            yield node
            node = self._parents.get(node)

    def scope_of(self, node: ast.AST | None = None) -> ast.AST:
        return next(
            (outer for outer in islice(self.around(node), 1, None) if isinstance(outer, SCOPES)), self.tree
        )

    def is_local(self, name: str) -> bool:
        frame = self.frame
        return bool(frame and frame.f_locals is not frame.f_globals and name in frame.f_code.co_varnames)

    @cached_property
    def trees(self) -> list[ast.Module]:
        """This cell, then the latest of those that ran before it."""
        trees, room = [self.tree], LONGEST_SOURCE
        for source in reversed(self._earlier[-200:]):
            if (room := room - len(source)) < 0:
                break
            trees.append(_parse(source))
        return trees

    def definitions(self) -> Iterator[ast.FunctionDef]:
        return (node for tree in self.trees for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))

    def origin(self, node: ast.AST | None) -> ast.AST | None:
        """For a name, the expression that was last assigned to it or the loop that sets it; else the node."""
        if not isinstance(node, ast.Name):
            return node
        local = self.is_local(node.id)
        for scope in [self.scope_of(node)] if local else self.trees:
            setters = [line for line in statements(scope) if node.id in _names_set_by(line)]
            if scope is self.scope_of(node):
                setters = [line for line in setters if line.lineno < node.lineno]
            if setters:
                last = setters[-1]
                if isinstance(last, ast.Assign) and isinstance(last.targets[0], ast.Name):
                    return last.value
                return last
        return None


def statements(scope: ast.AST) -> Iterator[ast.stmt]:
    """The statements of a function or a cell in their order, without those of the functions inside it."""
    for child in ast.iter_child_nodes(scope):
        if isinstance(child, ast.stmt):
            yield child
        if not isinstance(child, (*SCOPES, ast.expr)):
            yield from statements(child)


def stored_names(node: ast.AST) -> set[str]:
    return {
        part.id for part in ast.walk(node) if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)
    }


def names_set_in(scope: ast.AST) -> set[str]:
    return {name for line in statements(scope) for name in _names_set_by(line)}


def called_name(node: ast.AST | None) -> str:
    """`f` for the calls `f(x)` and `x.f()`."""
    match node:
        case ast.Call(ast.Name(name)) | ast.Call(ast.Attribute(_, name)):
            return name
    return ""


def is_in_folder(path: str | None) -> bool:
    """Whether a file lies beside the notebook."""
    return bool(path and path.endswith(".py") and Path(path).resolve().parent == Path.cwd().resolve())


def _is_obvious(node: ast.AST) -> bool:
    """Any literal but a text of digits, which a learner may take for a number."""
    return isinstance(node, ast.Constant) and not (isinstance(node.value, str) and node.value.isdigit())


def _names_set_by(line: ast.stmt) -> set[str]:
    match line:
        case ast.Assign(targets):
            return {name for target in targets for name in stored_names(target)}
        case ast.AugAssign(target) | ast.For(target) | ast.AnnAssign(target):
            return stored_names(target)
        case ast.With(items):
            return {name for item in items for name in stored_names(item)}
        case ast.FunctionDef(name) | ast.ClassDef(name):
            return {name}
    return set()


def _last_of_the_learners(entry: TracebackType | None) -> TracebackType | None:
    last = None
    while entry:
        names = entry.tb_frame.f_globals
        if source := names.get("__source__"):
            last = entry if source.owner != "library" else last
        elif names.get("__name__", "__main__") == "__main__" or is_in_folder(names.get("__file__")):
            last = entry
        entry = entry.tb_next
    return last


def _source_of(frame: FrameType) -> str:
    if source := frame.f_globals.get("__source__"):
        return str(source.text)
    return "".join(linecache.getlines(frame.f_code.co_filename))


def _parse(source: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        try:
            return ast.parse(source if len(source) <= LONGEST_SOURCE else "")
        except (SyntaxError, ValueError):
            return ast.Module([], [])


def _node_at(tree: ast.Module, entry: TracebackType) -> ast.AST | None:
    """The innermost node that lies exactly where the failing instruction does."""
    place = next(islice(entry.tb_frame.f_code.co_positions(), entry.tb_lasti // 2, None))
    found = None
    for node in (node for node in ast.walk(tree) if isinstance(node, ast.expr | ast.stmt)):
        if (node.lineno, node.end_lineno, node.col_offset, node.end_col_offset) == place:
            found = node
    return found
