"""Chromium without what older school browsers lack. tests/platforms has a real old Firefox."""

from pathlib import Path

from playwright.sync_api import expect

import match3
from tests.browser.learner import ANSWER, PLAY, move_in_every_way

OLD = "delete AbortSignal.any; delete Promise.withResolvers; window.lacked = !AbortSignal.any"


def test_board_watch_and_puzzle_work_without_abort_signal_any_also_after_a_reload(lab):
    watch = f"{ANSWER}step = match3.step(10, 'tr')\nstep.watch(find_matches)"
    with lab.open(lab.write(PLAY, watch, "step.puzzle()"), script=OLD) as notebook:
        assert notebook.page.evaluate("lacked")
        notebook.run(0)
        move_in_every_way(notebook.board(0))
        expect(notebook.run(1).locator(".m3-replay")).to_be_visible()
        expect(notebook.run(2).locator(".m3-puzzle li").first).to_be_visible()

        gems = notebook.board(0).gems()
        with notebook.page.expect_response(
            lambda response: response.request.method == "PUT" and "/contents/" in response.url
        ):
            notebook.page.keyboard.press("ControlOrMeta+s")
        notebook.page.reload()
        assert notebook.board(0).gems() == gems

        joined = """() => {
          const [a, b] = [new AbortController(), new AbortController()];
          const either = AbortSignal.any([a.signal, b.signal]);
          const before = either.aborted;
          b.abort("why");
          return [before, either.reason, AbortSignal.any([a.signal, b.signal]).reason];
        }"""
        assert notebook.page.evaluate(joined) == [False, "why", "why"]


def test_no_style_needs_more_than_an_old_safari_or_firefox_has():
    sources = [
        path for kind in ("css", "js", "py") for path in Path(match3.__file__).parent.rglob(f"*.{kind}")
    ]
    text = "".join(path.read_text(encoding="utf-8") for path in sources)
    assert text.count("user-select") == 2 * text.count("-webkit-user-select") > 0
    assert ":has(" not in text
