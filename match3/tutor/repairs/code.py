"""A learner's answer as a tree, and the repairs that can be tried on it."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from match3.runner.source import Source
from match3.tutor.shrink import board_in
from match3.tutor.task import Seed

SWITCHES = "__repairs__"

Function = ast.FunctionDef | ast.Lambda
Loop = ast.For | ast.While
_PARTS = ast.expr | ast.stmt | ast.comprehension | ast.keyword | ast.withitem | ast.ExceptHandler


@dataclass(frozen=True)
class Edit:
    """`code` is one line of Python, or a statement from the tree."""

    node: ast.expr | ast.stmt
    code: str | ast.stmt
    where: Literal["instead", "before", "after"] = "instead"


@dataclass(frozen=True)
class Repair:
    """`kind` is a text of slips.yaml, and `details` fill it in. The nodes in `at` are shown to the learner."""

    kind: str
    at: tuple[ast.expr | ast.stmt, ...]
    edits: tuple[Edit, ...]
    details: Mapping[str, str] = field(default_factory=dict)

    def __add__(self, other: "Repair") -> "Repair":
        return Repair(self.kind, self.at + other.at, self.edits + other.edits, self.details)


def instead(kind: str, node: ast.expr | ast.stmt, code: str | ast.stmt, **details: str) -> Repair:
    return Repair(kind, (node,), (Edit(node, code),), details)


def each_and_all(repairs: Sequence[Repair]) -> Iterator[Repair]:
    """A slip may be made once, or wherever it can be."""
    yield from repairs
    if len(repairs) > 1:
        yield sum(repairs[1:], repairs[0])


class AnswerCode:
    """`given` holds the arguments of a case, in order, and `model` is the model answer."""

    def __init__(self, source: Source, model: Source, given: Sequence[Any]) -> None:
        self.tree, self.model = ast.parse(source.text), ast.parse(model.text)
        self.parents: dict[ast.AST, ast.AST] = {}
        self.nodes: list[ast.AST] = []  # in reading order
        self._texts: dict[ast.AST, str] = {}
        self._visit(self.tree)
        self.expressions = [node for node in self.nodes if isinstance(node, ast.expr) and is_value(node)]
        self.is_program = source.is_program
        statements = (node for node in self.nodes if isinstance(node, ast.stmt))
        self.statements = [node for node in statements if self.is_program or self.function_of(node)]
        answers = [node for node in self.tree.body if getattr(node, "name", "") == source.own_name]
        self.answer = answers[-1] if answers and isinstance(answers[-1], ast.FunctionDef) else None
        self.given = dict(zip(parameters(self.answer), given, strict=False)) if self.answer else {}
        self.draws = any(isinstance(value, Seed) for value in given)

    def text(self, node: ast.AST) -> str:
        if node not in self._texts:
            self._texts[node] = ast.unparse(node)
        return self._texts[node]

    def operand(self, node: ast.expr) -> str:
        """Its text, safe to put beside any operator."""
        whole = isinstance(node, ast.Name | ast.Subscript | ast.Attribute | ast.Call | ast.Tuple | ast.List)
        return self.text(node) if whole else f"({self.text(node)})"

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            node = self.parents[node]
            yield node

    def function_of(self, node: ast.AST) -> Function | None:
        return next((outer for outer in self.ancestors(node) if isinstance(outer, Function)), None)

    def loops_round(self, node: ast.AST) -> list[Loop]:
        """Within its own function, the innermost first."""
        loops = []
        for outer in self.ancestors(node):
            if isinstance(outer, Function):
                break
            if isinstance(outer, Loop) and node not in outer.orelse:
                loops.append(outer)
            node = outer
        return loops

    def block_of(self, statement: ast.stmt) -> list[ast.stmt]:
        blocks = (block for _, block in ast.iter_fields(self.parents[statement]) if isinstance(block, list))
        return next(block for block in blocks if statement in block)

    def gaps_beside(self, statement: ast.stmt) -> Iterator[tuple[ast.stmt, Literal["before", "after"]]]:
        """Every place in a statement's function where another could go."""
        function = self.function_of(statement)
        for anchor in self.statements:
            if self.function_of(anchor) is function:
                if anchor is self.block_of(anchor)[0]:
                    yield anchor, "before"
                if not isinstance(anchor, ast.Return | ast.Raise | ast.Break | ast.Continue):
                    yield anchor, "after"

    def variables_at(self, node: ast.AST) -> list[str]:
        """The parameters and variables of the functions round a node."""
        functions: list[ast.AST | None] = [
            outer for outer in self.ancestors(node) if isinstance(outer, Function)
        ]
        if self.is_program:
            functions.append(None)
        return list(dict.fromkeys(name for function in functions for name in self._variables[function]))

    def locals_at(self, node: ast.AST) -> list[str]:
        """Those of the innermost function. Assigning to another would hide it from all the other repairs."""
        return list(dict.fromkeys(self._variables[self.function_of(node)]))

    def values_of(self, name: str, node: ast.expr | ast.stmt) -> list[ast.expr]:
        """What the assignments above a node give to a name, the nearest first."""
        values = reversed(self._assigned.get(name, []))
        return [value for value in values if (value.end_lineno or 0) < node.lineno]

    def value_of(self, name: str, node: ast.expr | ast.stmt) -> ast.expr | None:
        return next(iter(self.values_of(name, node)), None)

    def depth(self, node: ast.AST) -> int:
        """How many loops and comprehensions it is in."""
        return sum(isinstance(outer, Loop) or hasattr(outer, "generators") for outer in self.ancestors(node))

    def board_at(self, node: ast.AST) -> str | None:
        """What the board is called there. In a helper it is taken to be the first parameter."""
        names = self.variables_at(node)
        for name, value in self.given.items():
            if isinstance(value, list) and board_in({name: value}):
                return name if name in names else next(iter(names), None)
        return None

    def is_condition(self, node: ast.expr) -> bool:
        parent = self.parents[node]
        if isinstance(parent, ast.BoolOp) or (
            isinstance(parent, ast.UnaryOp) and isinstance(parent.op, ast.Not)
        ):
            return True
        return node is getattr(parent, "test", None) or node in getattr(parent, "ifs", ())

    def with_switches(self, edits: Sequence[Edit]) -> str:
        """One text that holds every edit, each in force while its index is in SWITCHES: one compile serves all."""
        numbered: dict[ast.AST, list[tuple[int, Edit]]] = defaultdict(list)
        for index, edit in enumerate(edits):
            numbered[edit.node].append((index, edit))

        def switched(node: Any) -> Any:
            if isinstance(node, list):
                return [piece for item in map(switched, node) for piece in _as_list(item)]
            if not isinstance(node, ast.AST):
                return node
            fields = {name: switched(value) for name, value in ast.iter_fields(node)}
            copy: Any = ast.copy_location(type(node)(**fields), node)
            if isinstance(node, ast.stmt):
                return _switched_statement(copy, numbered.get(node, []))
            if choices := numbered.get(node):
                chain = "".join(f"({edit.code}) if {index} in {SWITCHES} else " for index, edit in choices)
                return _verbatim(f"({chain}({ast.unparse(copy)}))")
            return copy

        return ast.unparse(switched(self.tree)) + "\n"

    def _visit(self, node: ast.AST) -> None:
        for child in ast.iter_child_nodes(node):
            if isinstance(child, _PARTS):
                self.parents[child] = node
                self.nodes.append(child)
                if not isinstance(child, ast.JoinedStr):
                    self._visit(child)

    @cached_property
    def _assigned(self) -> dict[str, list[ast.expr]]:
        found = defaultdict(list)
        for node in self.nodes:
            match node:
                case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                    for target, value in zip(targets, values, strict=False):
                        found[self.text(target)].append(value)
                case ast.Assign([target], value):
                    found[self.text(target)].append(value)
        return found

    @cached_property
    def _variables(self) -> dict[ast.AST | None, list[str]]:
        found: dict[ast.AST | None, list[str]] = defaultdict(list)
        for node in self.nodes:
            if isinstance(node, Function):
                found[node] += parameters(node)
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                found[self.function_of(node)].append(node.id)
        return found


def parameters(function: Function) -> list[str]:
    return [argument.arg for argument in function.args.args]


def is_value(node: ast.expr) -> bool:
    """Whether any other expression could stand in its place."""
    if isinstance(node, ast.Tuple) and any(isinstance(item, ast.Slice) for item in node.elts):
        return False
    is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
    return is_read and not isinstance(node, ast.Slice | ast.Starred)


def called(node: ast.AST | None) -> str:
    """The name of the function or method that a node calls, if it is a call."""
    function = node.func if isinstance(node, ast.Call) else None
    return str(getattr(function, "id", "") or getattr(function, "attr", ""))


def changed(node: ast.AST, **fields: Any) -> str:
    """The text of a node with some fields replaced. A string stands for an expression."""

    def as_node(value: Any) -> Any:
        if isinstance(value, list):
            return [as_node(item) for item in value]
        return _verbatim(f"({value})") if isinstance(value, str) else value

    replaced = dict(ast.iter_fields(node)) | {name: as_node(value) for name, value in fields.items()}
    return ast.unparse(ast.copy_location(type(node)(**replaced), node))


def _switched_statement(statement: ast.stmt, edits: Sequence[tuple[int, Edit]]) -> list[ast.stmt]:
    before, after = list[ast.stmt](), list[ast.stmt]()
    for index, edit in edits:
        test = _verbatim(f"{index} in {SWITCHES}")
        code = ast.Expr(_verbatim(edit.code)) if isinstance(edit.code, str) else edit.code
        if edit.where == "instead":
            statement = ast.If(test, [code], [statement])
        else:
            (before if edit.where == "before" else after).append(ast.If(test, [code], []))
    return [*before, statement, *after]


def _verbatim(code: str) -> ast.expr:
    """`ast.unparse` writes a name as it is."""
    return ast.Name(code, ast.Load())


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
