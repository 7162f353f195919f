"""One moment of a run as plain data: the variables, the board among them, and the cells just touched."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from random import Random
from types import FrameType, ModuleType
from typing import Any

import numpy as np

from match3.game.board import MOST_SIDE, Cell, is_grid, is_whole
from match3.runner.kinds import fits
from match3.tutor.feedback import brief

Touch = tuple[Any, Any, bool]  # what was indexed, with what, and whether to write

# Only its name tells a row of gems from other numbers, or a direction from a cell.
_ROW = re.compile(r"(\w+_)?(row|gems|line|column)")
_NOT_A_CELL = re.compile(r"dir|delta|offset|step|y[oö]n", re.I)


def snapshot(calls: Sequence[FrameType], touches: Sequence[Touch], result: Any) -> dict[str, Any]:
    """The innermost call's variables. The board is the nearest one: its own, a caller's, a global or its result."""
    scopes = [dict(_variables(call.f_locals)) for call in reversed(calls)]
    code, outside = calls[-1].f_code, calls[-1].f_globals
    scopes += [{name: outside[name] for name in code.co_names if name in outside}, {code.co_name: result}]
    values = [item for scope in scopes for item in scope.items()]
    boards = ((name, value, _gems(value)) for name, value in values)
    rows = ((name, [value], _gems([value])) for name, value in values if _ROW.fullmatch(name))
    name, board, gems = next((one for kind in (boards, rows) for one in kind if one[2]), ("", [], []))
    variables = [(key, value) for key, value in scopes[0].items() if key != name]
    return {
        "calls": [call.f_code.co_name for call in calls],
        "variables": [[key, shown(value), _cells(key, value, board)] for key, value in variables],
        "name": name,
        "flat": not any(value is board for _, value in values),
        "board": gems,
        "touches": list(dict.fromkeys(_on_board(board, touches))),
    }


def shown(value: Any) -> str:
    """A value in brief, a grid with a line for each row."""
    if isinstance(value, Random):
        return "random.Random(...)"
    if isinstance(value, np.ndarray):
        return np.array2string(value, threshold=120, edgeitems=2)
    if isinstance(value, list) and _gems(value):
        return "[" + ",\n ".join(map(brief, value)) + "]"
    return re.sub(r" at 0x\w+", "", brief(value))


def _variables(scope: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """A dict of state and an object of the learner's own class are opened up, an entry a line."""
    for name, value in scope.items():
        if isinstance(value, dict) and 0 < len(value) <= 12 and all(isinstance(key, str) for key in value):
            yield from ((f'{name}["{key}"]', item) for key, item in value.items())
        elif hasattr(type(value), "loaded_from") or type(value).__module__ == "__main__":
            yield from ((f"{name}.{key}", item) for key, item in getattr(value, "__dict__", {}).items())
        elif not callable(value) and not isinstance(value, ModuleType):
            yield name, value


def _gems(value: Any) -> list[list[int | None]]:
    """A copy of a board, which may be half built, or of an array's first board. Empty for anything else."""
    if isinstance(value, np.ndarray) and value.dtype.kind in "iu" and value.ndim in (2, 3) and value.size:
        value = (value[0] if value.ndim == 3 else value).tolist()
    if not isinstance(value, list) or len(value) > MOST_SIDE:
        return []
    if not is_grid(value, lambda gem: gem is None or (is_whole(gem) and abs(gem) < 1000)):
        return []
    if any(len(row) > MOST_SIDE for row in value):
        return []
    return [[gem if gem is None else int(gem) for gem in row] for row in value]


def _cells(name: str, value: Any, board: Any) -> list[Cell]:
    """The cells that a variable stands for: a cell, a move, a collection of either, or a mask."""
    if _NOT_A_CELL.search(name):
        return []
    if isinstance(value, np.ndarray) and value.dtype == bool and value.shape == getattr(board, "shape", None):
        return [(row, col) for *first, row, col in np.argwhere(value).tolist() if not any(first)]
    if fits(Cell)(value):
        return [(int(value[0]), int(value[1]))] if max(map(abs, value)) <= MOST_SIDE else []
    items = islice(value, MOST_SIDE**2) if isinstance(value, list | tuple | set | frozenset | dict) else ()
    return sorted({cell for item in items if isinstance(item, tuple) for cell in _cells("", item, board)})


def _on_board(board: Any, touches: Sequence[Touch]) -> Iterator[tuple[int, int | None, bool]]:
    """(row, col, write) as they were asked for, so perhaps negative or off the board. No `col`: a whole row."""
    asked: dict[int, int] = {}  # by id, the index with which this line last fetched a row
    for target, index, write in touches:
        with suppress(IndexError, TypeError, ValueError, OverflowError):  # the learner's code has met it too
            if isinstance(board, np.ndarray):
                if target is board:
                    mask = np.zeros(board.shape, bool)
                    mask[index] = True
                    yield from ((row, col, write) for row, col in _cells("", mask, board))
            elif target is board and is_whole(index):
                row = board[index] if -len(board) <= index < len(board) else None
                asked[id(row)] = int(index)
                if row is None or (index < 0 and not any(other is row for other, _, _ in touches)):
                    yield int(index), None, write
            elif places := [number for number, row in enumerate(board) if row is target]:
                cols = range(len(target))[index] if isinstance(index, slice) else [index]
                yield from (
                    (asked.get(id(target), places[0]), int(col), write) for col in cols if is_whole(col)
                )
