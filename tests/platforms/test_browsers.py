"""A check, and moves by click, drag and keyboard, in other engines than Chromium's. Selenium drives them."""

import json
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.lab import Lab
from tests.browser.learner import ANSWER, PLAY, move_in_every_way
from tests.browser.server import PATIENCE, match3_start, started
from tests.platforms.tools import conda_forge, lacking, program

OLDEST_FIREFOX = "102"
CHECK = (
    f"import match3\nstep = match3.step(10, 'tr')\non_board, EMPTY = match3.on_board, match3.EMPTY\n{ANSWER}"
)


def firefox(binary):
    options = webdriver.FirefoxOptions()
    options.binary_location = str(binary)
    options.add_argument("--headless")
    options.set_preference("network.captive-portal-service.enabled", False)
    options.set_preference("network.connectivity-service.enabled", False)
    return webdriver.Firefox(
        options, webdriver.FirefoxService(str(conda_forge("geckodriver") / "bin/geckodriver"))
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


class Page:
    """An open notebook, and its one live board."""

    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        return WebDriverWait(self.driver, PATIENCE, 0.05).until(lambda _: condition())

    def find(self, selector):
        return self.until(lambda: self.driver.find_elements(By.CSS_SELECTOR, selector))[0]

    def run(self, number):
        editor = self.driver.find_elements(By.CSS_SELECTOR, ".jp-CodeCell .cm-content")[number]
        self.show(editor).click()
        ActionChains(self.driver).key_down(Keys.CONTROL).send_keys(Keys.ENTER).key_up(Keys.CONTROL).perform()

    def show(self, element):
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", element)
        return element

    def cell(self, cell):
        return self.find(f".m3-live [data-cell='{cell[0]},{cell[1]}']")

    def gems(self):
        return self.driver.execute_script("""return [...document.querySelectorAll(".m3-live [role=row]")]
            .map(row => [...row.children].map(cell => Number(cell.dataset.gem)))""")

    def stat(self, key):
        return int(self.find(f"[data-stat={key}] .m3-value").text)

    def swap(self, move, by):
        turn = int(self.show(self.find(".m3-live[data-turn]")).get_attribute("data-turn"))
        a, b = map(self.cell, move)
        if by == "drag":
            ActionChains(self.driver).click_and_hold(a).move_to_element(b).release().perform()
        else:
            choose = self.click if by == "click" else self.enter
            choose(move[0])
            self.find(".m3-live [data-selected]")
            choose(move[1])
        self.find(f".m3-live[data-turn='{turn + 1}'][data-busy=false][data-wants-rest=false]")

    def click(self, cell):
        ActionChains(self.driver).click(self.cell(cell)).perform()

    def enter(self, cell):
        row, col = map(int, self.driver.switch_to.active_element.get_attribute("data-cell").split(","))
        keys = [Keys.UP] * row + [Keys.LEFT] * col + [Keys.DOWN] * cell[0] + [Keys.RIGHT] * cell[1]
        ActionChains(self.driver).send_keys(*keys, Keys.ENTER).perform()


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
        page.until(lambda: [one for one in json.loads(server.request("api/kernels")) if one["connections"]])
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

        page.find(".m3w-to-home").click()
        page.find("#m3w-home[aria-busy=false] .m3w-tile.m3w-passed").click()
        page.find(".m3w-reset")
        assert "Adım 10" in page.find("#m3w-bar").text
