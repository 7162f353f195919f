"""Drives the page around the notebooks, in a Turkish workshop: the home page, the bar and the notices."""

import shutil

from playwright.sync_api import expect

from match3.classroom import workshop as folders
from match3.classroom.own_notebooks import key_of
from match3.course.loader import COURSE
from match3.runner.source import model_source
from match3.text import Texts
from tests.browser.lab import CLOSE_DOCUMENTS, Notebook

OWN_SESSION = "match3-page"


def words(key, **details):
    """An entry of page.yaml, as it reads on the page."""
    return Texts("tr")(f"page.{key}", **details).replace("`", "")


def step_path(number):
    return key_of(number, "tr")


def answer(number):
    return model_source(COURSE.exercise(number).tasks[0].model).text


class Workshop:
    def __init__(self, lab, page):
        self.lab, self.page, self.folder = lab, page, lab.folder
        self.home, self.bar = page.locator("#m3w-home"), page.locator("#m3w-bar")
        self.prompt, self.dialog = self.home.locator(".m3w-prompt"), page.locator(".jp-Dialog")
        self.notebook = Notebook(page)
        self.notices = self.notebook.panel.locator(".m3w-notices")

    def close_and_empty(self):
        if self.dialog.count():  # a failed test's
            self.page.keyboard.press("Escape")
        self.page.evaluate(CLOSE_DOCUMENTS)
        self.settle()
        for path, session in self.sessions().items():
            if path != OWN_SESSION:
                self.lab.api(self.page.request, f"sessions/{session['id']}", "DELETE")
        for path in self.folder.glob("[!.]*"):
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        folders.init(self.folder, "tr")

    def wipe(self):
        self.close_and_empty()
        self.go_home()

    def settle(self):
        # Behind another page, only its content is hidden.
        expect(self.home.locator(".m3w-page")).to_be_visible()
        expect(self.home).to_have_attribute("aria-busy", "false")

    def go_home(self):
        self.press("home", self.bar)
        self.settle()

    def press(self, key, within=None, **details):
        (within or self.page).get_by_role("button", name=words(key, **details)).click()

    def type_name(self, name):
        self.settle()
        self.home.get_by_role("textbox").last.fill(name)
        self.page.keyboard.press("Enter")

    def add_pupil(self, name):
        self.bar.locator(".m3w-owner").click()
        self.type_name(name)
        self.expect_greeting(name)

    def change_to(self, name):
        self.bar.locator(".m3w-owner").click()
        self.home.get_by_role("button", name=name).click()
        self.expect_greeting(name)

    def expect_greeting(self, name):
        expect(self.home.get_by_role("heading", level=1)).to_have_text(words("hello", name=name))
        self.settle()

    def tile(self, number):
        return self.home.locator(".m3w-steps button").nth(number - 1)

    def open_step(self, number):
        return self.arrive(number, self.tile(number).click)

    def arrive(self, number, action):
        """Do something that opens a step's notebook, and wait until it can be worked in."""
        start = len(self.notebook.messages)
        action()
        expect(self.bar).to_contain_text(COURSE.lesson(number, "tr").heading)
        self.notebook.wait_for_kernel(start)
        return self.notebook

    def exercise(self, number):
        """Some text that only the step's first exercise cell has."""
        return f"def {COURSE.exercise(number).names[0]}"

    def pass_step(self, number):
        self.notebook.run("match3.step(")
        self.notebook.run(self.exercise(number), f"from match3 import EMPTY, make_row\n{answer(number)}")
        expect(self.notebook.run("step.check(")).to_contain_text("Geçti")

    def type_into(self, which, text):
        """Add to the end of a cell, without running it."""
        self.notebook.cell(which).locator(".cm-line").first.click()
        self.page.keyboard.press("ControlOrMeta+End")
        self.page.keyboard.insert_text(text)

    def download(self, action):
        with self.page.expect_download() as started:
            action()
        self.settle()
        return started.value.suggested_filename, started.value.path().read_bytes()

    def hand_in(self):
        return self.download(lambda: self.press("hand_in"))[1]

    def restore(self, content):
        with self.page.expect_file_chooser() as chooser:
            self.press("restore")
        chooser.value.set_files({"name": "match3.json", "mimeType": "application/json", "buffer": content})

    def sessions(self):
        return {one["path"]: one for one in self.lab.api(self.page.request, "sessions").json()}

    def wait_for_kernels(self, *numbers):
        """Until only these steps have one."""
        wanted = set(map(step_path, numbers))
        self.notebook.wait_until(lambda: set(self.sessions()) - {OWN_SESSION} == wanted, f"kernels {numbers}")

    def on_disk(self, path):
        return (self.folder / path).read_text(encoding="utf-8", errors="replace")  # it may be half written
