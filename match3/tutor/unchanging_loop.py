"""Finds a `while` that was stopped, and in which nothing can change what its condition asks about."""

import ast

from match3.runner.source import Source
from match3.tutor.repairs.code import called
from match3.tutor.repairs.search import Slip
from match3.tutor.tester import Finding

# Calls that change nothing they are given, and always give the same answer to the same question.
_ONLY_ASK = {"len", "abs", "makes_run", "on_board", "are_neighbours", "find_matches", "legal_moves"}
_HARMLESS = {*_ONLY_ASK, "print", "points", "new_board", "random_board", "randrange", "randint", "choice"}


def unchanging_loop(source: Source, finding: Finding) -> Slip | None:
    place, tree = finding.got.outcome.place, ast.parse(source.text)
    own = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    for loop in ast.walk(tree):
        if not (place and isinstance(loop, ast.While) and source.line(loop.lineno)[0] == place.number):
            continue
        asked, inside = list(ast.walk(loop.test)), list(ast.walk(loop))
        names = dict.fromkeys(
            node.id for node in asked if isinstance(node, ast.Name) and node.id not in _ONLY_ASK
        )
        stores = [node for node in inside if isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)]
        changes = any(not isinstance(node, ast.Name) or node.id in names for node in stores)
        # `+=` and `|=` can change a list that has a second name.
        changes |= any(isinstance(node, ast.AugAssign) for node in inside) and bool(_calls(asked))
        known = _calls(asked) <= _ONLY_ASK - own and _calls(inside) <= _HARMLESS - own
        if names and known and not changes and source.line(loop.lineno)[1].strip() == place.text.strip():
            listed = ", ".join(f"`{name}`" for name in names)
            return Slip("never_changes", {"names": listed}, [source.line(loop.lineno)], repaired=False)
    return None


def _calls(nodes: list[ast.AST]) -> set[str]:
    return {called(node) for node in nodes if isinstance(node, ast.Call)}
