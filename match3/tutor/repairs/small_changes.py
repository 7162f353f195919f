"""Repairs that change one sign, number or name."""

import ast
import builtins
import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import combinations, groupby

from match3.tutor.repairs.code import AnswerCode, Edit, Repair, called, changed, each_and_all, instead

_COMPARISONS: dict[type, list[tuple[str, type]]] = {
    ast.Lt: [("boundary", ast.LtE), ("backwards", ast.Gt), ("backwards", ast.GtE)],
    ast.LtE: [("boundary", ast.Lt), ("backwards", ast.GtE), ("backwards", ast.Gt), ("too_wide", ast.Eq)],
    ast.Gt: [("boundary", ast.GtE), ("backwards", ast.Lt), ("backwards", ast.LtE)],
    ast.GtE: [("boundary", ast.Gt), ("backwards", ast.LtE), ("backwards", ast.Lt), ("too_wide", ast.Eq)],
    ast.Eq: [("backwards", ast.NotEq), ("exactly", ast.GtE), ("exactly", ast.LtE)],
    ast.NotEq: [("backwards", ast.Eq)],
    ast.In: [("backwards", ast.NotIn)],
    ast.NotIn: [("backwards", ast.In)],
    ast.Is: [("backwards", ast.IsNot)],
    ast.IsNot: [("backwards", ast.Is)],
}
_SIGNS: dict[type, list[type]] = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.Pow: [ast.Mult],
    ast.Div: [ast.Mod, ast.Mult],
    ast.FloorDiv: [ast.Mod],
    ast.Mod: [ast.FloorDiv],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
    ast.BitXor: [ast.BitOr, ast.Pow],
}
_OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}


def ranges(code: AnswerCode) -> Iterator[Repair]:
    repairs = []
    for node in code.expressions:
        if isinstance(node, ast.Call) and called(node) in ("range", "randrange", "randint") and node.args:
            limits = [code.operand(limit) for limit in node.args]
            start, stop, *step = ["0", *limits] if len(limits) == 1 else limits
            further, nearer = ("- 1", "+ 1") if step and "-" in step[0] else ("+ 1", "- 1")
            for kind, arguments in (
                ("stops_early", [start, f"{stop} {further}", *step]),
                ("stops_late", [start, f"{stop} {nearer}", *step]),
                ("starts_late", [f"{start} {nearer}", stop, *step]),
                ("starts_early", [f"{start} {further}", stop, *step]),
                ("stops_late", [start, f"{stop} {nearer} {nearer}", *step]),
                ("stops_early", [start, f"{stop} {further} {further}", *step]),
                ("no_step", [start, stop, "-1"]),
            ):
                repairs.append(instead(kind, node, changed(node, args=arguments), part=code.text(node)))
    yield from _singly_then_by_kind(repairs)
    yield from _directions(code)


def _directions(code: AnswerCode) -> Iterator[Repair]:
    """Where the model can go forwards, turning a loop round would only hide another slip."""
    order_matters = bool(re.search(r", -1\)|reverse", ast.unparse(code.model)))
    for node in code.nodes:
        if isinstance(node, ast.For | ast.comprehension) and order_matters:
            yield instead("direction", node.iter, f"list({code.text(node.iter)})[::-1]")
        elif isinstance(node, ast.Call) and called(node) in ("sorted", "sort"):
            others = [keyword for keyword in node.keywords if keyword.arg != "reverse"]
            turned = (
                others if others != node.keywords else [*others, ast.keyword("reverse", ast.Constant(True))]
            )
            yield instead("sorted_backwards", node, changed(node, keywords=turned))


def comparisons(code: AnswerCode) -> Iterator[Repair]:
    repairs = []
    for node in code.expressions:
        text = code.text(node)
        match node:
            case ast.Compare(_, signs):
                for index, sign in enumerate(signs):
                    for kind, other in _COMPARISONS[type(sign)]:
                        mended = changed(node, ops=[*signs[:index], other(), *signs[index + 1 :]])
                        repairs.append(instead(kind, node, mended, part=text))
            case ast.BoolOp(ast.And()):
                repairs.append(instead("and_for_or", node, changed(node, op=ast.Or())))
            case ast.BoolOp(ast.Or()):
                repairs.append(instead("or_for_and", node, changed(node, op=ast.And())))
            case ast.Constant(bool(value)):
                repairs.append(instead("true_or_false", node, str(not value), part=text))
            case ast.Name(name) if name in _OPPOSITES:
                repairs.append(instead("opposite", node, _OPPOSITES[name], name=name, other=_OPPOSITES[name]))
        if code.is_condition(node) and not isinstance(node, ast.Compare):
            repairs.append(instead("backwards", node, f"not ({text})", part=text))
    yield from _singly_then_by_kind(sorted(repairs, key=lambda repair: repair.kind != "boundary"))


def arithmetic(code: AnswerCode) -> Iterator[Repair]:
    repairs = []
    words = [node.value for node in ast.walk(code.model) if isinstance(node, ast.Constant)]
    for node in code.nodes:
        parent = code.parents[node]
        match node:
            case ast.BinOp(_, sign) | ast.AugAssign(_, sign):
                for operator in _SIGNS.get(type(sign), ()):
                    repairs.append(instead("sign", node, changed(node, op=operator()), part=code.text(node)))
            case ast.Constant(int(number)) if not isinstance(number, bool):
                whole = parent if isinstance(parent, ast.expr) else node
                others = {number + 1, number - 1, *(word for word in words if type(word) is int)} - {number}
                for other in sorted(others, key=lambda other: abs(other - number)):
                    kind = "off_by_one" if abs(other - number) == 1 else "number"
                    if kind == "off_by_one" or other > 3:
                        repairs.append(
                            instead(kind, node, str(other), part=code.text(whole), number=str(number))
                        )
            case ast.Constant(str(word)) if called(parent) != "open":
                known = [other for other in dict.fromkeys(words) if isinstance(other, str) and other != word]
                for near in get_close_matches(word.lower(), known, len(known) or 1, 0):
                    repairs.append(instead("word", node, repr(near), part=code.text(node)))
            case ast.Name(_, ast.Load()) | ast.Call() if _counts_places(node, parent):
                for step in ("+ 1", "- 1"):
                    repairs.append(
                        instead("one_off", node, f"{code.text(node)} {step}", part=code.text(node))
                    )
    yield from _singly_then_by_kind(sorted(repairs, key=lambda repair: repair.kind == "one_off"))


def names(code: AnswerCode) -> Iterator[Repair]:
    """Never for code that opens files: a number in a path's place would be a file that the kernel has open."""
    if any(called(node) in ("open", "load_best") for node in code.nodes):
        return
    crossed, others = list[Repair](), list[Repair]()
    for node in code.nodes:
        items = node.args if isinstance(node, ast.Call) else node.elts if isinstance(node, ast.Tuple) else []
        if (
            isinstance(node, ast.expr)
            and len(items) < 6
            and not any(isinstance(i, ast.Starred | ast.Slice) for i in items)
        ):
            for a, b in combinations(items, 2):
                details = {"name": code.text(a), "other": code.text(b)}
                if isinstance(getattr(node, "ctx", None), ast.Store):
                    crossed += _unpacked_crosswise(code, node, a, b)
                elif code.text(a) != code.text(b):
                    edits = (Edit(a, code.text(b)), Edit(b, code.text(a)))
                    crossed.append(Repair("crossed", (node,), edits, details))
    yield from _singly_then_by_kind(crossed)
    for node in code.expressions:
        variables = code.variables_at(node)
        if isinstance(node, ast.Name) and node.id in variables:
            others += [
                instead("other_name", node, name, name=node.id, other=name)
                for name in variables
                if name != node.id
            ]
        match node:
            case ast.Call(ast.Name(function), arguments, []) if function not in vars(builtins):
                for value in (*variables, *(f"{name} + 1" for name in variables)):
                    mended = changed(node, args=[*arguments, value])
                    others.append(instead("argument_missing", node, mended, name=function))
    yield from others
    uses = sorted((r for r in others if r.kind == "other_name"), key=lambda r: tuple(r.details.values()))
    for _, (first, *later) in groupby(uses, lambda r: tuple(r.details.values())):
        if later:
            yield sum(later, first)


def _singly_then_by_kind(repairs: list[Repair]) -> Iterator[Repair]:
    """Then each kind wherever it can be, once for a node."""
    yield from repairs
    for kind in dict.fromkeys(repair.kind for repair in repairs):
        firsts = {repair.at: repair for repair in reversed(repairs) if repair.kind == kind}
        yield from list(each_and_all(list(reversed(firsts.values()))))[len(firsts) :]


def _counts_places(node: ast.AST, parent: ast.AST) -> bool:
    """Whether it is an index or a slice's end, or a length."""
    if isinstance(parent, ast.Subscript) and node is parent.slice:
        return True
    return called(node) == "len" and called(parent) != "range"


def _unpacked_crosswise(code: AnswerCode, targets: ast.expr, a: ast.expr, b: ast.expr) -> Iterator[Repair]:
    statement = code.parents[targets]
    exchange = f"{code.operand(a)}, {code.operand(b)} = {code.operand(b)}, {code.operand(a)}"
    details = {"name": code.text(a), "other": code.text(b)}
    if isinstance(statement, ast.Assign):
        yield Repair("crossed", (targets,), (Edit(statement, exchange, "after"),), details)
    elif isinstance(statement, ast.For):
        yield Repair("crossed", (targets,), (Edit(statement.body[0], exchange, "before"),), details)
