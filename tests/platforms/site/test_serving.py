"""What the site holds, and `--serve` for a room."""

import re
import ssl
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from http.client import HTTPSConnection
from urllib.parse import quote
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from match3.cli import main
from match3.course.loader import COURSE
from match3.paper.handouts import documents
from match3.storage import files
from match3.storage.notebook_file import Notebook
from match3.text import languages
from tests.browser.server import PATIENCE
from tests.platforms.site.pupil import SCRATCH, site_words
from tests.platforms.tools import ROOT

SERVE = """import sys, pathlib, match3.text, match3.launch.site.serve as room
room.serve(pathlib.Path(sys.argv[1]), match3.text.Texts("en"), "127.0.0.1", 0)"""
HALF_WRITTEN = """([method, times]) => {
  const wrap = SOURCE
  let sent = 0;
  const api = wrap({ request: () => JSON.parse(++sent > times ? '"whole"' : '"wh') }, {}, {});
  try {
    return [api.request({ method, path: "a" }), sent];
  } catch (error) {
    return [error.name, sent];
  }
}"""
SLOW_TO_WAIT = """{
  const { waitAsync } = Atomics;
  Atomics.waitAsync = (...all) => {
    for (const until = performance.now() + 30; performance.now() < until; );
    return waitAsync(...all);
  };
}"""


@contextmanager
def room(*arguments):
    """What the console said, and the port."""
    command = [sys.executable, "-X", "utf8", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            said = ""
            while "Ctrl+C" not in said:
                said += server.stdout.readline() or pytest.fail(said)
            yield said, int(re.search(r"https://127\.0\.0\.1:(\d+)/", said)[1])
        finally:
            server.terminate()


@pytest.fixture
def served(site, tmp_path):
    """By the command. `site` has fetched what a build needs."""
    options = ["--serve", "--ip", "127.0.0.1", "--port", "0", "--hold-solutions"]
    with room("-m", "match3", "site", "--out", tmp_path / "site", *options) as both:
        yield both


def fetch(port, paths):
    trusting = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    trusting.check_hostname, trusting.verify_mode = False, ssl.CERT_NONE
    connection = HTTPSConnection("127.0.0.1", port, context=trusting, timeout=PATIENCE)
    for path in paths:
        connection.request("GET", path)
        response = connection.getresponse()
        yield response.status, len(response.read())
    connection.close()


def test_the_site_has_the_learners_handouts_and_no_key_or_solved_notebook(site, visit):
    for lang in languages():
        *sheets, key = documents(lang, None, 1, "a4", 0)
        assert re.search("teacher|ogretmen", key)
        assert {path.stem for path in (site / "handouts" / lang).iterdir()} == set(sheets)
    assert [Notebook.read(path).touched for path in site.rglob("*.ipynb")] == [False] * 2 * len(languages())
    with ZipFile(next(site.glob("python/*/match3-*.zip"))) as library:
        assert not [name for name in library.namelist() if name.endswith(".ipynb")]

    page = visit().page
    page.goto(visit().address)
    page.get_by_text(site_words("handouts")).click()
    with page.expect_download() as started:
        page.get_by_role("link", name="10. ").click()
    assert started.value.path().read_bytes().startswith(b"%PDF")


def test_a_folder_with_other_files_is_left_alone(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine", encoding="utf-8")
    assert main(["site", "--out", str(tmp_path), "--lang", "tr"]) != 0
    assert site_words("in_use", folder=tmp_path) in capsys.readouterr().err
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"mine"]


def test_a_pupil_keeps_work_with_no_service_worker_and_thirty_load_the_same_at_once(served, visit):
    said, port = served
    assert said.count("\x1b[7m") > 100 or "█" in said  # the QR code
    pupil = visit(f"https://127.0.0.1:{port}/", ignore_https_errors=True, service_workers="block")
    pupil.page.add_init_script(SLOW_TO_WAIT)  # as on a busy computer, Python answers first
    loaded = set()
    pupil.page.context.on("response", lambda response: response.ok and loaded.add(response.url))
    notebook = pupil.begin()
    notebook.run("match3.step(")
    expect(pupil.run("step.solution()")).not_to_contain_text("return")
    expect(notebook.output(SCRATCH)).to_contain_text("Öğretmen")
    pupil.pass_step(1)
    notebook.start(SCRATCH, "print(input() * 2)")
    notebook.panel.locator(".jp-Stdin-input").fill("ığ")
    pupil.page.keyboard.press("Enter")
    expect(notebook.finish(SCRATCH)).to_contain_text("ığığ")
    pupil.enter("go_on").expect_progress(1)

    paths = [url.removeprefix(pupil.address[:-1]) for url in loaded if url.startswith(pupil.address)]
    alone = list(fetch(port, paths))
    assert {status for status, _ in alone} == {200} and sum(size for _, size in alone) > 20e6
    with ThreadPoolExecutor(30) as pool:
        assert list(pool.map(lambda _: list(fetch(port, paths)), range(30))) == [alone] * 30


def test_the_home_page_waits_out_a_slow_download_of_python_but_not_for_ever(site, visit):
    def after_waiting(time):
        pupil = visit(f"https://127.0.0.1:{port}/", ignore_https_errors=True, service_workers="block")
        page, held = pupil.page, []
        page.clock.install()
        page.context.route("**/*.wasm", lambda route: held.append(route), times=1)
        with page.context.expect_event("request", lambda request: request.url.endswith(".wasm")):
            page.goto(f"{pupil.address}lab/?lang=tr")
        while not held:  # the request is announced before it is routed
            page.wait_for_timeout(50)
        page.clock.fast_forward(time)
        return pupil, held

    with room("-c", SERVE, site) as (_, port):
        pupil, [download] = after_waiting("05:00")
        download.continue_()
        expect(pupil.home).to_contain_text(COURSE.lesson(1, "tr").title)
        expect(pupil.prompt).to_have_count(0)
        pupil.page.close()

        pupil, _ = after_waiting("11:00")
        expect(pupil.prompt).to_contain_text(site_words("python_failed_help"))


def test_a_half_written_answer_is_asked_for_again_but_not_for_ever_and_no_file_is_moved_twice(chromium):
    wrap = (ROOT / "match3/storage/browser_drive.js").read_text(encoding="utf-8")
    with chromium.new_page() as page:
        ask = partial(page.evaluate, HALF_WRITTEN.replace("SOURCE", wrap))
        assert ask(["get", 2]) == ["whole", 3]
        assert ask(["get", 99]) == ["SyntaxError", 5]
        assert ask(["rename", 1]) == ["SyntaxError", 1]


def test_nothing_but_the_site_is_served(tmp_path):
    for name in ("marks.txt", "site/.git/config", "site/python/page.txt"):
        files.write(tmp_path / name, "text")
    (tmp_path / "site/link.txt").symlink_to(outside := tmp_path / "marks.txt")
    others = [
        "/../marks.txt",
        "/%2e%2e/marks.txt",
        f"/{quote(str(outside))}",
        "/link.txt",
        "/.git/config",
        "/python/",
    ]
    with room("-c", SERVE, tmp_path / "site") as (_, port):
        assert list(fetch(port, ["/python/page.txt"])) == [(200, 4)]
        assert {status for status, _ in fetch(port, others)} <= {403, 404}
