"""House rules and a design as a learner might make them, and a way to play such a game in a notebook."""

import struct
import zlib

import match3
from match3.game.parts import LIBRARY
from match3.runner.source import Source, model_source
from match3.storage.folder import Settings, home
from match3.storage.saved_work import SavedWork
from tests.cells import run_cell
from tests.notebook.gestures import swap

TITLE = "Çağrı'nın Şeker Bahçesi"
MARKUP = "</script><b>$x$ & <img src=x onerror=alert(1)>"
RULES = run_cell("""
from match3 import EMPTY, Scoreboard, points, reach, special_for, try_swap

def jackpot(count, chain=1):
    if count >= 5:
        return 500
    return points(count, chain) + 1

def touching(a, b):
    return a != b and abs(a[0] - b[0]) <= 1 and abs(a[1] - b[1]) <= 1

def pull_left(board):
    for row in range(len(board)):
        gems = [gem for gem in board[row] if gem != EMPTY]
        board[row] = gems + [EMPTY] * (len(board[row]) - len(gems))

def earns_x(cells):
    return "X" if len(cells) == 4 else special_for(cells)

def x_reach(board, cell, kind):
    if kind != "X":
        return reach(board, cell, kind)
    return {(r, c) for r in range(len(board)) for c in range(len(board[0])) if abs(r - cell[0]) == abs(c - cell[1])}

def not_the_top_row(board, a, b):
    return a[0] > 0 and b[0] > 0 and try_swap(board, a, b)

class Generous(Scoreboard):
    def add_move(self, won):
        super().add_move(won + 7)
""")


def picture(side=2):
    """A PNG."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = b"".join(b"\0" + bytes([255, row % 256, 0]) * side for row in range(side))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def keep(**rules):
    trial = match3.my_game("en").house_rule(**rules)
    assert hasattr(trial, "keep") and trial.keep().tone == "good", trial


def write_parts(*names):
    """As if their steps had been passed."""
    for name in names:
        used = [other for other in (*LIBRARY, "EMPTY", "reach") if other != name and other in _text(name)]
        imports = [f"from match3 import {other}\n" for other in used] + ["import numpy as np\n"] * (
            name == "match_mask"
        )
        assert SavedWork(home()).save(Source(name, "".join(imports) + _text(name)))[0]


def _text(name):
    return model_source(LIBRARY[name]).text


def make_a_game():
    """With a Turkish title, gems and sound of its own, and every part written."""
    Settings("tr").save(home())
    write_parts(*LIBRARY)
    (path := home() / "kedi.png").write_bytes(picture())
    gems = ["🍎", "🍇", "🥝", "🍋", "Ş", str(path)]
    said = match3.my_game("tr").design(
        title=TITLE, author="Çağrı Işık", color="#0a8f6a", sound="bells", gems=gems
    )
    assert said.tone == "good", said
    keep(points=RULES["jackpot"], apply_gravity=RULES["pull_left"], are_neighbours=RULES["touching"])


def play_through(widget):
    """By the hints. Each move, with the board and the score after it."""
    played = []
    while not widget.session.scene["ending"]:
        move = tuple(widget.session.scene["hint"])
        scene = swap(widget, move)[-1]
        assert widget.cards.failure is None, widget.cards.failure
        played.append((move, scene["board"], scene["stats"][0]["value"]))
    return played
