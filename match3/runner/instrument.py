"""Rewrites code so that a budget can stop it. No line moves, and what the code computes stays the same."""

import ast
import operator
from typing import Any

from match3.runner import operations
from match3.runner.budget import Stopped, tick

# The names that rewritten code needs.
HOOKS: dict[str, Any] = {
    "__tick__": tick,
    "__stops__": (Stopped, KeyboardInterrupt),
    "__operator__": operator,
    "__operations__": operations,
}

# An operator's name in `operator`, and its check. The operation itself stays in C, so it adds nothing to a traceback.
_CHECKED = {
    ast.Mult: ("mul", "check_product"),
    ast.Pow: ("pow", "check_power"),
    ast.LShift: ("lshift", "check_shift"),
}

_SMALL_FACTOR = 10


def count_while_loops(tree: ast.Module) -> ast.Module:
    """Enough for the library's code, where only a `while` can go on for ever."""
    for node in ast.walk(tree):
        if isinstance(node, ast.While):
            node.body.insert(0, _tick_statement(node))
    return ast.fix_missing_locations(tree)


class Instrumenter(ast.NodeTransformer):
    """One instance may rewrite many cells, and remembers names such as that of `import sleep as wait`."""

    def __init__(self) -> None:
        self._makers = set(operations.ITERABLE_MAKERS)
        self._replaced = set(operations.REPLACED_FUNCTIONS)

    def visit_Module(self, node: ast.Module) -> ast.AST:
        for inner in ast.walk(node):
            if isinstance(inner, ast.alias) and inner.asname:
                self._note_alias(inner.asname, inner.name)
            elif isinstance(inner, ast.Assign):
                self._note_alias(_last_name(inner.targets[0]), _last_name(inner.value))
        return ast.fix_missing_locations(self.generic_visit(node))

    def visit_While(self, node: ast.While) -> ast.AST:
        self.generic_visit(node)
        node.body.insert(0, _tick_statement(node))
        return node

    def visit_For(self, node: ast.For | ast.AsyncFor) -> ast.AST:
        self.generic_visit(node)
        node.iter = _without_counting(node.iter)
        node.body.insert(0, _tick_statement(node))
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.AST:
        self.generic_visit(node)
        after_docstring = ast.get_docstring(node) is not None
        node.body.insert(after_docstring, _tick_statement(node))
        return node

    visit_AsyncFor = visit_For
    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.generic_visit(node)
        node.body = ast.BoolOp(ast.And(), [_tick(node.lineno), node.body])
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.iter = _without_counting(node.iter)
        node.ifs.insert(0, _tick(node.iter.lineno))
        return node

    def visit_Import(self, node: ast.Import | ast.ImportFrom) -> list[ast.stmt]:
        """An import takes the memory ceiling away, and a tick puts it back."""
        if isinstance(node, ast.ImportFrom) and node.module == "__future__":
            return [node]
        ticking = ast.If(_tick(0), [ast.Pass()], [])  # a cell that ended in a bare call would show its value
        return [node, ast.copy_location(ticking, node)]

    visit_ImportFrom = visit_Import

    def visit_Try(self, node: ast.Try) -> ast.AST:
        """An `except` that takes everything takes neither a stop nor the stop button."""
        self.generic_visit(node)
        for number, handler in enumerate(node.handlers):
            if handler.type is None or _last_name(handler.type) == "BaseException":
                passing_on = ast.ExceptHandler(_hook("__stops__"), None, [ast.Raise()])
                node.handlers.insert(number, ast.copy_location(passing_on, handler))
                break
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if type(node.op) not in _CHECKED:
            return node
        if isinstance(node.op, ast.Mult) and (_is_harmless(node.left) or _is_harmless(node.right)):
            return node
        return ast.copy_location(_checked(node.op, node.left, node.right), node)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if type(node.op) not in _CHECKED or not isinstance(node.target, ast.Name):
            return node
        old = ast.copy_location(ast.Name(node.target.id, ast.Load()), node.target)
        return ast.copy_location(ast.Assign([node.target], _checked(node.op, old, node.value, "i")), node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        name = _last_name(node.func)
        if name in self._replaced:
            node.func = ast.Call(_hook("__operations__", "replaced"), [node.func], [])
        if name in self._makers:
            return ast.copy_location(ast.Call(_hook("__operations__", "counted"), [node], []), node)
        return node

    def _note_alias(self, alias: str, name: str) -> None:
        for names in (self._makers, self._replaced):
            if alias and name in names:
                names.add(alias)


def _hook(name: str, attribute: str = "") -> ast.expr:
    hook = ast.Name(name, ast.Load())
    return ast.Attribute(hook, attribute, ast.Load()) if attribute else hook


def _tick(line: int) -> ast.expr:
    return ast.Call(_hook("__tick__"), [ast.Constant(line)], [])


def _tick_statement(node: ast.stmt) -> ast.stmt:
    """It has only the node's first line, so that a traceback through it marks no more."""
    line, column = node.lineno, node.col_offset
    return ast.Expr(_tick(line), lineno=line, end_lineno=line, col_offset=column, end_col_offset=column)


def _checked(op: ast.operator, left: ast.expr, right: ast.expr, prefix: str = "") -> ast.expr:
    operation, check = _CHECKED[type(op)]
    operands = ast.Call(_hook("__operations__", check), [left, right], [])
    return ast.Call(_hook("__operator__", prefix + operation), [ast.Starred(operands, ast.Load())], [])


def _without_counting(iterable: ast.expr) -> ast.expr:
    """A loop ticks by itself."""
    match iterable:
        case ast.Call(ast.Attribute(ast.Name("__operations__"), "counted"), [inner]):
            return inner
    return iterable


def _is_harmless(factor: ast.expr) -> bool:
    """A small number. What grows by it in a loop is found by the loop's ticks."""
    match factor:
        case ast.Constant(int(value) | float(value)):
            return value <= _SMALL_FACTOR
    return False


def _last_name(node: ast.expr) -> str:
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""
