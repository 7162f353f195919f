"""A click names its cell and lights the neighbours that the board has."""

from dataclasses import replace

from match3.course.steps.s06_new_board import board as before
from match3.game.board import Cell
from match3.gameplay import shows
from match3.gameplay.scene import Scene
from match3.gameplay.session import GameSession


def name_cell(session: GameSession, cell: Cell) -> None:
    session.selected, session.note = cell, session.text("clicked", row=cell[0], col=cell[1])


def light_neighbours(session: GameSession, scene: Scene) -> None:
    if session.selected:
        game, (row, col) = session.game, session.selected
        around = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
        inside = [cell for cell in around if game.parts["on_board"](game.board, cell)]
        scene["lit"] = session.on_board(inside)
        scene["note"] += " " + session.text("neighbours", count=len(inside))


BEHAVIOUR = replace(before.BEHAVIOUR, click=name_cell, shows=(shows.dark_tiles, light_neighbours))
