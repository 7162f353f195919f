"""A program's screen. With each answer the program runs again from its start, on all the answers so far."""

import re
from itertools import groupby
from random import SystemRandom

from match3.draw.card import Block, Card, Code, SideBySide
from match3.draw.still import show
from match3.notebook.answer_form import Action, AnswerForm, Box
from match3.notebook.lifetime import close_all, close_on_rerun
from match3.runner.guard import Guard
from match3.runner.program import MOST_SHOWN, Terminal
from match3.runner.source import Source, statements
from match3.text import Texts, inline_html
from match3.tutor import feedback

_GEMS = re.compile(r"[A-H][A-H.]{2,19}|\.[A-H.]{2,19}")
_MOST_LINES = 200


class TerminalForm(AnswerForm):
    def __init__(self, source: Source, texts: Texts) -> None:
        super().__init__()
        self._source, self._texts = source, texts
        self._restart([])

    def _restart(self, _: list[str]) -> None:
        self._typed, self._seed = list[str](), SystemRandom().random()
        self._answer([])

    def _answer(self, typed: list[str]) -> None:
        self._typed += typed
        texts = self._texts
        self.card, self.question = _run(self._source, self._typed, self._seed, texts)
        boxes, buttons = list[Box](), dict[str, Action]()
        if self.question is not None:
            boxes = [Box("value", inline_html(self.question.strip() or texts("practice.type_here")))]
            buttons[texts("practice.enter_button")] = self._answer
        buttons[texts("practice.again_button")] = self._restart
        text = "\n".join(filter(None, [repr(self.card), self.question]))
        self.present(self.card._repr_html_(), boxes, buttons, text=text)


def terminal(source: Source, texts: Texts) -> TerminalForm | Card:
    """A program that asks nothing needs no widget."""
    form = TerminalForm(source, texts)
    if form.question is None:
        close_all(form)
        return form.card
    close_on_rerun(lambda: close_all(form))
    return form


def _run(source: Source, typed: list[str], seed: float, texts: Texts) -> tuple[Card, str | None]:
    """The screen, and the question that the program waits at."""
    if unreadable := feedback.unreadable(source, texts):
        return Card("bad", "", unreadable), None
    if not statements(source.text):
        return Card("plain", "", [texts("practice.no_program")]), None
    guard, screen = Guard(), Terminal(typed)
    outcome = guard.run(lambda: screen.run(lambda **names: guard.load(source, **names), seed))
    lines = screen.screen.splitlines()
    blocks = _with_gems(lines[-_MOST_LINES:] if typed else lines[:_MOST_LINES])
    if len(lines) > _MOST_LINES or len(screen.screen) >= MOST_SHOWN:
        blocks.append(texts("practice.cut"))
    if screen.question is None and outcome.status != "done":
        return Card("bad", "", [*blocks, *feedback.failure(outcome, texts)]), None
    if screen.question is None and not screen.printed:
        blocks.append(texts("practice.ended_silently"))
    return Card("plain", "", blocks), screen.question


def _with_gems(lines: list[str]) -> list[Block]:
    """Lines that are all gems' letters are drawn, with the letters on them."""
    blocks: list[Block] = []
    for width, group in groupby(lines, lambda line: len(line) if _GEMS.fullmatch(line) else 0):
        rows = list(group)
        if width and len(rows) <= 20 and set("".join(rows)) != {"."}:
            blocks.append(SideBySide([("", show("/".join(rows), labels=rows))]))
        else:
            blocks.append(Code("\n".join(rows)))
    return blocks
