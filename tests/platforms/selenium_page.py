"""Drives a notebook with Selenium, in the browsers that Playwright cannot."""

from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.server import PATIENCE
from tests.platforms.tools import conda_forge, free_port


def firefox(binary, preferences=None):
    """It reaches only this computer: for all else it has a proxy at which nothing listens."""
    options = webdriver.FirefoxOptions()
    options.binary_location = str(binary)
    options.add_argument("--headless")
    options.set_preference("network.captive-portal-service.enabled", False)
    options.set_preference("network.connectivity-service.enabled", False)
    proxy = {
        "type": 1,
        "http": "127.0.0.1",
        "http_port": (port := free_port()),
        "ssl": "127.0.0.1",
        "ssl_port": port,
    }
    proxy["failover_direct"] = False
    for name, value in ({f"network.proxy.{key}": proxy[key] for key in proxy} | (preferences or {})).items():
        options.set_preference(name, value)
    return webdriver.Firefox(
        options, webdriver.FirefoxService(str(conda_forge("geckodriver") / "bin/geckodriver"))
    )


class Page:
    """An open notebook, and its one live board."""

    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        try:
            return WebDriverWait(self.driver, PATIENCE, 0.05).until(lambda _: condition())
        except TimeoutException as error:
            error.add_note(f"The page says: {self.driver.execute_script('return document.body.innerText')}")
            raise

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
