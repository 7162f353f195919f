"""Show an explanation under the traceback of any notebook cell that fails."""

import linecache
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from types import TracebackType
from typing import Any

from match3.game.errors import BadInput
from match3.text import FALLBACK, Texts, inline_html, language_code, languages
from match3.tutor.explain import explain

# For a file that PYTHONSTARTUP names: every kernel runs it, after a restart too. It leaves no name behind.
STARTUP = f"""\
if "get_ipython" in globals():
    get_ipython().extension_manager.load_extension("{__name__}")
"""
STYLE = (
    "margin:6px 0;padding:8px 12px;max-width:52em;line-height:1.5;"
    "border-left:4px solid var(--jp-brand-color1,#1976d2);"
    "background:var(--jp-layout-color2,#eee);color:var(--jp-content-font-color1,#212121)"
)


@dataclass
class _Explainer:
    shell: Any
    texts: Texts

    def after_cell(self, result: Any) -> None:
        from IPython.display import display

        with suppress(Exception):  # A second traceback, ours, would help nobody.
            error = result.error_before_exec or result.error_in_exec
            if error and (text := explain(error, self.texts, *self._place(error))):
                title = self.texts("errors.title")
                html = f"<strong>{inline_html(title)}</strong><br>{inline_html(text)}"
                html = f'<div class="match3-explained" lang="{self.texts.lang}" style="{STYLE}">{html}</div>'
                display({"text/html": html, "text/plain": f"{title}\n{text}"}, raw=True)

    def _place(self, error: BaseException) -> tuple[str, set[str]]:
        """The learner's line that failed, and the names in scope there."""
        line, names = "", set(self.shell.user_ns)
        if not isinstance(error, SyntaxError) and (last := _last_in_notebook(self.shell, error)):
            line = linecache.getline(last.tb_frame.f_code.co_filename, last.tb_lineno)
            names |= set(last.tb_frame.f_locals)
        return line, names - set(self.shell.user_ns_hidden)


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
        shell.match3_explainer = _Explainer(shell, texts)
        shell.events.register("post_run_cell", shell.match3_explainer.after_cell)
        if not shell.custom_exceptions:
            shell.set_custom_exc((BadInput,), _without_library_frames)
    shell.match3_explainer.texts = texts


def load_ipython_extension(shell: object) -> None:
    """Start explaining before any cell has run, in the language of the notebook's folder or MATCH3_LANG."""
    lang = FALLBACK
    with suppress(ValueError, OSError):
        folder = Path.cwd().name
        lang = folder if folder in languages() else language_code(os.environ.get("MATCH3_LANG", FALLBACK))
    install(Texts(lang))
