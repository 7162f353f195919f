"""The Button grid, pressed from Python. test_board_game.py plays it in a browser."""

import subprocess
import sys

import pytest
from ipywidgets import Button, GridBox, Label, Play, Widget

from match3 import parse_board
from match3.draw.gems import GEMS
from match3.notebook.button_grid import GLYPHS, ButtonGrid
from match3.text import Texts


def scene(board="ABC/DEF", **changes):
    empty = {
        name: [] for name in ["frames", "specials", "dark", "lit", "outlined", "hint", "stats", "ending"]
    }
    rest = {"serial": 1, "turn": 0, "selected": None, "note": "", "alert": "", "wants_rest": False}
    return empty | rest | {"board": parse_board(board)} | changes


def cells(grid):
    return next(child.children for child in grid.children if isinstance(child, GridBox))


def faces(grid):
    return "".join(button.description for button in cells(grid))


@pytest.fixture
def gestures():
    return []


@pytest.fixture
def grid(gestures):
    grid = ButtonGrid(Texts("en"), gestures.append)
    grid.show(scene())
    yield grid
    grid.close()


def test_it_loads_without_anywidget():
    code = "import sys; sys.modules['anywidget'] = None; import match3.notebook.button_grid"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_every_gem_has_a_glyph_of_its_own():
    assert len(set(GLYPHS)) == len(GEMS)


def test_its_repr_is_the_board(grid):
    assert repr(grid) == "ABC\nDEF"


def test_only_changed_cells_are_sent_each_in_one_message(grid, monkeypatch):
    before, sent = cells(grid), []
    monkeypatch.setattr(Widget, "_send", lambda widget, *_, **__: sent.append(widget))
    grid.show(scene("BAC/DEF"))
    assert cells(grid) == before
    assert sent == list(before[:2])


def test_each_mark_looks_different(grid):
    marks = {"selected": (0, 0), "lit": [(0, 1)], "outlined": [(0, 2)], "dark": [(0, 3)], "hint": [(0, 4)]}
    grid.show(scene("AAAAAA", specials=[(0, 5, "row")], **marks))
    assert cells(grid)[4].layout is cells(grid)[5].layout
    next(child for child in grid.children if isinstance(child, Button)).click()
    assert len({button.layout.border for button in cells(grid)}) == 6
    assert faces(grid) == "●●●●●●↔"
    assert cells(grid)[0].tooltip == "row 0, column 0: red circle, selected"


def test_a_cheer_outlasts_the_answer_to_rest_and_one_click_only_ends_it(gestures):
    def answer(gesture):
        gestures.append(gesture)
        if gesture["kind"] == "rest":
            grid.show(scene("CBC", turn=2, frames=[scene("CBC", kind="deal")]))

    grid = ButtonGrid(Texts("en"), answer)
    grid.show(scene("BCB", turn=1, wants_rest=True, frames=[scene("AAA", kind="cheer", cells=[(0, 1)])]))
    assert faces(grid) == "●●●"
    assert ["lit up" in button.tooltip for button in cells(grid)] == [False, True, False]
    cells(grid)[2].click()
    assert faces(grid) == "▲■▲"
    cells(grid)[1].click()
    assert gestures == [{"kind": "rest", "turn": 1}, {"kind": "click", "turn": 2, "number": 1}]
    grid.close()


def test_a_run_of_rests_waits_for_the_browsers_clock():
    grid = ButtonGrid(
        Texts("en"), lambda rest: grid.show(scene("A", turn=rest["turn"] + 1, wants_rest=rest["turn"] < 2))
    )
    grid.show(scene("A", wants_rest=True))
    clock = next(child for child in grid.children if isinstance(child, Play))
    seen = [(grid.scene["turn"], clock.playing)]
    for _ in range(3):
        clock.value += 1
        seen.append((grid.scene["turn"], clock.playing))
    assert seen == [(1, True), (2, True), (3, False), (3, False)]
    grid.close()


def test_an_ending_offers_another_game(grid, gestures):
    grid.show(scene(ending=["Game over", "120 points"], turn=20))
    assert "Game over  |  120 points" in [child.value for child in grid.children if isinstance(child, Label)]
    grid.children[-1].click()
    assert gestures == [{"kind": "again", "turn": 20}]


def test_closing_closes_every_widget_it_made(monkeypatch):
    made = []
    monkeypatch.setattr(Widget, "_widget_construction_callback", made.append)
    grid = ButtonGrid(Texts("tr"), print)
    for board in ("ABC/DEF", "GH."):
        grid.show(scene(board, selected=(0, 0)))
    assert faces(grid) == "♥X"
    grid.close()
    assert len(made) > 6
    assert [widget for widget in made if widget.comm is not None] == []
