"""Work outlasts a closed browser, a second tab and a newer site; and where it cannot be kept, the pupil is told."""

import shutil
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from match3.text import Texts
from tests.browser.lab import FLAGS, find_browser
from tests.browser.workshop import words
from tests.platforms.site.pupil import Pupil, site_words
from tests.platforms.site.visitor import block_other_hosts, hosted
from tests.platforms.tools import call, fresh_copy

NOTE_PERSIST = "navigator.storage.persist = async () => (window.askedToPersist = true)"
NO_DATABASE = "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }"
FILL_UP = """() => {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (value, key) {
    if (window.isFull && key.startsWith("my_game/")) throw new DOMException("", "QuotaExceededError");
    return put.call(this, value, key);
  };
  window.isFull = true;
}"""
HALF_AN_HOUR_ON = (
    "() => { const now = performance.now.bind(performance); performance.now = () => now() + 1.8e6 }"
)


def test_work_outlasts_a_second_tab_a_closed_browser_and_a_newer_site(chromium, site, tmp_path):
    @contextmanager
    def browser():
        start = chromium.browser_type.launch_persistent_context
        with start(tmp_path / "profile", executable_path=find_browser(), args=FLAGS, locale="tr") as context:
            block_other_hosts(context, strays)
            yield lambda: Pupil(context.new_page(), host.address)

    own, strays = shutil.copytree(site, tmp_path / "site"), []
    with hosted(own) as host:
        with browser() as new_tab:
            first, second = new_tab(), new_tab()
            first.begin()
            first.pass_step(1)
            first.type_into("def make_row", "\n# not run")
            second.enter("go_on")
            expect(second.screen).to_contain_text(site_words("elsewhere"), use_inner_text=True)
            second.screen.get_by_role("button", name=site_words("go_on_here")).click()
            expect(first.page).to_have_url(host.address)
            second.expect_progress(1)

        lesson = next(fresh_copy(tmp_path / "newer").glob("match3/course/steps/s02_*/tr.md"))
        lesson.write_text(lesson.read_text(encoding="utf-8") + "\nA newer sentence.\n", encoding="utf-8")
        call(sys.executable, "-m", "match3", "site", "--out", own, cwd=tmp_path / "newer")

        with browser() as new_tab:
            pupil = new_tab().enter("go_on")
            pupil.expect_progress(1)
            pupil.open_step(2)
            expect(pupil.notebook.panel).to_contain_text("A newer sentence.")
            pupil.notebook.panel.get_by_role("link", name="Önceki:").click()
            expect(pupil.notebook.cell("def make_row")).to_contain_text("# not run")
    assert strays == []


def test_a_full_browser_is_never_said_to_have_saved_and_the_pupil_is_reminded_to_download(visit):
    pupil = visit()
    pupil.page.add_init_script(NOTE_PERSIST)
    notebook = pupil.begin()
    pupil.page.evaluate(FILL_UP)
    pupil.pass_step(1)
    expect(notebook.output("step.check(")).to_contain_text(Texts("tr")("work.disk_full"))
    expect(notebook.output("step.check(")).not_to_contain_text("kaydedildi")
    assert pupil.page.evaluate("window.askedToPersist")

    expect(notebook.notices).to_be_empty()
    pupil.page.evaluate(HALF_AN_HOUR_ON)
    pupil.page.evaluate("window.isFull = false")
    expect(notebook.run("step.check(")).to_contain_text("kaydedildi")
    expect(notebook.notices).to_contain_text(words("download_help"))


@pytest.mark.parametrize("script", [NO_DATABASE, "delete Navigator.prototype.serviceWorker"])
def test_a_browser_that_refuses_storage_does_not_open_the_workshop(visit, script):
    pupil = visit()
    pupil.page.add_init_script(script)
    pupil.enter("start")
    expect(pupil.screen.get_by_role("heading")).to_have_text(site_words("refused"))
    expect(pupil.page.locator("#main")).to_have_count(0)


def test_nor_does_plain_http_and_a_failed_download_says_so(visit, site):
    pupil = visit("http://school.test/")
    pages = {"/": site / "index.html", "/lab/": site / "lab/index.html"}

    def from_disk(route):
        page = pages.get(route.request.url.removeprefix("http://school.test").partition("?")[0])
        route.fulfill(path=page) if page else route.abort()

    pupil.page.context.route("http://school.test/**", from_disk)
    pupil.enter("start")
    expect(pupil.screen.get_by_role("heading")).to_have_text(site_words("insecure"))

    pupil = visit()
    pupil.page.context.route("**/*.wasm", lambda route: route.abort())
    pupil.enter("start")
    expect(pupil.screen.get_by_role("heading")).to_have_text(site_words("failed"))
