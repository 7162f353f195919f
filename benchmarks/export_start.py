"""An exported game's start beside a bare Pyodide page, in Chromium: python benchmarks/export_start.py

The game has all its parts written, three house rules and gems of its own, and is timed until its board takes a move.
The bare page loads Pyodide in the usual way and works out 1 + 1. It and the small file get Pyodide from the same server
on this computer. Each start is in a new browser profile.
"""

import os
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from json import dumps
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import Browser

from match3.export import page, pyodide
from match3.storage.saved_work import SavedWork
from match3.text import Texts

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.browser.lab import find_browser, launch
from tests.own_games import make_a_game

ROUNDS, TARGET = 9, 1.3
BARE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
const python = await loadPyodide();
document.documentElement.dataset.serial = python.runPython("1 + 1");
</script>"""
WATCH = """new MutationObserver(() => window.ready ??= performance.now())
  .observe(document, { subtree: true, attributeFilter: ["data-serial"] })"""


class Files(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_message(self, *arguments: object) -> None:
        """Nothing is printed."""


def seconds(browser: Browser, address: str) -> float:
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        tab = context.new_page()
        tab.add_init_script(WATCH)
        tab.goto(address)
        tab.locator("[data-serial]").wait_for(state="attached")
        return float(tab.evaluate("ready")) / 1000


def write_pages(folder: Path, host: str) -> dict[str, str]:
    texts, os.environ["MATCH3_HOME"] = Texts("tr"), str(folder / "workshop")
    make_a_game()  # type: ignore[no-untyped-call]
    for name, content in pyodide.runtime(texts).items():
        (folder / name).write_bytes(content)
    (folder / "pyodide-lock.json").write_text(dumps({"info": pyodide.INFO, "packages": {}}), encoding="utf-8")
    (folder / "bare.html").write_text(BARE, encoding="utf-8")
    pyodide.ADDRESS, addresses = host, {"bare": f"{host}bare.html"}
    for name, offline in (("small", False), ("offline", True)):
        file = page.export(SavedWork(folder / "workshop"), texts, offline).file
        assert file
        (folder / f"{name}.html").write_bytes(file[1])
        addresses[name] = (folder / f"{name}.html").as_uri()
        print(f"{name}: {len(file[1]) / 1000:,.0f} KB")
    return addresses


def main() -> int:
    with TemporaryDirectory() as scratch, launch(find_browser() or sys.exit("No Chromium")) as browser:
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=scratch))
        Thread(target=server.serve_forever, daemon=True).start()
        addresses = write_pages(Path(scratch), f"http://127.0.0.1:{server.server_port}/")
        rounds = [
            {name: seconds(browser, address) for name, address in addresses.items()} for _ in range(ROUNDS)
        ]
    took = {name: median(one[name] for one in rounds) for name in addresses}
    for name in ("small", "offline"):
        print(f"{name}: {took[name] / took['bare']:.2f}x ({took[name]:.2f} against {took['bare']:.2f} s)")
    return int(max(took.values()) > TARGET * took["bare"])


if __name__ == "__main__":
    sys.exit(main())
