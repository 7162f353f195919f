"""Serves a built site as a plain static host does, and drives it in Chromium. The benchmark uses this too."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

from playwright.sync_api import BrowserContext, Locator, Page, Route, expect

from match3.game.board import Move
from tests.browser.lab import LiveBoard, Notebook
from tests.browser.server import PATIENCE

WATCH_A_RUN = """prompt => {
  delete prompt.dataset.began;
  const note = () => prompt.textContent.includes("*") && (prompt.dataset.began = "yes");
  new MutationObserver(note).observe(prompt, { childList: true, characterData: true, subtree: true });
}"""


class Host(ThreadingHTTPServer):
    """`sent` has the path and the size of every file that was sent whole."""

    request_queue_size = 128

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=str(folder)))
        self.address = f"http://127.0.0.1:{self.server_port}/"
        self.sent: list[tuple[str, int]] = []

    def handle_error(self, *arguments: Any) -> None:
        """A page that is closed breaks its downloads off."""


class _Files(SimpleHTTPRequestHandler):
    server: Host

    def send_header(self, keyword: str, value: str) -> None:
        if keyword == "Content-Length":
            self.server.sent.append((self.path, int(value)))
        super().send_header(keyword, value)

    def log_message(self, *arguments: Any) -> None:
        pass


@contextmanager
def hosted(folder: Path) -> Iterator[Host]:
    with Host(folder) as host:
        Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


def block_other_hosts(context: BrowserContext, strays: list[str]) -> None:
    def refuse(route: Route) -> None:
        strays.append(route.request.url)
        route.abort()

    context.set_default_timeout(PATIENCE * 1000)
    context.route(re.compile(r"^(?!(blob:)?https?://127\.0\.0\.1:)"), refuse)


class SiteNotebook(Notebook):
    """Its kernel's messages never cross the network, so this waits for what the page shows."""

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.notices = self.panel.locator(".m3w-notices")

    def wait_for_kernel(self, start: int = 0) -> None:
        expect(self.panel.locator(".m3w-reset")).to_be_attached()

    def start(self, which: int | str, source: str | None = None) -> int:
        """Begin to run a cell. Returns its number."""
        number = self.number_of(which)
        cell = self.cell(number)
        if not isinstance(which, int):
            cell.scroll_into_view_if_needed()
        cell.locator(".jp-InputArea-editor .cm-line").first.click()
        if source is not None:
            self.page.keyboard.press("ControlOrMeta+a")
            self.page.keyboard.insert_text(source)
        cell.locator(".jp-InputPrompt").evaluate(WATCH_A_RUN)
        self.page.keyboard.press("Control+Enter")
        return number

    def finish(self, number: int) -> Locator:
        expect(self.cell(number).locator(".jp-InputPrompt[data-began]")).to_have_text(re.compile(r"\d"))
        return self.output(number)

    def run(self, which: int | str, source: str | None = None) -> Locator:
        return self.finish(self.start(which, source))

    def board(self, which: int | str = 0) -> LiveBoard:
        board = SiteBoard(self, self.output(which).locator(".m3-live"))
        board.settle()
        return board


class SiteBoard(LiveBoard):
    def swap(self, move: Move, by: str = "click") -> None:
        """By "click" or by "tap"."""
        turn = int(self.root.get_attribute("data-turn") or 0)
        first, second = (getattr(self.cell(cell), by) for cell in move)
        first()
        expect(self.root.locator("[data-selected]")).to_be_visible()
        second()
        expect(self.root).to_have_attribute("data-turn", str(turn + 1))
        self.settle()
