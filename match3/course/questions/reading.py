"""A question that asks the learner to read code, on screen or on paper. Its answers come from running it."""

import ast
import random
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from match3.draw.still import StillBoard, show
from match3.game.board import EMPTY, all_cells, parse_board
from match3.game.lazy_numpy import np
from match3.game.parts import LIBRARY
from match3.game.specials import reach
from match3.runner.program import Terminal

Data = dict[str, Any]  # ready for JSON

DEALS = 50_000
_NAMES = {**LIBRARY, "EMPTY": EMPTY, "parse_board": parse_board, "reach": reach, "random": random, "np": np}


@dataclass(frozen=True)
class Reading:
    """The keys that a task's dict may have. docs/authoring.md says what each puts on paper."""

    boards: Mapping[str, Any] = field(default_factory=dict)
    given: Mapping[str, Any] = field(default_factory=dict)
    code: str = ""
    ask: Sequence[str] = ()
    prints: bool = False
    typed: Sequence[object] = ()
    answer: str = ""
    ring: str = ""
    draw: Sequence[str] = ()
    fill: Sequence[str] = ()
    trace: Sequence[str] = ()
    bug: tuple[str, str] | None = None
    order: bool = False
    fair: bool = True


def solve(task: Reading, rng: random.Random) -> Data:
    """What the task shows, and under "key" its answers."""
    values = {name: getattr(board, "board", board) for name, board in task.boards.items()} | dict(task.given)
    lines = task.code.strip("\n").splitlines()
    terminal = Terminal(list(map(str, task.typed)))
    names, turns = _run(lines, values, terminal, task.trace)

    def afresh(question: str) -> str:
        return _value(question, _run(lines, values, Terminal(terminal.typed))[0])

    key: Data = {
        "ask": [afresh(question) for question in task.ask],
        "answer": task.answer and afresh(task.answer),
        "ring": sorted(map(list, eval(task.ring, names))) if task.ring else [],
        "grids": [*(_grid(line, names) for line in task.draw), *(_grid(line, names) for line in task.fill)],
        "trace": turns[1:],
    }
    if task.prints:
        key["printed"] = terminal.printed.splitlines()
    evidence: Sequence[Sequence[str]] = []
    if task.bug:
        (place,) = (at for at, line in enumerate(lines) if task.bug[0] in line)
        key["bug"] = {"line": place + 1, "right": lines[place].strip()}
        lines[place] = lines[place].replace(*task.bug)
        evidence = list(zip(task.ask, key.pop("ask"), map(afresh, task.ask), strict=True))
    if task.order:
        lines, key["order"] = scrambled(lines, rng)
        evidence = list(zip(task.ask, key.pop("ask"), strict=True))
    sizes = [{"rows": len(grid), "cols": len(grid[0])} for grid in key["grids"]]
    return {
        "boards": [panel(board) | {"name": name} for name, board in task.boards.items()],
        "given": {name: written(value) for name, value in task.given.items()},
        "code": lines,
        "kind": "bug" if task.bug else "order" if task.order else "read",
        "evidence": evidence,
        "ask": [] if evidence else list(task.ask),
        "answer": bool(task.answer),
        "prints": task.prints,
        "typed": terminal.typed if task.prints or task.ask else [],
        "ring": bool(task.ring),
        "grids": [
            size | {"name": line, "gems": line in task.draw}
            for size, line in zip(sizes, [*task.draw, *task.fill], strict=True)
        ],
        "trace": {"columns": list(task.trace), "first": turns[0], "more": len(turns) - 1} if turns else None,
        "key": key,
    }


def scrambled(lines: list[str], rng: random.Random) -> tuple[list[str], list[int]]:
    """With no line in its place; and the number that each should have."""
    places = list(range(len(lines)))
    while len(places) > 1 and any(place == at for at, place in enumerate(places)):
        rng.shuffle(places)
    return [lines[place] for place in places], [place + 1 for place in places]


def note_turns(tree: ast.Module) -> ast.Module:
    """Has the innermost loop call `_note` with its names at the end of each turn, however that ends."""
    loop = [node for node in ast.walk(tree) if isinstance(node, ast.For | ast.While)][-1]
    loop.body = [ast.Try(loop.body, [], [], ast.parse("_note(globals() | locals())").body)]
    return ast.fix_missing_locations(tree)


def picture_of(board: Any) -> StillBoard:
    """Of a picture, a board, a row or a row's letters."""
    if isinstance(board, StillBoard):
        return board
    if isinstance(board, str):
        return show(board, labels=board.split("/"))
    return show(board if hasattr(board[0], "__len__") else [list(board)])


def panel(board: Any) -> Data:
    """The cells of a row, a board or a picture, in reading order. A mark is "lit" or a special gem's kind."""
    picture = picture_of(board)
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


def fair_deal(
    make: Callable[[random.Random], Data], rng: random.Random, taken: list[Data]
) -> tuple[Reading, Data]:
    """A task whose answers are not among those `taken`, and the same solved."""
    for _ in range(DEALS):
        task = Reading(**make(rng))
        if task.fair and (dealt := solve(task, rng))["key"] not in taken:
            return task, dealt
    raise RuntimeError(f"{make.__module__}.{make.__name__} gives too few fair tasks with different answers")


def _run(
    lines: list[str], values: Data, terminal: Terminal, trace: Sequence[str] = ()
) -> tuple[Data, list[list[str]]]:
    """The names that a snippet leaves, and the traced values at the end of each turn of its innermost loop."""
    turns: list[list[str]] = []
    names: Data = _NAMES | {"input": terminal.input, "print": terminal.keep}
    names |= deepcopy(values) | {"_note": lambda now: turns.append([_value(one, now) for one in trace])}
    tree = ast.parse("\n".join(lines))
    exec(compile(note_turns(tree) if trace else tree, "paper.py", "exec"), names)
    return names, turns


def _value(expression: str, names: Data) -> str:
    """What an expression gives, or the name of its error: that too can be the answer."""
    try:
        return written(eval(expression, names))
    except (ArithmeticError, AttributeError, LookupError, NameError, TypeError, ValueError, OSError) as error:
        return type(error).__name__


def written(value: Any) -> str:
    if isinstance(value, set) and value:
        return "{" + ", ".join(map(repr, sorted(value))) + "}"
    return repr(value.tolist() if hasattr(value, "tolist") else value).replace("'", '"')


def _grid(line: str, names: Data) -> list[list[Any]]:
    """The rows that a line gives; `board` after a line that works in place."""
    value = eval(line, names)
    rows: list[list[Any]] = np.atleast_2d(names["board"] if value is None else value).tolist()
    return rows


BLANK_TASK = solve(Reading(), random.Random(0))
