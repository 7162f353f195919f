"""A pupil at the Turkish site."""

from types import SimpleNamespace

from playwright.sync_api import expect

from match3.text import Texts
from tests.browser.workshop import Workshop, words
from tests.platforms.site.visitor import SiteNotebook

SUB_PATH = "9-A sınıfı/oyun"
SCRATCH = 1  # a code cell that step 1 can do without


def site_words(key, **details):
    return Texts("tr")(f"site.{key}", **details)


class Pupil(Workshop):
    def __init__(self, page, address, strays=None):
        super().__init__(SimpleNamespace(folder=None), page)
        self.address, self.strays, self.notebook = address, strays, SiteNotebook(page)
        self.screen = page.locator("#m3s-screen")

    def enter(self, link):
        self.page.goto(self.address)
        self.page.get_by_role("link", name=site_words(link), exact=True).click()
        return self

    def begin(self):
        """From the link to step 1, with one click."""
        return self.arrive(1, lambda: self.enter("know_python"))

    def run(self, source):
        """Any code, in step 1."""
        return self.notebook.run(SCRATCH, source)

    def stop(self, source):
        """Press Stop while this code runs. It prints a line when it has begun."""
        number = self.notebook.start(SCRATCH, source)
        expect(self.notebook.output(number)).to_contain_text("begun")
        self.notebook.panel.get_by_text(words("stop"), exact=True).click()
        return number

    def expect_progress(self, passed):
        self.settle()
        expect(self.home).to_contain_text(words("progress", passed=passed, count=29))
