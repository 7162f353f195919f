"""Deals the paper tasks of a step's `paper.py`, and works out their answers by running them."""

import ast
import random
from collections.abc import Callable, Mapping, Sequence
from contextlib import chdir
from copy import deepcopy
from dataclasses import dataclass, field
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from match3.course.loader import COURSE
from match3.draw.still import StillBoard, show
from match3.game.board import all_cells

Data = dict[str, Any]  # ready for JSON

DEALS = 50_000
NEIGHBOURS = 3  # a variant's answers differ from those of this many variants before it


@dataclass(frozen=True)
class PaperTask:
    """The keys that a task's dict may have. docs/authoring.md says what each puts on paper."""

    boards: Mapping[str, Any] = field(default_factory=dict)
    given: Mapping[str, Any] = field(default_factory=dict)
    code: str = ""
    ask: Sequence[str] = ()
    answer: str = ""
    ring: str = ""
    draw: Sequence[str] = ()
    fill: Sequence[str] = ()
    trace: Sequence[str] = ()
    bug: tuple[str, str] | None = None
    order: bool = False
    fair: bool = True


def deal(number: int, variants: int, seed: int) -> list[list[Data]]:
    """A step's tasks for each variant. Only a task's "key" holds answers."""
    sheets: list[list[Data]] = [[] for _ in range(variants)]
    with TemporaryDirectory() as scratch, chdir(scratch):  # a snippet may write files
        for name, task in COURSE.names_in(number, "paper").get("TASKS", {}).items():
            rng = random.Random(f"{seed} {number} {name}")
            keys: list[Data] = []
            for sheet in sheets:
                if callable(task):
                    dealt = _fair_deal(task, rng, keys[-NEIGHBOURS:])
                else:
                    dealt = solve(PaperTask(**task), random.Random(name))
                keys.append(dealt["key"])
                sheet.append(dealt | {"name": name, "varies": callable(task)})
    return sheets


def solve(task: PaperTask, rng: random.Random) -> Data:
    """What the task shows, and under "key" its answers."""
    values = {name: getattr(board, "board", board) for name, board in task.boards.items()} | dict(task.given)
    lines = task.code.strip("\n").splitlines()
    names, turns = _run(lines, values, task.trace)

    def afresh(question: str) -> str:
        return _value(question, _run(lines, values)[0])

    key: Data = {
        "ask": [afresh(question) for question in task.ask],
        "answer": task.answer and afresh(task.answer),
        "ring": sorted(map(list, eval(task.ring, names))) if task.ring else [],
        "grids": [*(_grid(line, names) for line in task.draw), *(_grid(line, names) for line in task.fill)],
        "trace": turns[1:],
    }
    evidence: Sequence[Sequence[str]] = []
    if task.bug:
        (place,) = (at for at, line in enumerate(lines) if task.bug[0] in line)
        key["bug"] = {"line": place + 1, "right": lines[place].strip()}
        lines[place] = lines[place].replace(*task.bug)
        evidence = list(zip(task.ask, key.pop("ask"), map(afresh, task.ask), strict=True))
    if task.order:
        places = list(range(len(lines)))
        while len(places) > 1 and any(place == at for at, place in enumerate(places)):
            rng.shuffle(places)
        lines, key["order"] = [lines[place] for place in places], [place + 1 for place in places]
        evidence = list(zip(task.ask, key.pop("ask"), strict=True))
    sizes = [{"rows": len(grid), "cols": len(grid[0])} for grid in key["grids"]]
    return {
        "boards": [panel(board) | {"name": name} for name, board in task.boards.items()],
        "given": {name: _written(value) for name, value in task.given.items()},
        "code": lines,
        "kind": "bug" if task.bug else "order" if task.order else "read",
        "evidence": evidence,
        "ask": [] if evidence else list(task.ask),
        "answer": bool(task.answer),
        "ring": bool(task.ring),
        "grids": [
            size | {"name": line, "gems": line in task.draw}
            for size, line in zip(sizes, [*task.draw, *task.fill], strict=True)
        ],
        "trace": {"columns": list(task.trace), "first": turns[0], "more": len(turns) - 1} if turns else None,
        "key": key,
    }


def panel(board: Any) -> Data:
    """The cells of a row, a board or a picture, in reading order. A mark is "lit" or a special gem's kind."""
    picture = board if isinstance(board, StillBoard) else show(np.atleast_2d(board))
    return {
        "cols": len(picture.board[0]),
        "cells": [
            {
                "gem": picture.board[row][col],
                "mark": picture.marks.get((row, col)),
                "label": str(picture.labels[row, col]) if (row, col) in picture.labels else None,
            }
            for row, col in all_cells(picture.board)
        ],
    }


def _fair_deal(make: Callable[[random.Random], Data], rng: random.Random, taken: list[Data]) -> Data:
    for _ in range(DEALS):
        task = PaperTask(**make(rng))
        if task.fair and (dealt := solve(task, rng))["key"] not in taken:
            return dealt
    raise RuntimeError(f"{make.__module__}.{make.__name__} gives too few fair tasks with different answers")


def _run(lines: list[str], values: Data, trace: Sequence[str] = ()) -> tuple[Data, list[list[str]]]:
    """The names that a snippet leaves, and the traced values at the end of each turn of its innermost loop."""
    turns: list[list[str]] = []
    names: Data = {"random": random, "np": np}
    exec("from match3 import *", names)  # a snippet has a notebook's names at hand
    names |= deepcopy(values) | {"_note": lambda: turns.append([_value(column, names) for column in trace])}
    tree = ast.parse("\n".join(lines))
    if trace:
        loop = [node for node in ast.walk(tree) if isinstance(node, ast.For | ast.While)][-1]
        loop.body = [ast.Try(loop.body, [], [], ast.parse("_note()").body)]  # notes a `continue` too
    exec(compile(ast.fix_missing_locations(tree), "paper.py", "exec"), names)
    return names, turns


def _value(expression: str, names: Data) -> str:
    """What an expression gives, or the name of its error: that too can be the answer."""
    try:
        return _written(eval(expression, names))
    except (LookupError, TypeError, ValueError, OSError) as error:
        return type(error).__name__


def _written(value: Any) -> str:
    if isinstance(value, set) and value:
        return "{" + ", ".join(map(repr, sorted(value))) + "}"
    return repr(value.tolist() if hasattr(value, "tolist") else value).replace("'", '"')


def _grid(line: str, names: Data) -> list[list[Any]]:
    """The rows that a line gives; `board` after a line that works in place."""
    value = eval(line, names)
    rows: list[list[Any]] = np.atleast_2d(names["board"] if value is None else value).tolist()
    return rows
