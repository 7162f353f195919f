"""A pupil at the Turkish site."""

from types import SimpleNamespace

from match3.text import Texts
from tests.browser.workshop import Workshop
from tests.platforms.site.visitor import SiteNotebook

SUB_PATH = "9-A sınıfı/oyun"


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
        return self.arrive(1, lambda: self.enter("start"))
