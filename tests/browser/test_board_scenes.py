"""The live grid alone, shown made-up scenes."""

import re
import socket

import pytest
from playwright.sync_api import expect

SETUP = """
from match3 import parse_board
from match3.text import Texts
from match3.notebook.live_grid import LiveGrid

def show(board="ABC/DEF/GH.", **changes):
    last = grid.scene or dict(serial=0, turn=0)
    empty = {name: [] for name in "frames specials dark lit outlined hint stats ending".split()}
    scene = empty | dict(board=parse_board(board), selected=None, note="", wants_rest=False) | changes
    grid.show(scene | dict(serial=last["serial"] + 1, turn=last["turn"] + bool(scene["frames"])))

def frame(kind, board="ABC/DEF/GH.", **details):
    return dict(kind=kind, board=parse_board(board), specials=[], score=0) | details
"""
NEW_GRID = 'grid = LiveGrid(Texts("tr"), lambda gesture: None)\nshow()\ngrid'

# Notes each animation that a board starts, and with `hold` set keeps it from ending.
WATCH = """() => {
  window.watch = { hold: false, started: [] };
  const animate = (window.plainAnimate ??= Element.prototype.animate);
  Element.prototype.animate = function (...details) {
    const animation = animate.apply(this, details);
    if (this.closest(".m3-live")) {
      const moved = animation.effect.getKeyframes().flatMap(Object.keys);
      watch.started.push({ animation, name: this.className, moved, duration: details[1].duration });
      if (watch.hold) animation.pause();
    }
    return animation;
  };
}"""
HOLD = "watch.hold = true"
RELEASE = "watch.hold = false; watch.started.forEach(({ animation }) => animation.finish())"
TIMING = {"offset", "computedOffset", "easing", "composite"}


@pytest.fixture(scope="module")
def notebook(lab, open_notebook):
    with open_notebook(lab.write(SETUP, NEW_GRID, "pass")) as notebook:
        notebook.run(0)
        yield notebook
        notebook.page.evaluate("window.watch && (watch.hold = false)")


@pytest.fixture
def board(notebook):
    notebook.page.evaluate(WATCH)
    notebook.run(1)
    return notebook.board(1)


def send(board, code):
    expect(board.notebook.run(2, code)).not_to_contain_text("Error")


def reported(board, start, count):
    board.notebook.wait_until(lambda: len(board.notebook.gestures(start)) >= count, f"{count} gestures")
    return board.notebook.gestures(start)


def test_cells_are_labelled_and_text_stays_text(board):
    html = "<img src=x>"
    stats = [{"key": "score", "label": html, "value": 7}]
    send(board, f"show(selected=(0, 1), specials=[(0, 1, 'bomb')], note={html!r}, stats={stats})")
    board.settle(2)
    selected = board.root.get_by_role("grid").get_by_role("gridcell", selected=True)
    expect(selected).to_have_accessible_name("satır 0, sütun 1: mavi kare, renk bombası, seçili")
    expect(board.cell((2, 2))).to_have_accessible_name("satır 2, sütun 2: boş")
    expect(board.root.get_by_role("status")).to_have_text(html)
    send(board, f"show(ending=[{html!r}], stats={stats})")
    expect(board.root.get_by_role("alert")).to_have_text(html)
    expect(board.cell((0, 1))).to_have_attribute("aria-label", "satır 0, sütun 1: mavi kare")
    expect(board.root.locator("[aria-selected=false]")).to_have_count(9)
    assert board.marked("selected") == board.marked("special") == set()
    expect(board.root.locator("img")).to_have_count(0)


def test_a_short_press_is_a_click_and_a_drag_is_one_swipe(board):
    mouse, start = board.page.mouse, len(board.notebook.messages)
    x, y = board.centre((1, 1))
    size = board.centre((1, 2))[0] - x
    for dx, dy in [(3, 2), (-0.4 * size, 0), (0, 4 * size)]:
        mouse.move(x, y)
        mouse.down()
        mouse.move(x + dx, y + dy, steps=5)
        mouse.up()
    board.cell((0, 0)).click(button="right")
    board.page.keyboard.press("Escape")
    board.cell((0, 2)).click()
    assert reported(board, start, 4) == [
        {"kind": "click", "number": 4, "turn": 0},
        {"kind": "swipe", "number": 4, "dx": -20, "dy": 0, "turn": 0},
        {"kind": "swipe", "number": 4, "dx": 0, "dy": 40, "turn": 0},
        {"kind": "click", "number": 2, "turn": 0},
    ]


def test_a_clicked_gem_stays_down_until_the_answer_or_comes_up_without_one(board):
    board.root.evaluate("""root => {
      window.down = [];
      const note = (when) => down.push([when, root.querySelector("[data-pressed]")?.dataset.cell ?? null]);
      root.addEventListener("click", () => note("let go"));
      new MutationObserver(() => note("answered")).observe(root, { attributeFilter: ["data-serial"] });
    }""")
    board.click((0, 1))
    expect(board.root.locator("[data-pressed]")).to_have_count(0)
    send(board, "grid.on_msg(lambda *_: show())")
    board.click((1, 2))
    assert board.page.evaluate("down") == [["let go", "0,1"], ["let go", "1,2"], ["answered", None]]


def test_an_answer_to_an_earlier_gesture_does_not_end_a_press(board):
    send(board, "grid.on_msg(lambda *_: show())")
    board.cell((1, 1)).hover()
    board.page.mouse.down()
    with board.answered():
        board.page.keyboard.press("Enter")
    assert board.marked("pressed") == {(1, 1)}
    start = len(board.notebook.messages)
    board.page.mouse.up()
    assert reported(board, start, 1) == [{"kind": "click", "number": 4, "turn": 0}]


def test_cells_and_gems_at_rest_are_not_paint_layers(board):
    send(board, "show(dark=[(0, 0)], lit=[(0, 1)], outlined=[(0, 2)])")
    board.settle(2)
    places = board.root.locator(".m3-cell, .m3-gem").evaluate_all(
        "boxes => boxes.map(box => getComputedStyle(box)).map(style => [style.position, style.zIndex])"
    )
    assert places == [["static", "auto"]] * 18


def test_keys_stay_on_the_board_and_tab_leaves_it(board):
    keyboard, start = board.page.keyboard, len(board.notebook.messages)
    board.cell((0, 0)).click()
    for key in ["d", "d", "x", "a", "m", "ArrowUp", "ArrowLeft", "ArrowDown", "End", "Space"]:
        keyboard.press(key)
    assert [gesture["number"] for gesture in reported(board, start, 2)] == [0, 5]
    expect(board.notebook.cells).to_have_count(3)
    expect(board.cell((1, 2))).to_be_focused()
    keyboard.press("Tab")
    expect(board.root.locator(":focus")).to_have_count(0)


def test_focus_survives_a_new_size_and_an_ending(board):
    answers = "[dict(board='ABCDEFGH'), dict(board='/'.join(['AB' * 10] * 20)), dict(ending=['Son']), {}]"
    send(board, f"answers = {answers}\ngrid.on_msg(lambda *_: show(**answers.pop(0)))")
    board.click((0, 2))
    for rows in (1, 20):
        assert len(board.gems()) == rows
        expect(board.cell((0, 2))).to_be_focused()
        board.enter((0, 2))
    expect(board.root.get_by_role("button", name="Yeniden oyna")).to_be_focused()
    with board.answered():
        board.page.keyboard.press("Enter")
    assert board.notebook.gestures()[-1]["kind"] == "again"
    expect(board.cell((0, 2))).to_be_focused()


def test_input_during_an_animation_is_ignored_and_a_new_scene_waits(board):
    board.page.evaluate(HOLD)
    start = len(board.notebook.messages)
    swap = "frame('swap', 'BAC', cells=[(0, 0), (0, 1)])"
    send(board, f"show('BAC', frames=[{swap}], wants_rest=True)\nshow('CCA', frames=[frame('deal', 'CCA')])")
    expect(board.root).to_have_attribute("data-frame", "swap")
    board.cell((0, 0)).click()
    board.page.keyboard.press("Enter")
    board.cell((0, 0)).drag_to(board.cell((0, 1)))
    assert board.gems() == [[1, 0, 2]]
    board.page.evaluate(RELEASE)
    board.settle(3)
    assert board.gems() == [[2, 2, 0]]
    board.click((0, 2))
    assert board.notebook.gestures(start) == [
        {"kind": "rest", "turn": 1},
        {"kind": "click", "number": 2, "turn": 2},
    ]


def test_gems_fall_from_their_own_heights_on_shared_sheets_and_end_in_their_cells(board):
    board.page.evaluate(HOLD)
    send(board, "show(frames=[frame('fall', drops=[(1, 0, 1), (2, 0, 1), (2, 1, 2), (0, 2, 0), (9, 9, 1)])])")
    expect(board.root).to_have_attribute("data-frame", "fall")
    places = """root => Object.fromEntries([...root.querySelectorAll(".m3-gem")].map((gem) => {
      const [box, first] = [gem, root.querySelector(".m3-cell")].map((one) => one.getBoundingClientRect());
      return [gem.dataset.look, [(box.y - first.y) / first.height, (box.x - first.x) / first.width]];
    }))"""
    at_rest = {str(gem): [row, col] for row, gems in enumerate(board.gems()) for col, gem in enumerate(gems)}
    board.page.evaluate("watch.started.forEach(({ animation }) => { animation.currentTime = 0 })")
    assert board.root.evaluate(places) == at_rest | {"3": [0, 0], "6": [1, 0], "7": [0, 1]}
    assert board.page.evaluate("watch.started.length") == 2
    board.page.evaluate(RELEASE)
    board.settle(2)
    assert board.root.evaluate(places) == at_rest
    expect(board.root.locator(".m3-cell > .m3-gem")).to_have_count(9)
    expect(board.root.locator(".m3-sheet")).to_have_count(0)


def test_a_hidden_tab_comes_to_rest_without_its_animations(board):
    board.page.evaluate(HOLD)
    start = len(board.notebook.messages)
    send(board, "show('CCA', frames=[frame('deal'), frame('cheer')], wants_rest=True)")
    expect(board.root).to_have_attribute("data-frame", "deal")
    board.page.evaluate("""Object.defineProperty(document, "hidden", { value: true, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"))""")
    try:
        assert reported(board, start, 1) == [{"kind": "rest", "turn": 1}]
    finally:
        board.page.evaluate("delete document.hidden")
    assert board.gems() == [[2, 2, 0]]


def test_a_second_view_shows_the_board_at_rest_and_rest_is_reported_once(board):
    start = len(board.notebook.messages)
    send(board, "show('CCA', frames=[frame('cheer')], wants_rest=True)\ngrid")
    second = board.notebook.output(2).locator(".m3-live")
    for view in (second, board.root):
        expect(view).to_have_attribute("data-serial", "2")
    assert board.page.evaluate("watch.started.filter(({ name }) => name === 'm3-live').length") == 1
    second.locator("[data-cell='0,1'][data-gem='2']").click()
    assert [gesture["kind"] for gesture in reported(board, start, 2)] == ["rest", "click"]


def test_every_blast_shows_and_only_transform_and_opacity_move(board):
    shapes = {"row": "beam-row", "column": "beam-column", "wrapped": "ring", "bomb": "ray"}
    shapes |= {"cross": "beam-row", "wide_cross": "beam-column", "wide_wrapped": "ring", "everything": "ring"}
    burst = "frame('burst', cells=[(0, 0), (9, 9)], points=30, blasts=[(0, 0, kind)], banner='x2')"
    others = "[frame(kind, cells=[(0, 0), (0, 1)], drops=[(0, 0, 2)]) for kind in ('swap', 'bounce', 'fall')]"
    board.page.evaluate(HOLD)
    send(board, f"show(frames=[{burst} for kind in {list(shapes)}] + {others})")
    for shape in shapes.values():
        expect(board.root.locator(f".m3-{shape}").first).to_be_attached()
        expect(board.root.locator(".m3-points")).to_have_text("+30")
        board.page.evaluate("watch.started.forEach(({ animation }) => animation.finish())")
    board.page.evaluate(RELEASE)
    board.settle(2)
    moved = set(board.page.evaluate("watch.started.flatMap(({ moved }) => moved)"))
    assert moved - TIMING == {"transform", "opacity"}
    expect(board.root.locator(".m3-effect, .m3-banner")).to_have_count(0)


def test_with_reduced_motion_nothing_moves_but_a_cheer_can_be_read(board):
    board.page.emulate_media(reduced_motion="reduce")
    try:
        board.page.evaluate(HOLD)
        frames = "[frame('cheer', cells=[(0, 1)], banner='Harika'), frame('fall', drops=[(0, 0, 2)])]"
        send(board, f"show('CCA', frames={frames})")
        expect(board.root.locator(".m3-banner")).to_have_text("Harika")
        assert board.marked("lit") == {(0, 1)}
        assert board.page.evaluate("Math.min(...watch.started.map(({ duration }) => duration))") >= 1000
        board.page.evaluate(RELEASE)
        board.settle(2)
        assert board.page.evaluate("watch.started.flatMap(({ moved }) => moved)") == []
    finally:
        board.page.emulate_media(reduced_motion="no-preference")


def test_the_hint_shows_after_five_idle_seconds(board):
    board.page.evaluate("window.sentAt = performance.now()")
    send(board, "show(hint=[(0, 0), (1, 0)])")
    expect(board.cell((1, 0))).to_have_accessible_name(re.compile("önerilen hamle"))
    assert board.page.evaluate("performance.now() - sentAt") >= 5000
    assert board.marked("hinted") == {(0, 0), (1, 0)}


def test_a_page_cannot_reach_another_server_unnoticed(lab, notebook):
    with socket.create_server(("127.0.0.1", 0)) as other:
        host = f"127.0.0.1:{other.getsockname()[1]}"
        reach = "host => { fetch(`http://${host}/`).catch(() => {}); new WebSocket(`ws://${host}/`) }"
        notebook.page.evaluate(reach, host)
        notebook.wait_until(lambda: len(lab.strays) == 2, "both to be refused")
        other.setblocking(False)
        with pytest.raises(BlockingIOError):
            other.accept()
    assert sorted(lab.strays) == [f"http://{host}/", f"ws://{host}/"]
    lab.strays.clear()


def test_special_gems_go_off_one_after_another(board):
    board.page.evaluate(HOLD)
    send(
        board,
        "show(frames=[frame('burst', cells=[(0, 0), (1, 0)], blasts=[(0, 0, 'row'), (1, 0, 'column')])])",
    )
    expect(board.root.locator(".m3-beam-row")).to_have_count(1)
    expect(board.root.locator(".m3-beam-column")).to_have_count(0)
    board.page.evaluate("watch.started.forEach(({ animation }) => animation.finish())")
    expect(board.root.locator(".m3-beam-column")).to_have_count(1)
    board.page.evaluate(RELEASE)
    board.settle(2)
