"""A card of feedback: sentences, code and boards, as HTML in a notebook and as plain text elsewhere."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from itertools import zip_longest
from textwrap import indent

from match3.draw.still import StillBoard
from match3.text import inline_html

TONES = {"good": "47,165,80", "bad": "230,130,20", "plain": "70,130,220"}
_PRE = "margin:0;padding:0;background:none;font-family:var(--jp-code-font-family,monospace);white-space:"


@dataclass(frozen=True)
class Code:
    """Text shown exactly as it is, with a note beside each line if there are `notes`."""

    text: str
    notes: Sequence[str] = ()

    def __str__(self) -> str:
        if not self.notes:
            return indent(self.text, "    ")
        return "\n".join(f"{line}  # {note}" if note else line for line, note in self._lines())

    def _lines(self) -> list[tuple[str, str]]:
        return list(zip_longest(self.text.splitlines(), self.notes, fillvalue=""))

    def _repr_html_(self) -> str:
        box = "margin:6px 0;padding:6px 10px;background-color:rgba(128,128,128,.12);border-radius:4px"
        if not self.notes:
            return f'<div style="{box}"><pre style="{_PRE}pre-wrap">{escape(self.text)}</pre></div>'
        # A note drops below a line too long to share its row, and is left out when the code is copied.
        width = min(52, max(map(len, self.text.splitlines())) + 2)
        rows = "".join(
            '<div style="display:flex;flex-wrap:wrap;column-gap:12px;padding:2px 8px;'
            f'background-color:rgba(128,128,128,{".14" if number % 2 else ".05"})">'
            f'<pre style="{_PRE}pre;min-width:{width}ch">{escape(line)}</pre>'
            f'<span style="flex:1 1 16em;-webkit-user-select:none;user-select:none;opacity:.8;text-align:right">'
            f"{inline_html(note)}</span></div>"
            for number, (line, note) in enumerate(self._lines())
        )
        return f'<div style="margin:6px 0;overflow-x:auto">{rows}</div>'


@dataclass(frozen=True)
class SideBySide:
    """Boards or values in a row, each under its caption."""

    items: Sequence[tuple[str, StillBoard | Code]]

    def __str__(self) -> str:
        parts = [(caption and f"{caption}:\n", indent(_text(item), "    ")) for caption, item in self.items]
        return "\n".join(caption + text for caption, text in parts)

    def _repr_html_(self) -> str:
        return "".join(
            '<div style="display:inline-block;vertical-align:top;margin:4px 28px 4px 0;max-width:100%">'
            f"<b>{inline_html(caption)}</b>{item._repr_html_()}</div>"
            for caption, item in self.items
        )


Block = str | Code | SideBySide


@dataclass(frozen=True, repr=False)
class Card:
    tone: str
    heading: str
    blocks: Sequence[Block] = ()

    def __repr__(self) -> str:
        return "\n".join(filter(None, map(str, [self.heading, *self.blocks])))

    def _repr_html_(self) -> str:
        color = TONES[self.tone]
        body = "".join(
            f'<div style="margin:6px 0">{inline_html(block)}</div>'
            if isinstance(block, str)
            else block._repr_html_()
            for block in self.blocks
        )
        # The two "ignore" classes stop Jupyter from reading a learner's $ as mathematics.
        return (
            f'<div class="match3-card match3-{self.tone} tex2jax_ignore mathjax_ignore" style="padding:8px 14px;'
            f'line-height:1.5;border-left:5px solid rgb({color});background-color:rgba({color},.08);border-radius:4px">'
            f"<b>{inline_html(self.heading)}</b>{body}</div>"
        )


def _text(item: StillBoard | Code) -> str:
    return item.text if isinstance(item, Code) else repr(item)
