"""Repairs for statements that run at the wrong time: misplaced, missing, or under the wrong keyword."""

import ast
from collections.abc import Iterator
from itertools import product
from typing import Literal

from match3.tutor.repairs.code import (
    AnswerCode,
    Edit,
    Loop,
    Repair,
    called,
    changed,
    each_and_all,
    instead,
    parameters,
)

_SIMPLE = ast.Assign | ast.AugAssign | ast.Expr | ast.Return | ast.Raise


def early_exits(code: AnswerCode) -> Iterator[Repair]:
    for node in code.statements:
        loops = code.loops_round(node)
        if isinstance(node, ast.Return | ast.Raise):
            word = "return" if isinstance(node, ast.Return) else "raise"
            for loop in loops:
                yield _moved("leaves_the_loop", node, loop, "after", word=word)
            parent = code.parents[node]
            if isinstance(parent, ast.If) and not loops and isinstance(node, ast.Return):
                yield from _goes_on(code, node)
        if loops and isinstance(node, ast.Return | ast.Break):
            word = "return" if isinstance(node, ast.Return) else "break"
            yield instead("stops_for_skip", node, "continue", word=word)
        if isinstance(node, ast.Continue | ast.Pass) and loops:
            if isinstance(node, ast.Pass):
                yield instead("pass_for_skip", node, "continue")
            yield instead("skips_for_stop", node, "break", word=code.text(node))


def keywords(code: AnswerCode) -> Iterator[Repair]:
    chains = []
    for node in code.statements:
        block = code.block_of(node)
        if isinstance(node, ast.If) and not node.orelse:
            yield instead("if_for_while", node, ast.While(node.test, node.body, []))
        match node:
            case ast.If(test, body, [ast.If() as second]):
                edits = (Edit(node, ast.If(test, body, [])), Edit(node, second, "after"))
                yield Repair("elif_for_if", (second,), edits)
        ifs = _ifs_from(block, node)
        if len(ifs) > 1:
            joined = (Edit(node, _chained(ifs)), *(Edit(later, "pass") for later in ifs[1:]))
            chains.append(Repair("if_for_elif", tuple(ifs[1:]), joined))
    yield from chains


def indentation(code: AnswerCode) -> Iterator[Repair]:
    """A statement, with those after it, one level too far in or out. No indent takes a line past an `else`."""
    for node in reversed(code.statements):
        block, parent = code.block_of(node), code.parents[node]
        index = block.index(node)
        rest = block[index:]
        orelse = getattr(parent, "orelse", [])
        is_last_block = not orelse or node in orelse
        if isinstance(parent, Loop | ast.If | ast.With) and is_last_block and not _jumps(rest):
            kind = "inside_the_loop" if isinstance(parent, Loop) else "inside_the_if"
            yield _all_moved(kind, rest, parent, line=parent)
        above = block[index - 1] if index else None
        while isinstance(above, Loop | ast.If) and not above.orelse:
            kind = "after_the_loop" if isinstance(above, Loop) else "after_the_if"
            for count in range(1, len(rest) + 1):
                yield _all_moved(kind, rest[:count], above.body[-1], line=above)
            above = above.body[-1]


def unfinished(code: AnswerCode) -> Iterator[Repair]:
    """A loop that needs another pass, a last turn, or its record kept up to date."""
    last_turns = []
    for node in code.statements:
        loops = code.loops_round(node)
        if isinstance(node, ast.For) and not any(isinstance(loop, ast.While) for loop in loops):
            again = ast.For(ast.Name("_pass"), ast.Name("range(12)"), [node], [], lineno=0)
            yield instead("one_pass", node, again)
        if isinstance(node, ast.If) and loops:
            if not _jumps([node]) and code.parents[node] is not loops[0]:
                last_turns.append(Repair("after_last_turn", (node,), (Edit(loops[0], node, "after"),)))
            if not _jumps(node.body) and not isinstance(node.body[-1], ast.Return | ast.Raise):
                yield Repair("no_break", (node,), (Edit(node.body[-1], "break", "after"),))
            match node.test:
                case ast.Compare(new, [ast.Gt() | ast.Lt()], [ast.Name(record)]) if record in code.locals_at(
                    node
                ):
                    edit = Edit(node.body[-1], f"{record} = {code.text(new)}", "after")
                    yield Repair("record_not_raised", (node,), (edit,), {"name": record})
    yield from each_and_all(last_turns)


def going_round(code: AnswerCode) -> Iterator[Repair]:
    """A recursion that hands a number on unchanged, or a search that comes back to what it has been to."""
    for node in code.expressions:
        function = code.function_of(node)
        if isinstance(node, ast.Call) and function and called(node) == getattr(function, "name", None):
            for given in node.args:
                if isinstance(given, ast.Name) and given.id in parameters(function):
                    for sign in "+-":
                        yield instead("handed_on_unchanged", given, f"{given.id} {sign} 1", name=given.id)
    for line in code.statements:
        match line:
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(seen), "add" | "append"), [item])):
                leave = "continue" if code.loops_round(line) else "return"
                edit = Edit(line, f"if {code.operand(item)} in {seen}: {leave}", "before")
                yield Repair("comes_back", (line,), (edit,), {"name": seen, "part": code.text(item)})


def order(code: AnswerCode) -> Iterator[Repair]:
    """A statement after its neighbour."""
    for node in code.statements:
        block = code.block_of(node)
        if node is not block[-1]:
            below = block[block.index(node) + 1]
            yield Repair("order", (node, below), (Edit(node, "pass"), Edit(below, node, "after")))


def misplaced(code: AnswerCode) -> Iterator[Repair]:
    """A simple statement anywhere else in its function."""
    for node in code.statements:
        if isinstance(node, _SIMPLE):
            loops = code.loops_round(node)
            for anchor, where in code.gaps_beside(node):
                if anchor is not node:
                    more = len(code.loops_round(anchor)) - len(loops)
                    kind = "too_seldom" if more > 0 else "too_often" if more < 0 else "wrong_moment"
                    yield _moved(kind, node, anchor, where)


def missing(code: AnswerCode) -> Iterator[Repair]:
    """One of the learner's own statements once more, or a step for a counter."""
    own = {code.text(node): node for node in code.statements if isinstance(node, _SIMPLE)}
    for text, node in own.items():
        if not isinstance(node, ast.Return | ast.Raise):
            for anchor, where in code.gaps_beside(node):
                yield Repair("needed_again", (node,), (Edit(anchor, text, where),))
        match node:
            case ast.Assign([ast.Name(name)], ast.Constant(int()) | ast.BinOp() | ast.Name()):
                for (anchor, where), sign in product(code.gaps_beside(node), "+-"):
                    if loops := code.loops_round(anchor):
                        edit = Edit(anchor, f"{name} {sign}= 1", where)
                        yield Repair("never_moves", (loops[0],), (edit,), {"name": name})


def spare(code: AnswerCode) -> Iterator[Repair]:
    for kind in (ast.Break, ast.Continue):
        yield from each_and_all(
            [instead("spare_line", n, "pass") for n in code.statements if isinstance(n, kind)]
        )
    for node in code.statements:
        if isinstance(node, _SIMPLE):
            yield instead("spare_line", node, "pass")
    for test in code.expressions:
        if isinstance(test, ast.BoolOp):
            for value in test.values:
                others = [other for other in test.values if other is not value]
                yield instead("spare_condition", test, changed(test, values=others), part=code.text(value))


def without_the_test(code: AnswerCode, repair: Repair) -> list[Repair]:
    """A change to a condition may work only because it makes the condition never true."""
    node = repair.edits[0].node
    holder = next((outer for outer in code.ancestors(node) if isinstance(outer, ast.stmt)), None)
    if isinstance(node, ast.expr) and isinstance(holder, ast.If | ast.While) and len(repair.at) == 1:
        return [instead("spare_line", holder, ast.If(ast.Constant(False), holder.body, holder.orelse))]
    return []


def _goes_on(code: AnswerCode, node: ast.Return) -> Iterator[Repair]:
    """`return a == b` where only a yes is final."""
    if node.value and not isinstance(node.value, ast.Constant):
        test = ast.If(node.value, [ast.Return(ast.Constant(True))], [])
        yield instead("no_is_not_final", node, test)


def _moved(
    kind: str, node: ast.stmt, anchor: ast.stmt, where: Literal["before", "after"], **details: str
) -> Repair:
    return Repair(kind, (node,), (Edit(node, "pass"), Edit(anchor, node, where)), details)


def _all_moved(kind: str, nodes: list[ast.stmt], anchor: ast.stmt, line: ast.stmt) -> Repair:
    together = ast.If(ast.Constant(True), nodes, [])
    edits = (*(Edit(node, "pass") for node in nodes), Edit(anchor, together, "after"))
    return Repair(kind, (line, nodes[0]), edits, {"word": type(line).__name__.lower()})


def _jumps(statements: list[ast.stmt]) -> bool:
    """Whether they hold a `break` or `continue` for a loop outside them."""
    for node in statements:
        if isinstance(node, ast.Break | ast.Continue):
            return True
        inner = [child for child in ast.iter_child_nodes(node) if isinstance(child, ast.stmt)]
        handled = [line for handler in getattr(node, "handlers", ()) for line in handler.body]
        if _jumps(node.orelse if isinstance(node, Loop) else inner + handled):
            return True
    return False


def _ifs_from(block: list[ast.stmt], first: ast.stmt) -> list[ast.If]:
    ifs = []
    for node in block[block.index(first) :]:
        if not isinstance(node, ast.If):
            break
        ifs.append(node)
    return ifs


def _chained(ifs: list[ast.stmt] | list[ast.If]) -> ast.If:
    """Each `if` as an `elif` of the one before."""
    first, *later = ifs
    assert isinstance(first, ast.If)
    if len(first.orelse) == 1 and isinstance(first.orelse[0], ast.If):
        later.insert(0, first.orelse[0])
    elif first.orelse:
        return first
    return ast.If(first.test, first.body, [_chained(later)] if later else [])
