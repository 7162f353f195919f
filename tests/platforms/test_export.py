"""An exported file, opened from disk on a phone's screen, with the network off."""

import pytest
from playwright.sync_api import expect
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput

import match3
from match3.cli import main
from match3.export import pyodide
from match3.storage.folder import Settings, home
from match3.storage.saved_work import SavedWork
from match3.text import Texts
from tests.own_games import MARKUP, TITLE, make_a_game, play_through
from tests.platforms.selenium_page import Page, firefox
from tests.platforms.tools import program

TEXTS = Texts("tr")
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
ENDLESS = f"def house_rule(*given):\n    while True:  # {MARKUP}\n        pass"
AT_REST = ".m3-live[data-busy=false][data-wants-rest=false]"
FITS = """const [board, page] = [document.querySelector(".m3-frame").getBoundingClientRect(), document.documentElement];
return [innerWidth, page.scrollWidth, board.width > 340, board.bottom <= innerHeight]"""
HEAR = """window.tones = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when) }"""


def export(folder, *options):
    program("npm")
    assert main(["export", "--out", str(path := folder / "oyun ç.html"), *options]) == 0
    return path


@pytest.fixture
def phone(chromium):
    with chromium.new_context(offline=True, reduced_motion="reduce", **PHONE) as context:
        yield context.new_page()


def touch(page, move, by_swipe=False):
    turn = int(page.locator(AT_REST).get_attribute("data-turn"))
    boxes = [page.locator(f"[data-cell='{row},{col}']").bounding_box() for row, col in move]
    a, b = ({"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2} for box in boxes)
    if by_swipe:
        session = page.context.new_cdp_session(page)
        for kind, points in (("touchStart", [a]), ("touchMove", [b]), ("touchEnd", [])):
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    else:
        page.touchscreen.tap(**a)
        page.locator("[data-selected]").wait_for()
        page.touchscreen.tap(**b)
    page.locator(f"{AT_REST}[data-turn='{turn + 1}']").wait_for()


def stat(page, key):
    return page.locator(f"[data-stat={key}] .m3-value")


def test_chromium_plays_a_whole_game_as_the_notebook_does_and_keeps_its_best_score(phone, tmp_path):
    make_a_game()
    path = export(tmp_path, "--offline")
    assert path.stat().st_size < 10**7
    phone.add_init_script(HEAR)
    phone.emulate_media(reduced_motion="no-preference")
    phone.goto(f"{path.as_uri()}#seed=7")
    expect(phone.locator(".m3-title")).to_have_text(TITLE)
    assert phone.evaluate(f"() => {{ {FITS} }}") == [360, 360, True, True]
    for number, (move, _, score) in enumerate(play_through(match3.my_game().play(seed=7))):
        if number == 2:
            assert phone.evaluate("tones") == 0
            phone.locator(".m3-sound").tap()
            phone.emulate_media(reduced_motion="reduce")
        touch(phone, move, by_swipe=number % 2)
        expect(stat(phone, "score")).to_have_text(str(score))
    expect(phone.locator(".m3-lines")).to_contain_text(TEXTS("board.record"))
    assert phone.evaluate("tones") > 0
    phone.reload()
    expect(stat(phone, "best")).to_have_text(str(score))
    phone.locator("#credits > summary").tap()
    phone.locator("#credits summary", has_text="points").first.tap()
    expect(phone.locator("#credits pre").filter(visible=True)).to_contain_text("def jackpot")


def test_firefox_plays_the_same_game_by_touch(tmp_path):
    make_a_game()
    with firefox(
        program("firefox-esr"), {"dom.w3c_touch_events.enabled": 1, "ui.prefersReducedMotion": 1}
    ) as driver:
        # Firefox's window cannot be this narrow, and a frame's can.
        address = f"{export(tmp_path, '--offline').as_uri()}#seed=7"
        frame = f'<iframe src="{address}" width="360" height="640" style="border:0"></iframe>'
        (tmp_path / "phone.html").write_text(frame, encoding="utf-8")
        driver.set_window_size(600, 900)
        driver.get((tmp_path / "phone.html").as_uri())
        driver.switch_to.frame(0)
        page = Page(driver)
        assert page.find(f"{AT_REST} .m3-title").text == TITLE
        assert driver.execute_script(FITS) == [360, 360, True, True]
        for turn, (move, board, score) in enumerate(play_through(match3.my_game().play(seed=7)), 1):
            finger = ActionBuilder(driver, mouse=PointerInput("touch", "finger"), duration=0)
            a, b = map(page.cell, move)
            finger.pointer_action.move_to(a).pointer_down()
            if turn % 2:
                finger.pointer_action.pointer_up().move_to(b).pointer_down()
            finger.pointer_action.move_to(b).pointer_up()
            finger.perform()
            page.find(f"{AT_REST}[data-turn='{turn}']")
            assert (page.gems(), page.stat("score")) == (board, score)
        assert page.find(".m3-lines").text.startswith(TEXTS("board.game_over"))


def test_the_small_file_fetches_only_the_pinned_python_and_says_when_it_cannot(phone, tmp_path):
    Settings("tr").save(home())
    match3.my_game().design(title=MARKUP, author=MARKUP, gems=["<", "&"])
    SavedWork(home()).save_file("own/house_points.py", ENDLESS)
    address = f"{export(tmp_path).as_uri()}#seed=1"
    phone.goto(address)
    expect(phone.locator("#status")).to_have_text(TEXTS("own_page.not_fetched"))

    files, extra = pyodide.runtime(TEXTS), [b" "]
    phone.route(
        f"{pyodide.ADDRESS}*",
        lambda route: route.fulfill(
            body=files[route.request.url.removeprefix(pyodide.ADDRESS)] + b"".join(extra),
            headers={"Access-Control-Allow-Origin": "*"},
        ),
    )
    phone.reload()
    expect(phone.locator("#status")).to_have_text(TEXTS("own_page.not_fetched"))
    extra.clear()
    phone.reload()
    expect(phone.locator(".m3-title")).to_have_text(MARKUP)
    move = match3.best_move(match3.Game(seed=1).board)
    for row, col in move:
        phone.locator(f"[data-cell='{row},{col}']").tap()
    expect(phone.locator("#failure")).to_contain_text(f"while True:  # {MARKUP}")
    touch(phone, move)
    expect(stat(phone, "moves")).to_have_text("19")
    assert phone.title() == MARKUP and phone.locator("img, b").count() == 0


def test_a_preview_that_runs_no_scripts_says_what_to_do(chromium, tmp_path):
    Settings("tr").save(home())
    with chromium.new_context(java_script_enabled=False) as context:
        (page := context.new_page()).goto(export(tmp_path).as_uri())
        expect(page.locator("#status")).to_have_text(TEXTS("own_page.no_scripts"))
