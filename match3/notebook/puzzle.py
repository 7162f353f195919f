"""Lines of code to put in order and indent. The browser arranges them; Python says whether they work."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import anywidget
import traitlets
from ipywidgets import HTML, VBox

from match3.course.help import StepHelp
from match3.draw.card import Card, Code
from match3.gameplay import web_files
from match3.text import Texts, subject
from match3.tutor.scramble import PuzzleResult, judge, scrambled


class Puzzle(anywidget.AnyWidget):
    """`judge` is given the arranged code."""

    _esm = web_files.joined("keys.js", "listing.js", "puzzle.js")
    _css = web_files.joined("listing.css", "puzzle.css")

    name = traitlets.Unicode().tag(sync=True)
    lines = traitlets.List(traitlets.Unicode()).tag(sync=True)
    texts = traitlets.Dict().tag(sync=True)

    def __init__(
        self, texts: Texts, name: str, lines: Sequence[str], judge: Callable[[str], PuzzleResult]
    ) -> None:
        super().__init__(name=name, lines=list(lines), texts=subject(texts.lang, "help"))
        self.judge = judge
        self.on_msg(self._answer)

    def _answer(self, _widget: object, asked: dict[str, Any], _buffers: object) -> None:
        result = self.judge(asked["code"])
        self.send(asked | {"html": result.card._repr_html_(), "right": result.right, "line": result.line})


class Puzzles(VBox):  # type: ignore[misc]
    """Puzzles, and their lines as text, which the puzzle's own style sheet hides if it loads."""

    def __init__(self, step_help: StepHelp) -> None:
        (tasks, notices), texts = step_help.puzzle(), step_help.texts
        puzzles = [
            Puzzle(texts, task.name, scrambled(task), partial(judge, task, step_help.lesson.messages, texts))
            for task in tasks
        ]
        self._plain = Card("plain", texts("help.as_text"), [Code("\n".join(one.lines)) for one in puzzles])
        told = [HTML(Card("bad", "", notices)._repr_html_())] if notices else []
        super().__init__([*puzzles, HTML(self._plain._repr_html_()).add_class("m3-puzzle-as-text"), *told])

    def __repr__(self) -> str:
        return repr(self._plain)
