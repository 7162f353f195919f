"""A click selects a gem, or lets it go."""

from dataclasses import replace

from match3.course.steps.s07_cell_at import board as before
from match3.game.board import Cell
from match3.gameplay import shows
from match3.gameplay.session import GameSession


def select(session: GameSession, cell: Cell) -> None:
    session.selected = session.game.parts["next_selection"](session.selected, cell)


BEHAVIOUR = replace(before.BEHAVIOUR, click=select, shows=(shows.dark_tiles,))
