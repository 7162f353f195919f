"""Makes a failing case smaller while it still fails."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from match3.game.board import Board, Cell, is_grid
from match3.runner.kinds import fits
from match3.tutor.task import Case, Task

_SIZES = ("rows", "cols", "length")
_MOST_TRIES = 300


class _Needed(Exception):
    """The row or column holds a cell that the case points at."""


def shrink(task: Task, case: Case, still_fails: Callable[[Case], bool]) -> Case:
    candidates = _smaller(dict(zip(task.parameters, case, strict=False)))
    for _ in range(_MOST_TRIES):
        if (given := next(candidates, None)) is None:
            break
        if task.valid(*given.values()) and still_fails(tuple(given.values())):
            case, candidates = tuple(given.values()), _smaller(given)
    return case


def board_in(given: dict[str, Any]) -> Board | None:
    """The board that a case is about, if any: an argument, one in a dict, or the first of an array."""
    for value in given.values():
        if isinstance(value, dict):
            value = value.get("board")
        if isinstance(value, np.ndarray) and value.ndim == 3 and len(value):
            value = value[0].tolist()
        if value is not None and _is_board(value):
            return list(value)
    return None


def _is_board(value: Any) -> bool:
    return is_grid(value) and bool(value) and bool(value[0])


def _smaller(given: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for name, value in given.items():
        if isinstance(value, np.ndarray) and len(value) > 1:
            yield from (given | {name: value[index : index + 1]} for index in range(len(value)))
    if board := board_in(given):
        for axis, size in enumerate((len(board), len(board[0]))):
            for index in reversed(range(size if size > 1 else 0)):
                try:
                    yield _without_line(given, axis, index)
                except _Needed:
                    continue
    for name, value in given.items():
        if name in _SIZES:
            yield from (given | {name: size} for size in range(1, value))
        elif isinstance(value, set):
            yield from (given | {name: value - {item}} for item in sorted(value))
        elif isinstance(value, dict) and all(map(fits(Cell), value)):
            yield from (given | {name: {k: v for k, v in value.items() if k != key}} for key in value)
        elif fits(list[int])(value) and len(value) > 1:
            yield from (given | {name: value[:index] + value[index + 1 :]} for index in range(len(value)))


def _without_line(value: Any, axis: int, index: int, name: object = "") -> Any:
    """`value` as it is once the board has lost a row (axis 0) or a column (axis 1)."""

    def kept(item: Any) -> bool:
        return not fits(Cell)(item) or item[axis] != index

    if name == ("row", "col")[axis]:
        if value == index:
            raise _Needed
        return value - (value > index)
    if fits(Cell)(value):
        return tuple(
            _without_line(n, axis, index, part) for n, part in zip(value, ("row", "col"), strict=True)
        )
    if isinstance(value, set):
        return {_without_line(item, axis, index) for item in value if kept(item)}
    if isinstance(value, dict):
        return {
            _without_line(k, axis, index): _without_line(v, axis, index, k)
            for k, v in value.items()
            if kept(k)
        }
    if isinstance(value, np.ndarray):
        return np.delete(value, index, axis + 1)
    return np.delete(value, index, axis).tolist() if _is_board(value) else value
