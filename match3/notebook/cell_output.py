"""Cuts a code cell's output short, and labels its `input()` boxes."""

import builtins
import getpass
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from importlib import import_module
from typing import Any

from match3.draw.card import Card, Code
from match3.notebook.shell import running_shell, show
from match3.runner import supervisor
from match3.runner.budget import MB, current, stack
from match3.runner.output import KeptOutput, divert, divert_streams
from match3.text import Texts

MOST_CHARACTERS = 50_000
MOST_LINES = 1000
MOST_DISPLAYS = 200
MOST_DISPLAYED = 3 * MB


def divert_outputs() -> None:
    """Let budgets take all that code can show or ask in this kernel. Code that has no budget is as it was."""
    shell = running_shell()
    if shell is None:
        return
    divert_streams()
    divert(shell.display_pub, "publish")
    divert(shell.display_pub, "clear_output")
    divert(shell.displayhook, "write_format_data")
    divert(builtins, "input")
    divert(getpass, "getpass")
    with suppress(ImportError):
        _count_widgets(import_module("comm"))


def lifting_line() -> Code:
    shell = running_shell()
    imported = shell.user_ns.get("match3") is sys.modules["match3"]
    return Code("match3.lift_limits()" if imported else "import match3; match3.lift_limits()")


class CellOutput:
    """Each public method stands in for the `original` of its name."""

    def __init__(self, texts: Texts) -> None:
        self._texts = texts
        self._has_explained_input = False
        self._start_again()

    def write(self, original: Callable[[str], Any], text: str) -> Any:
        __tracebackhide__ = True
        if not isinstance(text, str):
            return original(text)  # which says what is wrong
        shown = self._take(text)
        if shown:
            original(shown)
        if len(shown) < len(text):
            self._say_cut()
        return len(text)

    def flush(self, original: Callable[[], None]) -> None:
        if self._characters_left and self._lines_left:
            original()

    def publish(self, original: Any, data: dict[str, Any], *arguments: Any, **options: Any) -> None:
        size = _size(data)
        if options.get("update"):  # it takes the place of an earlier output
            fits = size <= MOST_DISPLAYED
        else:
            self._displays_left -= 1
            self._displayed_left -= size
            fits = self._displays_left >= 0 and self._displayed_left >= 0
        if fits:
            original(data, *arguments, **options)
        else:
            self._say_cut()

    def write_format_data(self, original: Any, data: dict[str, Any], *arguments: Any) -> None:
        """The value of the cell's last line, which is shown even after a cut."""
        text = data.get("text/plain", "")
        if len(text) > MOST_CHARACTERS or _size(data) > MOST_DISPLAYED:
            self._say_cut()
            data = {"text/plain": f"{text[:MOST_CHARACTERS]}..."}
        original(data, *arguments)

    def clear_output(self, original: Any, *arguments: Any, **options: Any) -> None:
        self._start_again()
        original(*arguments, **options)

    def input(self, original: Callable[[Any], str], prompt: object = "") -> str:
        __tracebackhide__ = True
        self._start_again()
        function, line = _asking_function()
        if function and not self._has_explained_input:
            self._has_explained_input = True
            show(Card("plain", "", [self._texts("limits.input_in_function", function=function, line=line)]))
        if not str(prompt).strip():
            key = "limits.input_label_in_function" if function else "limits.input_label"
            prompt = self._texts(key, function=function)
        return self.getpass(original, prompt)

    def getpass(self, original: Callable[..., str], *arguments: Any, **options: Any) -> str:
        __tracebackhide__ = True
        with supervisor.uncounted():
            answer = original(*arguments, **options)
        current().start_again()
        return answer

    def _start_again(self) -> None:
        self._characters_left, self._lines_left = MOST_CHARACTERS, MOST_LINES
        self._displays_left, self._displayed_left = MOST_DISPLAYS, MOST_DISPLAYED
        self._has_said_cut = False

    def _take(self, text: str) -> str:
        """As much of the text as there is room for."""
        if not self._lines_left:
            return ""
        lines = text[: self._characters_left].split("\n", self._lines_left)
        if len(lines) > self._lines_left:
            lines[-1] = ""
        shown = "\n".join(lines)
        self._characters_left -= len(shown)
        self._lines_left -= len(lines) - 1
        return shown

    def _say_cut(self) -> None:
        if not self._has_said_cut:
            self._has_said_cut = True
            with supervisor.uncounted():
                current().output = None
                show(Card("plain", "", [self._texts("limits.output_cut"), lifting_line()]))


def _size(data: dict[str, Any]) -> int:
    return sum(len(value) for value in data.values() if isinstance(value, str | bytes))


def _asking_function() -> tuple[str, int]:
    """The notebook's function that called `input()`, and its line. No name if the cell itself did."""
    shell = running_shell()
    for frame in stack(sys._getframe()):
        if frame.f_globals is shell.user_global_ns and frame.f_code.co_name.isidentifier():
            return frame.f_code.co_name, frame.f_lineno
    return "", 0


def _count_widgets(comm: Any) -> None:
    """Every widget opens a channel to the page. One made in a check gets a channel that leads nowhere."""
    original = comm.create_comm
    if hasattr(original, "diverts"):
        return

    @wraps(original, updated=())
    def create_comm(*arguments: Any, **options: Any) -> Any:
        current().count_widget()
        create = comm.DummyComm if isinstance(current().output, KeptOutput) else original
        return create(*arguments, **options)

    create_comm.__dict__["diverts"] = "create_comm"
    comm.create_comm = create_comm
