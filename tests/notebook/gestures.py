"""Plays a board from Python, as a grid would."""

import re
from copy import deepcopy

import match3
from match3.game.board import all_cells
from tests.cells import run_cell


def play(number, code, lang="en", **settings):
    """A step's board, running the last function or class of `code`."""
    name = re.findall(r"(?m)^(?:def|class) (\w+)", code)[-1]
    return match3.step(number, lang).play(run_cell(code)[name], **settings)


def send(widget, kind, cell=(0, 0), **more):
    """Make a gesture as a grid would, and return the scenes that answer it."""
    number = cell[0] * len(widget.session.scene["board"][0]) + cell[1]
    widget.gesture({"kind": kind, "turn": widget.session.scene["turn"], "number": number, **more})
    scenes = [deepcopy(widget.grid.scene)]
    return scenes + send(widget, "rest") if scenes[0]["wants_rest"] else scenes


def swap(widget, move):
    return send(widget, "click", move[0]) + send(widget, "click", move[1])


def some_move(board):
    return next(iter(match3.legal_moves(deepcopy(board))), None) or tuple(all_cells(board)[-2:])


def make_a_move(widget):
    """The scenes from the second click on."""
    a, b = some_move(widget.session.scene["board"])
    send(widget, "click", a)
    return send(widget, "click", b)
