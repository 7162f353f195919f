"""What the cells that a learner has run say about a name: whether Python holds its latest version."""

import ast
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any

from match3.game.parts import LIBRARY
from match3.runner.definitions import CannotCapture, nodes
from match3.text import ascii_words

CELL_IDS = "_match3_cell_ids"  # in a notebook's names: the cell of each entry in its history, where known

_MAGIC = re.compile(r"get_ipython\(\)\.run_cell_magic(\(.*\))", re.S)
_CLOSE_SPELLING = 0.8


def check_is_latest(name: str, text: str, scope: Mapping[str, Any], is_answer: bool) -> None:
    """Refuse the `name` that the cell `text` defined, if a later run was meant to replace it and did not."""
    runs = [_without_magic(entry) for entry in scope.get("_ih", ())]
    cell_ids = scope.get(CELL_IDS, {})
    origins = [index for index, (_, code) in enumerate(runs) if text and code.strip() == text.strip()]
    cell = cell_ids.get(origins[-1]) if origins else None
    for index in reversed(range(origins[-1] + 1 if origins else 0, len(runs))):
        magic, code = runs[index]
        if magic and (origins or not text) and _tries_to_define(name, code):
            raise CannotCapture(name, "magic", f"%%{magic}")
        if not origins:
            continue
        if is_answer and (other := _misspelling(name, code, text)):
            raise CannotCapture(name, "misspelt", other)
        if _tries_to_define(name, code) or (cell and cell_ids.get(index) == cell):
            raise CannotCapture(name, "older")


def statements_behind(name: str, cells: Sequence[str]) -> list[tuple[ast.stmt, str]]:
    """The latest statement that made `name` afresh, and those that changed it since; each with its cell."""
    found: list[tuple[ast.stmt, str]] = []
    for text in reversed(cells):
        for statement in reversed(list(nodes(text, everywhere=False))):
            if _makes(statement, name):
                return [(statement, text), *reversed(found)]
            if _changes(statement, name):
                found.append((statement, text))
    return []


def _without_magic(entry: str) -> tuple[str, str]:
    """A cell's `%%magic`, if it has one, and its code."""
    if call := _MAGIC.fullmatch(entry.strip()):
        with suppress(ValueError, SyntaxError):
            magic, _, code = ast.literal_eval(call[1])
            return magic, code
    return "", entry


def _defined_in(code: str) -> list[str]:
    statements = nodes(code, everywhere=False) if "def" in code or "class" in code else ()
    return [node.name for node in statements if isinstance(node, ast.FunctionDef | ast.ClassDef)]


def _tries_to_define(name: str, code: str) -> bool:
    if name not in code:
        return False
    if list(nodes(code, everywhere=False)):
        return name in _defined_in(code)
    # Python could not read the cell, perhaps because `def` itself is misspelt or missing.
    return bool(re.search(rf"^\s*((d\w*|class) *{name}\b|{name} *\(.*\) *:\s*$)", code, re.M | re.I))


def _misspelling(name: str, code: str, text: str) -> str | None:
    for other in _defined_in(code):
        variant = re.search(rf"^{name}[\d_]|._{name}$", other)  # points2, points_slowly, my_points
        on_purpose = variant or other in LIBRARY or re.search(rf"\b{other}\b", text)
        plain = "_".join(ascii_words(other)).lower()
        if not on_purpose and SequenceMatcher(None, plain, name.lower()).ratio() >= _CLOSE_SPELLING:
            return other
    return None


def _makes(statement: ast.stmt, name: str) -> bool:
    if isinstance(statement, ast.ClassDef):
        return statement.name == name
    if isinstance(statement, ast.ImportFrom):
        return any((alias.asname or alias.name) == name for alias in statement.names)
    if not isinstance(statement, ast.Assign | ast.AnnAssign):
        return False
    uses = [node for node in ast.walk(statement) if isinstance(node, ast.Name) and node.id == name]
    return bool(uses) and all(isinstance(use.ctx, ast.Store) for use in uses)


def _changes(statement: ast.stmt, name: str) -> bool:
    """Whether it stores into `name`, or calls one of its methods for the effect."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return False
    for node in ast.walk(statement):
        target: ast.AST | None = None
        if isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
            target = node
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            target = getattr(node.value.func, "value", None)
        while isinstance(target, ast.Subscript | ast.Attribute):
            target = target.value
        if isinstance(target, ast.Name) and target.id == name:
            return True
    return False
