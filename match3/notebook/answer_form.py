"""Something to read, boxes to type in, and buttons. A press sends all that is in the boxes at that moment."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import anywidget
import traitlets

from match3.gameplay import web_files

Action = Callable[[list[str]], None]


@dataclass(frozen=True)
class Box:
    """`kind` is "value", "output", "code", or "cells", which are clicked on the `board`. Both of those are HTML."""

    kind: str
    label: str
    board: str = ""
    value: str = ""


class AnswerForm(anywidget.AnyWidget):
    _esm = web_files.joined("keys.js", "listing.js", "answer_form.js")
    _css = web_files.joined("listing.css", "answer_form.css")

    view = traitlets.Dict().tag(sync=True)

    def __init__(self) -> None:
        super().__init__()
        self._actions: list[Action] = []
        self._text = ""
        self.on_msg(self._hear)

    def __repr__(self) -> str:
        return self._text

    def present(
        self, above: str, boxes: Sequence[Box], buttons: Mapping[str, Action], below: str = "", text: str = ""
    ) -> None:
        """`above` and `below` are HTML, and `text` stands for the form where there are no widgets."""
        self._actions, self._text = list(buttons.values()), text
        shown = {"above": above, "boxes": list(map(asdict, boxes)), "buttons": list(buttons), "below": below}
        self.view = shown | {"turn": self.view.get("turn", 0) + 1}

    def press(self, button: int, typed: Sequence[str] = ()) -> None:
        self._actions[button](list(typed))

    def _hear(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        if message["turn"] == self.view["turn"]:  # a double click presses once
            self.press(message["button"], message["typed"])
