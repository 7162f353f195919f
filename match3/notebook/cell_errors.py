"""Show an explanation under the traceback of any notebook cell that fails."""

import linecache
import os
import re
import textwrap
import warnings
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from types import TracebackType
from typing import Any

import yaml  # noqa: F401 (texts are read later, when a learner's yaml.py would be found first)

from match3.game.errors import BadInput
from match3.notebook import cell_limits, program_cells
from match3.text import FALLBACK, Texts, inline_html, language_code, languages
from match3.tutor.explain import explain, explain_warning

# For a file that PYTHONSTARTUP names: every kernel runs it, after a restart too. It leaves no name behind.
# The notebook's folder is on the path as "", where a learner's match3.py or yaml.py would be found first.
STARTUP = f"""\
def _load_match3():
    import sys

    path = sys.path[:]
    sys.path[:] = [folder for folder in path if folder]
    try:
        get_ipython().extension_manager.load_extension("{__name__}")
    finally:
        sys.path[:] = path


if "get_ipython" in globals():
    _load_match3()
del _load_match3
"""
MAGIC_LINE = r"(?m)^([ \t]*)[%!]+[a-z].*"
MOST_WARNINGS = 3
STYLE = (
    "margin:6px 0;padding:8px 12px;max-width:52em;line-height:1.5;"
    "border-left:4px solid var(--jp-brand-color1,#1976d2);"
    "background:var(--jp-layout-color2,#eee);color:var(--jp-content-font-color1,#212121)"
)


@dataclass
class _Explainer:
    shell: Any
    texts: Texts
    show_warning: Callable[..., None]
    warned: dict[str, None] = field(default_factory=dict)  # this cell's warnings, each once

    def before_cell(self, info: object) -> None:
        self.warned.clear()

    def warn(self, message: Warning | str, category: type[Warning], *place: Any, **options: Any) -> None:
        """Keep a warning of the compiler's to tell in the learner's words; any other is shown as ever."""
        text = None
        if category in (SyntaxWarning, DeprecationWarning):
            with suppress(Exception):  # An error here would leave the cell without a reply.
                text = explain_warning(str(message), self.texts)
        if not text:
            self.show_warning(message, category, *place, **options)
        elif line := linecache.getline(*place[:2]).strip().replace("`", "'"):
            self.warned[f"`{line[:160]}` — {text}"] = None
        elif not any(text in earlier for earlier in self.warned):
            self.warned[text] = None

    def after_cell(self, result: Any) -> None:
        with suppress(Exception):  # A second traceback, ours, would help nobody.
            error = result.error_before_exec or result.error_in_exec
            if error and hasattr(error, "_render_traceback_"):
                return
            if error and (text := self._explain(error, result)):
                self._show("errors.title", [text])
            elif self.warned:
                self._show("errors.warning_title", list(self.warned)[:MOST_WARNINGS])

    def _explain(self, error: BaseException, result: Any) -> str | None:
        names = set(self.shell.user_ns) - set(self.shell.user_ns_hidden)
        source = ""
        if result.error_before_exec:  # As it was typed: IPython turns `// note` into a call, for one.
            source = re.sub(MAGIC_LINE, r"\1pass", textwrap.dedent(result.info.raw_cell))
        earlier = self.shell.history_manager.input_hist_parsed[:-1]
        return explain(error, self.texts, "", names, source=source, earlier=earlier)

    def _show(self, title_key: str, paragraphs: list[str]) -> None:
        from IPython.display import display

        title = self.texts(title_key)
        html = "<br>".join([f"<strong>{inline_html(title)}</strong>", *map(inline_html, paragraphs)])
        html = f'<div class="match3-explained" lang="{self.texts.lang}" style="{STYLE}">{html}</div>'
        display({"text/html": html, "text/plain": "\n".join([title, *paragraphs])}, raw=True)


def _last_in_notebook(shell: Any, error: BaseException) -> TracebackType | None:
    last, entry = None, error.__traceback__
    while entry:
        if entry.tb_frame.f_globals is shell.user_global_ns:
            last = entry
        entry = entry.tb_next
    return last


def _without_library_frames(shell: Any, kind: type, error: BadInput, tb: Any, tb_offset: Any = None) -> None:
    """Show the traceback as far as the learner's last line: the fault is in what that line handed over."""
    if last := _last_in_notebook(shell, error):
        last.tb_next = None
    shell.showtraceback((kind, error, tb), tb_offset=tb_offset)


def install(texts: Texts) -> None:
    """Explain every later error of this kernel in the language of `texts`. Does nothing outside IPython."""
    from IPython.core.getipython import get_ipython

    shell: Any = get_ipython()
    if shell is None:
        return
    if not hasattr(shell, "match3_explainer"):
        shell.match3_explainer = _Explainer(shell, texts, warnings.showwarning)
        shell.events.register("post_run_cell", shell.match3_explainer.after_cell)
        shell.events.register("pre_run_cell", shell.match3_explainer.before_cell)
        warnings.showwarning = shell.match3_explainer.warn
        if not shell.custom_exceptions:
            shell.set_custom_exc((BadInput,), _without_library_frames)
    shell.match3_explainer.texts = texts
    program_cells.install(shell, texts)


def load_ipython_extension(shell: object) -> None:
    """Start explaining before any cell has run, in the language of the notebook's folder or MATCH3_LANG."""
    lang = FALLBACK
    with suppress(ValueError, OSError):
        folder = Path.cwd().name
        lang = folder if folder in languages() else language_code(os.environ.get("MATCH3_LANG", FALLBACK))
    cell_limits.install(Texts(lang))
    install(Texts(lang))
