import json

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from tests.browser.learner import PLAY, move_in_every_way
from tests.browser.workshop import answer
from tests.platforms.selenium_page import Page, firefox
from tests.platforms.tools import program

TYPE_OVER = """const [editor, text] = arguments;
editor.focus();
getSelection().selectAllChildren(editor);
document.execCommand("insertText", false, text)"""


def test_a_step_moves_a_reload_and_a_hand_in(address, tmp_path):
    def run(number, source):
        editor = driver.find_elements(By.CSS_SELECTOR, ".jp-CodeCell .cm-content")[number]
        driver.execute_script(TYPE_OVER, page.show(editor), source)
        page.run(number)

    downloads = {"browser.download.folderList": 2, "browser.download.dir": str(tmp_path)}
    with firefox(program("firefox-esr"), downloads) as driver:
        driver.set_window_size(1300, 1000)
        driver.get(f"{address}?lang=tr")
        page = Page(driver)
        page.find("[data-lang=tr] .m3s-skip").click()
        page.find(".m3w-reset")
        page.run(0)
        run(1, f"{answer(1)}\nstep.check(make_row)")
        assert "kaydedildi" in page.find(".match3-good").text
        run(2, PLAY)
        page.find(".m3-live[data-wants-rest=false]")
        move_in_every_way(page)

        driver.refresh()
        page.find(".m3w-reset")
        assert (
            "step.check(make_row)"
            in driver.find_elements(By.CSS_SELECTOR, ".jp-CodeCell .cm-content")[1].text
        )
        page.find(".m3w-to-home").click()
        page.find("#m3w-home[aria-busy=false] .m3w-tile.m3w-passed")
        page.find(".m3w-tools button").click()
        page.find(".m3w-prompt input").click()
        ActionChains(driver).send_keys("Çağrı Işık", Keys.ENTER).perform()
        (file,) = page.until(lambda: [path for path in tmp_path.glob("match3_*.json") if path.stat().st_size])
        hand_in = json.loads(file.read_bytes())
    assert (hand_in["progress"]["name"], list(hand_in["parts"])) == ("Çağrı Işık", ["make_row"])
