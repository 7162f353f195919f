"""JupyterLab without the extension, and with it but not started by `match3 start`."""

import json

from playwright.sync_api import expect

from tests.browser.learner import STEP_10, pass_step_10
from tests.browser.workshop import step_path, words


def changed_page_config(**values):
    """A script that changes the page config as the page reads it."""
    return f"""{{
      const parse = JSON.parse;
      JSON.parse = (...given) => {{
        const value = parse(...given);
        return value?.match3Workshop ? {{ ...value, ...{json.dumps(values)} }} : value;
      }};
    }}"""


def test_a_step_is_passed_with_the_extension_disabled(lab):
    with lab.open(STEP_10, changed_page_config(disabledExtensions=["match3-workshop"])) as notebook:
        pass_step_10(notebook)
        expect(notebook.page.locator("#m3w-bar, .m3w-notices")).to_have_count(0)


def test_an_ordinary_jupyterlab_keeps_its_layout_and_kernels_and_still_mends_a_step(workshop):
    script, view = changed_page_config(match3Workshop=""), "lab/workspaces/ordinary/tree"
    with workshop.lab.open(step_path(1), script, view) as notebook:
        page = notebook.page
        notebook.cell("def make_row").locator(".jp-InputPrompt").click()
        page.keyboard.press("x")
        page.get_by_role("button", name=words("bring_back")).click()
        expect(notebook.cell("def make_row")).to_be_visible()

        notebook.panel.get_by_role("link", name="Sonraki:").click()
        expect(notebook.panel.get_by_role("button", name=words("reset"))).to_be_visible()
        workshop.wait_for_kernels(1, 2)
        expect(page.locator("#jp-main-dock-panel .lm-TabBar-tab", has_text=".ipynb")).to_have_count(2)
        expect(page.locator(".jp-SideBar.jp-mod-left")).to_be_visible()
        expect(page.locator("#m3w-home, #m3w-bar")).to_have_count(0)
