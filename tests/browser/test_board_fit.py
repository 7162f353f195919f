"""The board in small windows, and what only a browser can time or measure."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

import match3

FAILING = """import match3
def points(count, chain=1):
    return count * ten
match3.step(28, "tr").play(points, grid="{grid}")"""

SWIPES = """import match3
def swipe_target(cell, dx, dy):
    return (cell[0] + 1, cell[1]) if dy >= {least} else None
match3.step(24, "tr").play(swipe_target, board="ABCD/CCDA/BADB")"""

OTHERS = """import match3
step = match3.step(14, "tr")
display(match3.show(match3.Game(seed=1).board), step.help(), step.puzzle(), step.watch(match3.apply_gravity))"""

# The texts and cells that stick out of the output area, or that their own box cuts short.
CUT = """output => {
  const { right } = output.getBoundingClientRect();
  const watched = "button, label, td, .widget-label, .m3-stat, .m3-frame, .m3-note, .m3-piece, .m3-source";
  return [...output.querySelectorAll(watched)]
    .filter((box) => box.getBoundingClientRect().right > right + 1 || box.scrollWidth > box.clientWidth + 1)
    .map((box) => `${box.className}: ${box.textContent}`);
}"""


@pytest.fixture(scope="module")
def notebook(lab, open_notebook):
    with open_notebook(lab.write("pass")) as notebook:
        yield notebook


@contextmanager
def window(page, width, height):
    """Only the notebook is given the window's width: a narrow one has no room for a side panel."""
    size, was_open = page.viewport_size, page.evaluate("!jupyterapp.shell.leftCollapsed")
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("narrow => narrow && jupyterapp.shell.collapseLeft()", width < 700)
    try:
        page.wait_for_function("width => jupyterapp.shell.node.offsetWidth === width", arg=width)
        yield
    finally:
        page.set_viewport_size(size)
        page.evaluate("open => open && jupyterapp.shell.expandLeft()", was_open)


def assert_fits_narrow_windows(notebook):
    output = notebook.output(0)
    for width in (800, 360):
        with window(notebook.page, width, 768):
            notebook.wait_until(lambda most=width: output.bounding_box()["width"] < most, "a new layout")
            assert output.evaluate(CUT) == [], width


@pytest.mark.parametrize(("grid", "cells"), [("live", ".m3-cell"), ("buttons", ".widget-gridbox button")])
def test_a_failure_is_in_sight_outlasts_a_click_and_fits_with_its_board(notebook, grid, cells):
    with window(notebook.page, 1366, 768):
        output = notebook.run(0, FAILING.format(grid=grid))
        for row, col in match3.legal_moves(match3.Game(seed=1).board)[0]:
            output.locator(cells).nth(row * 8 + col).click()
        expect(card := output.locator(".match3-bad")).to_contain_text("count * ten")
        expect(card).to_be_in_viewport(ratio=0.99)
        expect(output.get_by_text("Kod hata verip durdu.")).to_have_count(2)
        output.locator(cells).first.click()
        expect(output.get_by_text("Kod hata verip durdu.")).to_have_count(1)
        expect(card).to_be_in_viewport(ratio=0.99)
    assert_fits_narrow_windows(notebook)


def test_a_still_board_the_help_a_puzzle_and_a_replay_fit(notebook):
    output = notebook.run(0, OTHERS)
    for widget in (".m3-piece", ".m3-replay", ".m3-fitting button"):
        expect(output.locator(widget).first).to_be_visible()
    assert_fits_narrow_windows(notebook)


@pytest.mark.parametrize(("least", "pixels"), [(2, 3), (100, 110)])
def test_a_swipe_is_as_long_as_the_learners_function_asks(notebook, least, pixels):
    notebook.run(0, SWIPES.format(least=least))
    board, mouse = notebook.board(0), notebook.page.mouse
    x, y = board.centre((0, 2))
    with board.answered():
        mouse.move(x, y)
        mouse.down()
        mouse.move(x, y + pixels, steps=4)
        mouse.up()
    assert board.stat("moves") == 19


def test_the_browser_paces_the_bot_on_the_button_grid_until_it_is_stopped(notebook):
    output = notebook.run(0, "import match3\nwidget = match3.step(28, 'tr').play(grid='buttons')\nwidget")
    output.get_by_role("button", name="Bot oynasın").click()
    expect(output).to_contain_text(re.compile(r"Kalan hamle: 1[0-8]"))
    output.get_by_role("button", name="Botu durdur").click()
    expect(output.get_by_role("button", name="Bot oynasın")).to_be_visible()
    expect(output).not_to_contain_text("Oyun bitti")
