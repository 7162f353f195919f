"""The replay, the scrambled lines and the explained errors, in real JupyterLab."""

import json

import pytest
from playwright.sync_api import expect

from match3.course.loader import COURSE
from match3.text import Texts
from match3.tutor.scramble import model_lines

TEXTS = Texts("tr")
INDENT = 32  # pixels, as in puzzle.js
MARKUP = "<img src=x>"


@pytest.fixture(scope="module")
def notebook(lab, open_notebook):
    cells = [
        'import match3\nstep = match3.step(10, lang="tr")',
        COURSE.exercise(10).mistakes["cell_before_wraps"].text + "step.check(find_matches)",
        "step.watch(find_matches)",
        f"def demo(board):\n    cells = {{(0, 1)}}\n    board[0][0] = 2\n    print({MARKUP!r})\n"
        f"    return {MARKUP!r}\nstep.watch(demo, [[0, 1]] * 2)",
        "step.help()",
        "if 1 > 0\n    pass",
    ]
    with open_notebook(lab.write(*cells)) as notebook:
        notebook.run(0)
        yield notebook


def cells_of(replay, selector):
    return replay.locator(selector).evaluate_all("marks => marks.map(mark => mark.dataset.cell)")


def no_key_reaches_the_notebook(notebook):
    ids = "cells => cells.map(cell => cell.querySelector('.cm-line')?.textContent)"
    before = notebook.cells.evaluate_all(ids)
    notebook.page.keyboard.type("ddb")
    assert notebook.cells.evaluate_all(ids) == before


def test_a_wrong_find_matches_is_stepped_through_from_its_failed_check_to_the_jump(notebook):
    expect(notebook.run(1).locator(".match3-bad")).to_be_visible()
    replay, keyboard = notebook.run(2).locator(".m3-replay"), notebook.page.keyboard
    line = replay.locator("[aria-current=true]")
    expect(replay).to_contain_text(TEXTS("watch.failing"))
    sent = len(notebook.messages)

    replay.get_by_role("button", name=TEXTS("watch.forward")).click()
    expect(line).to_have_text("5matches = set()")
    expect(replay.locator("[data-changed]")).to_have_text("matchesset()")
    for _ in range(6):
        keyboard.press("ArrowRight")
    expect(line).to_contain_text("12if board[row - dr][col - dc] == gem:")
    jump = TEXTS("watch.jump", asked="board[0][-1]", real="board[0][2]").replace("`", "")
    expect(replay.locator("[data-says=jump]")).to_have_text(jump)
    expect(replay.locator("text.m3-index")).to_have_text("-1")
    assert cells_of(replay, ".m3-read") == ["0,2"]
    asked, read, arrow = (replay.locator(f".m3-{mark}").bounding_box() for mark in ("asked", "read", "arrow"))
    assert asked["x"] < arrow["x"] < replay.locator(".m3-place").first.bounding_box()["x"]
    assert read["x"] < arrow["x"] + arrow["width"] < read["x"] + read["width"]

    expect(replay.locator(".m3-ending")).to_be_hidden()
    replay.get_by_role("slider").press("End")
    expect(replay.locator(".m3-ending")).to_contain_text(TEXTS("check.expected"))
    no_key_reaches_the_notebook(notebook)
    assert not [
        message for message in notebook.messages[sent:] if message.sent and message.kind == "comm_msg"
    ]


def test_play_runs_to_the_end_and_what_the_learner_wrote_stays_text(notebook):
    replay = notebook.run(3).locator(".m3-replay")
    replay.get_by_role("slider").fill("2")
    assert cells_of(replay, ".m3-wrote") == ["0,0", "1,0"]  # the rows are one list
    assert cells_of(replay, "[data-of=cells]") == ["0,1"]
    expect(replay.locator(".m3-printed")).to_be_empty()
    replay.get_by_role("button", name=TEXTS("watch.play")).click()
    expect(replay.locator(".m3-ending")).to_be_visible()
    expect(replay.locator(".m3-printed")).to_have_text(MARKUP)
    expect(replay.locator("img")).to_have_count(0)


def test_the_tap_after_a_line_is_flicked_by_a_finger_counts(notebook):
    desk, devtools = notebook.run(4), notebook.page.context.new_cdp_session(notebook.page)
    desk.get_by_role("button", name=TEXTS("help.puzzle_button")).click()
    (button := desk.get_by_role("button", name=TEXTS("help.try_button"))).hover()
    piece = desk.locator(".m3-piece").last
    before = piece.bounding_box()
    start, end = ([{"x": before["x"] + 10 + way, "y": before["y"] + 10}] for way in (0, 3 * INDENT))
    for kind, points in [("touchStart", start), ("touchMove", end), ("touchEnd", [])]:
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    button.tap()
    expect(desk.locator(".m3-ruling")).to_contain_text(TEXTS("help.not_yet"))
    assert piece.bounding_box()["x"] > before["x"]
    devtools.detach()


def test_scrambled_lines_are_solved_by_mouse_and_keyboard(lab, notebook):
    desk, mouse, keyboard = notebook.run(4), notebook.page.mouse, notebook.page.keyboard
    desk.get_by_role("button", name=TEXTS("help.puzzle_button")).click()
    rows, result = desk.locator(".m3-puzzle li"), desk.locator(".m3-ruling")
    desk.get_by_role("button", name=TEXTS("help.try_button")).click()
    expect(result).to_contain_text(TEXTS("help.not_yet"))
    expect(desk.locator(".m3-puzzle-as-text")).to_be_hidden()

    for to, line in enumerate(model_lines(COURSE.exercise(10).tasks[0])):
        at, depth = rows.all_text_contents().index(line.strip(), to), (len(line) - len(line.lstrip())) // 4
        if to < 4:
            rows.nth(at).hover(position={"x": 50, "y": 10})
            target = rows.nth(to).bounding_box()
            mouse.down()
            mouse.move(target["x"] + 50 + depth * INDENT, target["y"] + 10, steps=3)
            mouse.up()
        elif to == 4:
            for step, way in enumerate(["up"] * (at - to) + ["right"] * depth):
                rows.nth(max(to, at - step)).get_by_role("button", name=TEXTS(f"help.{way}")).click()
        else:
            for key in ["ArrowDown"] * (at - to + 1) + ["Shift+ArrowUp"] * (at - to) + ["ArrowRight"] * depth:
                keyboard.press(key)
        label = TEXTS("help.position", text=line.strip(), number=to + 1, count=rows.count(), depth=depth)
        expect(rows.nth(to)).to_have_attribute("aria-label", label)

    no_key_reaches_the_notebook(notebook)
    keyboard.press("Enter")
    expect(result).to_contain_text(TEXTS("help.type_it"))
    progress = json.loads((lab.folder / "my_game" / "progress.json").read_text(encoding="utf-8"))
    assert progress["steps"]["10"]["puzzle"]
    assert not (lab.folder / "my_game" / "find_matches.py").exists()


def test_a_syntax_error_is_explained_in_turkish_even_straight_after_a_restart(notebook):
    colon = TEXTS("errors.colon").replace("`", "")
    expect(notebook.run(5).locator(".match3-explained")).to_contain_text(colon)
    notebook.restart_kernel()
    output = notebook.run(5, "while 1 = 2:\n    pass")
    expect(output.locator(".match3-explained")).to_contain_text(TEXTS("errors.equals").replace("`", ""))
    expect(output).to_contain_text("SyntaxError")
