"""What a board does. The defaults are the finished game; a step's `board.py` changes what it must."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from match3.game.board import Cell, Move
from match3.game.game import Game
from match3.gameplay import shows
from match3.gameplay.scene import Scene

if TYPE_CHECKING:
    from match3.gameplay.session import GameSession


@dataclass(frozen=True)
class Outlook:
    """What the slow searches found."""

    possible: int | None = None  # how many moves are legal
    hint: tuple[Cell, ...] = ()


def select_or_swap(session: "GameSession", cell: Cell) -> None:
    parts = session.game.parts
    if session.selected and parts["are_neighbours"](session.selected, cell):
        session.move(session.selected, cell)
    elif not session.game.over:
        session.selected = parts["next_selection"](session.selected, cell)


def count_moves(session: "GameSession") -> Outlook:
    """Count the legal moves, after dealing again if there are none."""
    board = session.game.board
    possible = len(session.game.unstick())
    if session.game.board is not board:
        session.selected, session.note = None, session.text("stuck")
        session.recorder.add("deal", banner=session.note)
    return Outlook(possible)


def count_moves_and_hint(session: "GameSession") -> Outlook:
    game, possible = session.game, count_moves(session).possible
    hint = None if game.over else game.parts["best_move"](game.board)
    return Outlook(possible, tuple(session.on_board(hint or ())))


@dataclass(frozen=True)
class Behaviour:
    """docs/authoring.md describes each field."""

    deal: Callable[[Game], None] = Game.deal
    click: Callable[["GameSession", Cell], None] = select_or_swap
    swipes: bool = True
    swap: Callable[[Game, Cell, Cell], bool] = Game.swap
    cascade: Callable[[Game, Move], int] = Game.run_phases
    after_move: Callable[["GameSession"], None] | None = None
    look_ahead: Callable[["GameSession"], Outlook] | None = count_moves_and_hint
    shows: tuple[Callable[["GameSession", Scene], None], ...] = (
        shows.dark_tiles,
        shows.score,
        shows.moves_left,
        shows.possible_moves,
        shows.best_score,
    )
    falls: bool = True
    flashes: bool = True
    counts_moves: bool = True
    keeps_record: bool = True


FINISHED = Behaviour()
