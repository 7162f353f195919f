"""Drives real JupyterLab in Chromium, for the browser tests and the board's benchmark."""

import json
import os
import re
import secrets
import shutil
import struct
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from playwright.sync_api import (
    APIRequestContext,
    APIResponse,
    Browser,
    Locator,
    Page,
    Route,
    WebSocket,
    expect,
    sync_playwright,
)

from match3.game.board import Board, Cell, Move
from tests.browser.server import PATIENCE, match3_start, started

NO_BROWSER = (
    "No browser found. Install Chromium or Chrome (on Debian: apt install chromium) "
    "and put it on PATH, or name its program in MATCH3_BROWSER."
)
FLAGS = [
    *("--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"),
    *("--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
]
WINDOW: dict[str, Any] = {"viewport": {"width": 1280, "height": 1200}, "has_touch": True}
CLOSE_DOCUMENTS = "[...jupyterapp.shell.widgets('main')].forEach(tab => tab.context && tab.dispose())"

expect.set_options(timeout=PATIENCE * 1000)


def find_browser() -> str | None:
    named = os.environ.get("MATCH3_BROWSER")
    names = [named] if named else ["chromium", "chromium-browser", "google-chrome", "chrome", "msedge"]
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def launch(program: str) -> Iterator[Browser]:
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=FLAGS) as it,
    ):
        yield it


@contextmanager
def serve(browser: Browser, scratch: Path, lang: str = "tr") -> Iterator["Lab"]:
    """Run `match3 start` on a new learner's folder. It keeps everything, settings too, under `scratch`."""
    folder = scratch / "Çağrı Işık" / "Atölye 1"
    (scratch / "jupyter_config_dir").mkdir()
    exposed = json.dumps({"LabApp": {"expose_app_in_browser": True}})  # as `jupyterapp`, for `open_in`
    (scratch / "jupyter_config_dir/jupyter_lab_config.json").write_text(exposed, encoding="utf-8")
    with started(match3_start(folder, "--lang", lang, "--no-browser"), scratch) as server:
        yield Lab(browser, folder, server.host, server.token)


class Lab:
    """A running server. `strays` are the addresses outside it that a page asked for, all refused."""

    def __init__(self, browser: Browser, folder: Path, host: str, token: str) -> None:
        self.browser, self.folder, self.host, self.token = browser, folder, host, token
        self.strays: list[str] = []

    @contextmanager
    def window(self, script: str = "", **options: Any) -> Iterator[Page]:
        """An empty new window. `script` runs before a page's own, and `options` are Playwright's."""
        with self.browser.new_context(**WINDOW | options) as context:
            context.set_default_timeout(PATIENCE * 1000)
            elsewhere = re.compile(rf"^(?!(blob:)?(http|ws)://{re.escape(self.host)}/)")
            context.route(elsewhere, self._refuse)
            context.route_web_socket(elsewhere, lambda stray: self.strays.append(stray.url))
            if script:
                context.add_init_script(script)
            yield context.new_page()

    @contextmanager
    def open(self, path: str, script: str = "", view: str = "", **options: Any) -> Iterator["Notebook"]:
        """A notebook of the learner's folder, in a new window and kernel. `view` replaces JupyterLab's path."""
        with self.window(script, **options) as page:
            notebook = Notebook(page)
            try:
                page.goto(self.address(f"{view or 'doc/tree'}/{path}"))
                notebook.wait_for_kernel()
                yield notebook
            finally:
                page.close()
                self._stop_kernel(page.request, path)

    def address(self, path: str = "") -> str:
        return f"http://{self.host}/{path}?token={self.token}"

    def api(
        self, request: APIRequestContext, path: str, method: str = "GET", data: Any = None
    ) -> APIResponse:
        key = {"Authorization": f"token {self.token}"}
        return request.fetch(f"http://{self.host}/api/{path}", method=method, headers=key, data=data)

    @contextmanager
    def open_in(self, page: Page, path: str) -> Iterator["Notebook"]:
        """A notebook with a new kernel, alone in a window that is open already. Loading one takes far longer."""
        page.evaluate(CLOSE_DOCUMENTS)
        notebook = Notebook(page)
        try:
            page.evaluate(
                "async path => { await jupyterapp.commands.execute('docmanager:open', { path }) }", path
            )
            notebook.wait_for_kernel()
            yield notebook
        finally:
            notebook.stop_listening()
            self._stop_kernel(page.request, path)

    def _stop_kernel(self, request: APIRequestContext, path: str) -> None:
        for session in self.api(request, "sessions").json():
            if session["path"] == path:
                self.api(request, f"sessions/{session['id']}", "DELETE")

    def write(self, *sources: str) -> str:
        """Make a notebook of these code cells, and return its name."""
        empty: dict[str, Any] = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
        cells = [empty | {"id": f"cell{n}", "source": source} for n, source in enumerate(sources)]
        metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        name = f"scratch-{secrets.token_hex(4)}.ipynb"
        notebook = {"nbformat": 4, "nbformat_minor": 5, "metadata": metadata, "cells": cells}
        (self.folder / name).write_text(json.dumps(notebook), encoding="utf-8")
        return name

    def _refuse(self, route: Route) -> None:
        self.strays.append(route.request.url)
        route.abort()


@dataclass(frozen=True)
class Message:
    """One message between the page and its kernel."""

    kernel: str
    sent: bool  # by the page
    kind: str
    id: str
    parent: str | None
    content: dict[str, Any]

    @property
    def is_the_pages_own(self) -> bool:
        return str(self.content.get("code")).startswith('__import__("match3.notebook.page"')


class Notebook:
    """An open notebook. A code cell is named by its number among code cells, or by some of its text."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.panel = page.locator(".jp-NotebookPanel:not(.lm-mod-hidden)")
        self.cells = self.panel.locator(".jp-CodeCell")
        self.messages: list[Message] = []
        page.on("websocket", self._overhear)

    def stop_listening(self) -> None:
        self.page.remove_listener("websocket", self._overhear)

    def cell(self, which: int | str) -> Locator:
        if isinstance(which, int):
            return self.cells.nth(which)
        return self.cells.filter(has=self.page.locator(".jp-InputArea-editor", has_text=which)).first

    def number_of(self, which: int | str) -> int:
        place = "cell => [...cell.closest('.jp-Notebook').querySelectorAll('.jp-CodeCell')].indexOf(cell)"
        return which if isinstance(which, int) else int(self.cell(which).evaluate(place))

    def output(self, which: int | str) -> Locator:
        return self.cell(which).locator(".jp-Cell-outputArea")

    def board(self, which: int | str = 0) -> "LiveBoard":
        """The live board under a cell, once it is at rest."""
        board = LiveBoard(self, self.output(which).locator(".m3-live"))
        board.settle()
        return board

    def run(self, which: int | str, source: str | None = None) -> Locator:
        """Run a cell to its end, after typing `source` over it if that is given. Returns its output area."""
        number = self.number_of(which)
        self.cell(number).scroll_into_view_if_needed()
        self.cell(number).locator(".jp-InputArea-editor .cm-line").first.click()
        expect(self.cell(number)).to_have_class(re.compile("jp-mod-active"))
        if source is not None:
            self.page.keyboard.press("ControlOrMeta+a")
            self.page.keyboard.insert_text(source)
        start = len(self.messages)
        self.page.keyboard.press("Control+Enter")
        self.wait_for_answer("execute_request", start)
        expect(self.cell(number).locator(".jp-InputPrompt")).to_have_text(re.compile(r"\d"))
        return self.output(number)

    def restart_kernel(self) -> None:
        start = len(self.messages)
        self.panel.locator(
            "[data-command='kernelmenu:restart'], [data-command='notebook:restart-kernel']"
        ).click()
        with self.page.expect_response(re.compile("/restart")):
            self.page.locator(".jp-Dialog .jp-mod-accept").click()
        self.wait_for_kernel(start)

    def wait_for_kernel(self, start: int = 0) -> None:
        def answered() -> bool:
            # The page has a kernel of its own too. Only a notebook's is asked about widgets.
            asked = {m.kernel for m in self.messages if m.kind in ("comm_open", "comm_info_request")}
            return any(m.kind == "kernel_info_reply" and m.kernel in asked for m in self.messages[start:])

        self.wait_until(answered, "a kernel")
        expect(self.panel.locator(".jp-Notebook-ExecutionIndicator")).to_have_attribute("data-status", "idle")
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def wait_for_answer(self, kind: str, start: int) -> None:
        """Wait until the page has sent a message of this kind, and the kernel has dealt with all such."""

        def answered() -> bool:
            recent = [m for m in self.messages[start:] if not m.is_the_pages_own]
            asked = {m.id for m in recent if m.sent and m.kind == kind}
            done = {m.parent for m in recent if m.content.get("execution_state") == "idle"}
            return bool(asked) and asked <= done

        self.wait_until(answered, f"the answer to {kind}")

    def wait_until(self, condition: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"Waited {PATIENCE} s for {what}")
            self.page.wait_for_timeout(25)

    def gestures(self, start: int = 0) -> list[dict[str, Any]]:
        """What live boards have reported since message number `start`."""
        sent = [m.content["data"] for m in self.messages[start:] if m.sent and m.kind == "comm_msg"]
        return [data["content"] for data in sent if "turn" in data.get("content", {})]

    def _overhear(self, websocket: WebSocket) -> None:
        if found := re.search("/api/kernels/([^/]+)", websocket.url):
            websocket.on("framesent", lambda frame: self._note(found[1], True, frame))
            websocket.on("framereceived", lambda frame: self._note(found[1], False, frame))

    def _note(self, kernel: str, sent: bool, frame: bytes | str) -> None:
        """A frame is a count, that many offsets, then the channel, header, parent, metadata and content."""
        assert isinstance(frame, bytes)
        offsets = struct.unpack_from("<5Q", frame, 16)
        header, parent, _, content = (json.loads(frame[start:end]) for start, end in pairwise(offsets))
        self.messages.append(
            Message(kernel, sent, header["msg_type"], header["msg_id"], parent.get("msg_id"), content)
        )


class LiveBoard:
    """A live board on the page. `click`, `drag`, `enter` and `swap` return once their answer is at rest."""

    def __init__(self, notebook: Notebook, root: Locator) -> None:
        self.notebook, self.page, self.root = notebook, notebook.page, root
        self.note = root.locator(".m3-note")

    def cell(self, cell: Cell) -> Locator:
        return self.root.locator(f"[data-cell='{cell[0]},{cell[1]}']")

    def gems(self) -> Board:
        rows: Board = self.root.locator("[role=row]").evaluate_all(
            "rows => rows.map(row => [...row.children].map(cell => Number(cell.dataset.gem)))"
        )
        return rows

    def marked(self, mark: str) -> set[Cell]:
        """The cells that are selected, lit, outlined, hinted, dark or special."""
        return self._cells(f"[data-{mark}]")

    def stat(self, key: str) -> int:
        return int(self.root.locator(f"[data-stat={key}] .m3-value").inner_text())

    def centre(self, cell: Cell) -> tuple[float, float]:
        self.root.scroll_into_view_if_needed()
        box = self.cell(cell).bounding_box()
        assert box is not None
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def settle(self, serial: int = 0) -> None:
        """Wait until nothing moves and nothing more is to come, at this scene or a later one."""
        at_rest = """(root, [serial, patience]) => new Promise((resolve, reject) => {
          const { dataset: state } = root;
          const look = () => state.busy === "false" && state.wantsRest === "false" && +state.serial >= serial
            && resolve(watcher.disconnect());
          const watcher = new MutationObserver(look);
          watcher.observe(root, { attributes: true });
          setTimeout(() => reject(new Error(`Not at rest: ${JSON.stringify({ ...state })}`)), patience);
          look();
        })"""
        self.root.evaluate(at_rest, [serial, PATIENCE * 1000])

    @contextmanager
    def answered(self) -> Iterator[None]:
        """Wait, after the gestures made inside, until Python has answered and the answer has been played."""
        start = len(self.notebook.messages)
        yield
        self.notebook.wait_for_answer("comm_msg", start)
        states = [m.content.get("data", {}).get("state", {}) for m in self.notebook.messages[start:]]
        self.settle(max((state["scene"]["serial"] for state in states if "scene" in state), default=0))

    def click(self, cell: Cell) -> None:
        with self.answered():
            self.cell(cell).click()

    def drag(self, a: Cell, b: Cell) -> None:
        with self.answered():
            self.page.mouse.move(*self.centre(a))
            self.page.mouse.down()
            self.page.mouse.move(*self.centre(b), steps=3)
            self.page.mouse.up()

    def enter(self, cell: Cell, key: str = "Enter") -> None:
        """Walk to a cell with the arrow keys, and choose it."""
        self.root.locator("[tabindex='0']").focus()
        ((row, col),) = self._cells(":focus")
        for distance, back, on in ((cell[0] - row, "Up", "Down"), (cell[1] - col, "Left", "Right")):
            for _ in range(abs(distance)):
                self.page.keyboard.press(f"Arrow{back if distance < 0 else on}")
        with self.answered():
            self.page.keyboard.press(key)

    def swap(self, move: Move, by: str = "click") -> None:
        """Make a move by "click", "drag" or "keyboard"."""
        if by == "drag":
            self.drag(*move)
        else:
            for cell in move:
                self.click(cell) if by == "click" else self.enter(cell)

    def _cells(self, selector: str) -> set[Cell]:
        cells = self.root.locator(f"[data-cell]{selector}")
        pairs = cells.evaluate_all("cells => cells.map(cell => cell.dataset.cell.split(',').map(Number))")
        return {(row, col) for row, col in pairs}
