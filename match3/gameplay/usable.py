"""Stops a result of the right type that the game cannot use, at the learner's part that gave it."""

from collections.abc import Callable, Iterable
from copy import copy
from functools import wraps
from inspect import signature
from reprlib import repr as brief
from typing import Any

from match3.game.board import EMPTY, Board, Cell, Move, all_cells, as_board, is_whole
from match3.game.errors import BadInput
from match3.game.game import Game
from match3.game.moves import on_board
from match3.game.parts import REPLACEABLE, Part
from match3.game.specials import KINDS
from match3.runner.source import Source
from match3.text import Texts

PHASES = ("look", "clear", "fall", "refill", "idle")
MOST_POINTS = 10**15  # a browser's numbers are exact only up to about here

_RETURN_NOTHING = ("swap", "clear", "apply_gravity", "refill", "next_phase")
_CHANGE_THE_BOARD = (*_RETURN_NOTHING, "try_swap", "settle")


class UnusableValue(Exception):
    """`key` names a text in board.yaml, less its `unusable_`."""

    def __init__(self, key: str, **details: object) -> None:
        super().__init__(key, details)
        self.key, self.details, self.part = key, details, ""

    def sentence(self, texts: Texts) -> str:
        details = {
            name: texts.cause(detail) if isinstance(detail, BadInput) else detail
            for name, detail in self.details.items()
        }
        return texts(f"board.unusable_{self.key}", name=self.part, **details)


def with_value_checked(game: Game, source: Source, part: Part) -> Part:
    """`part`, held to what the game can use. Its result must already be of the right type."""
    name = source.name
    check, changes_board = _CHECKS.get(name), name in _CHANGE_THE_BOARD
    if source.owner == "library" or not (check or changes_board):
        return part
    parameters = len(signature(REPLACEABLE[name]).parameters)

    @wraps(part)
    def checked(*args: Any, **kwargs: Any) -> Any:
        before = [copy(row) for row in game.board] if changes_board else None
        result = part(*args, **kwargs)
        try:
            if source.owner == "house" and name in _RETURN_NOTHING and isinstance(result, list):
                raise UnusableValue("new_list")
            if before is not None and _fault(game.board) and not _fault(before):
                _board(game, game.board)
            # The game itself gives every argument, in order, but for points' `chain`.
            if check and not kwargs and (len(args) == parameters or name == "points"):
                check(game, result, *args)
        except UnusableValue as unusable:
            unusable.part = name
            raise
        return result

    return checked


def check_scoreboard(game: Game) -> None:
    for attribute in ("score", "moves_left"):
        try:
            _number(game, getattr(game.scoreboard, attribute))
        except UnusableValue as unusable:
            unusable.part = f"Scoreboard.{attribute}"
            raise


def _fault(board: object) -> BadInput | None:
    try:
        as_board(board)
    except BadInput as fault:
        return fault
    return None


def _board(game: Game, board: object, *given: object) -> None:
    if fault := _fault(board):
        raise UnusableValue("board", cause=fault)


def _row(game: Game, row: list[int], gem: int, length: int) -> None:
    """A row that was asked for with something else than a gem is not meant for the board."""
    if length == game.cols and not _fault([[gem]]):
        _board(game, [row])


def _number(game: Game, number: Any, *given: object) -> None:
    if not is_whole(number):
        raise UnusableValue("number", value=brief(number))
    if abs(number) >= MOST_POINTS:
        raise UnusableValue("huge")


def _cells(game: Game, cells: Iterable[Cell], board: Board, *given: object) -> None:
    if outside := [cell for cell in cells if not on_board(board, cell)]:
        raise UnusableValue("cell", value=brief(min(outside)), rows=len(board), cols=len(board[0]))


def _clicked(game: Game, cell: Cell, number: int, cols: int) -> None:
    if cols == len(game.board[0]) and 0 <= number < len(game.board) * cols:
        _cells(game, [cell], game.board)


def _selected(game: Game, cell: Cell | None, *given: object) -> None:
    _cells(game, [cell] if cell else [], game.board)


def _move(game: Game, move: Move | None, board: Board, *given: object) -> None:
    _cells(game, move or (), board)


def _moves(game: Game, moves: list[Move], board: Board) -> None:
    _cells(game, [cell for move in moves for cell in move], board)


def _swiped(game: Game, target: Cell | None, cell: Cell, *given: object) -> None:
    if target and not game.parts["are_neighbours"](cell, target):
        raise UnusableValue("neighbour", value=brief(target), cell=cell)


def _distances(game: Game, distances: list[list[int]], board: Board) -> None:
    if list(map(len, distances)) != list(map(len, board)):
        raise UnusableValue("size", value=brief(distances), size=f"{len(board)} x {len(board[0])}")
    for row, col in all_cells(board):
        if board[row][col] != EMPTY and not 0 <= distances[row][col] < len(board) - row:
            raise UnusableValue("fall", value=brief(distances[row][col]), cell=(row, col))


def _state(game: Game, result: None, state: dict[str, Any], *given: object) -> None:
    if state["phase"] not in PHASES:
        raise UnusableValue("word", value=brief(state["phase"]), choices=", ".join(map(repr, PHASES)))
    _number(game, state["won"])
    _board(game, state["board"])


def _special(game: Game, kind: str | None, *given: object) -> None:
    if kind and "reach" in game.parts:  # a house rule, which may know more kinds
        return
    if kind not in (*KINDS, None):
        if game.parts["special_for"].loaded_from.owner == "house":  # type: ignore[attr-defined]
            raise UnusableValue("kind", value=brief(kind))
        raise UnusableValue("word", value=brief(kind), choices=", ".join(map(repr, (*KINDS, None))))


def _mask(game: Game, mask: Any, boards: Any) -> None:
    if mask.shape != boards.shape:
        raise UnusableValue("size", value=f"shape = {mask.shape}", size=" x ".join(map(str, boards.shape)))


# Each takes the game, the part's result, then the part's arguments.
_CHECKS: dict[str, Callable[..., None]] = {
    "make_row": _row,
    "empty_board": _board,
    "random_board": _board,
    "new_board": _board,
    "playable_board": _board,
    "cell_at": _clicked,
    "next_selection": _selected,
    "find_matches": _cells,
    "points": _number,
    "settle": _number,
    "fall_distances": _distances,
    "next_phase": _state,
    "legal_moves": _moves,
    "best_move": _move,
    "load_best": _number,
    "swipe_target": _swiped,
    "special_for": _special,
    "blast": _cells,
    "reach": _cells,
    "match_mask": _mask,
    "choose_move": _move,
    "target_for": _number,
}
