"""Repairs that borrow a piece of the model answer, where the learner's code has the names that it needs."""

import ast
import builtins
from collections.abc import Iterator

from match3.game.parts import LIBRARY
from match3.tutor.repairs.code import AnswerCode, Edit, Repair, called, instead


def conditions(code: AnswerCode) -> Iterator[Repair]:
    pieces = list(ast.walk(code.model))
    parts: list[ast.AST] = [piece for piece in pieces if isinstance(piece, ast.Compare | ast.UnaryOp)]
    parts += [piece for piece in pieces if called(piece) == "on_board"]
    for node in code.expressions:
        parent = code.parents[node]
        decides = node is getattr(parent, "test", None) or isinstance(node, ast.Compare | ast.BoolOp)
        if not decides or isinstance(parent, ast.BoolOp):
            continue
        for part in parts:
            if (borrowed := _borrowed(code, part, node)) and _variables(code, part, node):
                for mended in (
                    f"({borrowed}) and {code.operand(node)}",
                    f"({borrowed}) or {code.operand(node)}",
                ):
                    yield instead("missing_condition", node, mended)


def statements(code: AnswerCode) -> Iterator[Repair]:
    if not code.answer:
        return
    first = code.answer.body[0]
    early_answers = _branch_starts(code, code.answer.body)
    for line in ast.walk(code.model):
        if isinstance(line, ast.If) and len(line.body) == 1 and isinstance(line.body[0], ast.Return):
            if ast.unparse(line.body[0]) in early_answers:  # the case may be there, under a wrong test
                continue
            guard = ast.If(line.test, line.body, [])
            if (borrowed := _borrowed(code, guard, first)) and (names := _variables(code, line.test, first)):
                for anchor in code.answer.body:
                    edit = Edit(anchor, borrowed.replace("\n", " "), "before")
                    yield Repair("missing_case", (), (edit,), {"name": names[-1]})
        elif isinstance(line, ast.Expr | ast.Assign | ast.AugAssign) and (
            borrowed := _borrowed(code, line, first)
        ):
            subject = line.value if isinstance(line, ast.Expr) else getattr(line, "targets", [None])[0]
            if isinstance(line, ast.AugAssign):
                subject = line.target
            for anchor, where in code.gaps_beside(first):
                edit = Edit(anchor, borrowed, where)
                if called(subject) in LIBRARY:
                    yield Repair("missing_call", (), (edit,), {"name": called(subject)})
                elif subject and where == "after" and not hasattr(anchor, "body"):
                    name = ast.unparse(getattr(getattr(subject, "func", None), "value", subject))
                    yield Repair("missing_step", (anchor,), (edit,), {"name": name})


def _branch_starts(code: AnswerCode, block: list[ast.stmt]) -> set[str]:
    """The first statement of each way that an `if` of the block can go."""
    ways = [
        way
        for index, node in enumerate(block)
        if isinstance(node, ast.If)
        for way in (node.body, node.orelse or block[index + 1 :])
    ]
    return {code.text(way[0]) for way in ways if way}


def _variables(code: AnswerCode, piece: ast.AST, place: ast.AST) -> list[str]:
    known = code.variables_at(place)
    return [node.id for node in ast.walk(piece) if isinstance(node, ast.Name) and node.id in known]


def _borrowed(code: AnswerCode, piece: ast.AST, place: ast.AST) -> str | None:
    """The text of a piece of the model, if it can run at that place in the learner's code."""
    text, known = ast.unparse(piece), code.variables_at(place)
    for name in {node.id for node in ast.walk(piece) if isinstance(node, ast.Name)} - {
        *known,
        *vars(builtins),
    }:
        if name not in (*LIBRARY, "EMPTY", "reach") or name == getattr(code.answer, "name", ""):
            return None
        text = text.replace(name, f"__import__('match3').{name}")
    return None if "open(" in text else text
