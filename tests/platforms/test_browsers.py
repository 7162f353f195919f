"""A check, and moves by click, drag and keyboard, in other engines than Chromium's. Selenium drives them."""

import json
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By

from tests.browser.lab import Lab
from tests.browser.learner import ANSWER, PLAY, move_in_every_way
from tests.browser.server import match3_start, started
from tests.platforms.selenium_page import Page, firefox
from tests.platforms.tools import conda_forge, lacking, program

OLDEST_FIREFOX = "102"
CHECK = (
    f"import match3\nstep = match3.step(10, 'tr')\non_board, EMPTY = match3.on_board, match3.EMPTY\n{ANSWER}"
)


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(
        next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), "") or lacking("WebKitGTK")
    )
    options.add_argument("--automation")
    screen = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1100x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            env = os.environ | {"DISPLAY": f":{xvfb.stdout.readline().strip()}"}
            with webdriver.WebKitGTK(
                options, webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
            ) as driver:
                yield driver
        finally:
            xvfb.terminate()


BROWSERS = {
    "firefox": lambda: firefox(program("firefox-esr")),
    "old_firefox": lambda: firefox(conda_forge(f"firefox={OLDEST_FIREFOX}") / "bin/FirefoxApp/firefox"),
    "webkit": webkit,
}


def is_connected(server, path):
    sessions = json.loads(server.request("api/sessions"))
    return any(one["path"] == path and one["kernel"]["connections"] for one in sessions)


@pytest.mark.parametrize("browser", BROWSERS)
def test_a_check_the_help_and_every_way_to_move(browser, tmp_path):
    folder = tmp_path / "Atölye"
    with (
        started(match3_start(folder, "--lang", "tr", "--no-browser"), tmp_path) as server,
        BROWSERS[browser]() as driver,
    ):
        cells = [
            CHECK + "step.check(find_matches)",
            PLAY,
            "step.watch(find_matches)",
            "step.puzzle()",
            "step.solution()",
        ]
        name = Lab(None, folder, server.host, server.token).write(*cells)
        driver.set_window_size(1300, 1000)
        driver.get(f"http://{server.host}/lab/tree/{name}?token={server.token}")
        page = Page(driver)
        page.until(lambda: is_connected(server, name))
        page.find(".jp-Notebook-ExecutionIndicator[data-status=idle]")
        page.until(lambda: not driver.find_elements(By.ID, "jupyterlab-splash"))

        page.run(0)
        assert "Geçti: find_matches" in page.find(".match3-good").text
        page.run(1)
        page.find(".m3-live[data-wants-rest=false]")
        move_in_every_way(page)
        for number, shown in (2, ".m3-replay"), (3, ".m3-puzzle li"):
            page.run(number)
            assert page.show(page.find(shown)).text

        page.run(4)
        lines = page.find(".match3-plain div[style*='overflow-x']")
        copied = driver.execute_script(
            "getSelection().selectAllChildren(arguments[0]); return String(getSelection())", lines
        )
        assert copied.split() == ANSWER.split() != lines.text.split()  # the notes are shown, but not copied

        # On a busy machine this click has gone missing in WebKit, for no known cause.
        at_home = By.CSS_SELECTOR, ".m3w-place:empty"
        page.until(lambda: driver.find_elements(*at_home) or page.find(".m3w-to-home").click())
        page.find("#m3w-home[aria-busy=false] .m3w-tile.m3w-passed").click()
        page.find(".m3w-reset")
        assert "Adım 10" in page.find("#m3w-bar").get_property("textContent")
