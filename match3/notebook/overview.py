"""How far the learner has come, with a link to each step."""

from dataclasses import dataclass
from html import escape

from match3.course.lesson import exercise, lesson, numbers
from match3.draw.card import TONES, Card
from match3.storage.progress import HELP_KINDS, StepRecord
from match3.storage.saved_work import SavedWork
from match3.text import inline_html
from match3.tutor import feedback

_COLORS = {"passed": TONES["good"], "started": TONES["bad"], "new": "128,128,128"}


@dataclass(frozen=True)
class _Row:
    number: int
    title: str
    link: str
    state: str
    parts: str
    help: str


class Overview:
    def __init__(self, work: SavedWork) -> None:
        self._texts, records = work.texts, work.progress().steps
        self._rows = [self._row(number, work, records.get(str(number), StepRecord())) for number in numbers()]
        passed = sum(row.state == "passed" for row in self._rows)
        heading = work.texts("notebook.progress", passed=passed, count=len(self._rows))
        self._card = Card("good" if passed else "plain", heading, work.take_notices())

    def _row(self, number: int, work: SavedWork, record: StepRecord) -> _Row:
        text, names = lesson(number, work.texts.lang), exercise(number).names
        state = "passed" if all(map(work.has, names)) else "started" if record != StepRecord() else "new"
        used = [help_kind for help_kind in HELP_KINDS if getattr(record, help_kind)]
        rungs = ", ".join(self._texts(f"notebook.used_{help_kind}", count=record.hints) for help_kind in used)
        return _Row(number, text.title, text.file_name, state, feedback.names(names), rungs)

    def __repr__(self) -> str:
        rows = (f"{row.number}. {row.title}: {self._texts(f'notebook.{row.state}')}" for row in self._rows)
        return "\n".join([repr(self._card), *rows])

    def _repr_html_(self) -> str:
        tiles = "".join(
            f'<div class="match3-{row.state}-step" style="display:inline-block;vertical-align:top;width:190px;'
            f"min-height:64px;margin:6px 6px 0 0;padding:6px 10px;border-radius:4px;line-height:1.5;"
            f'border-left:5px solid rgb({_COLORS[row.state]});background-color:rgba({_COLORS[row.state]},.1)">'
            f'<a href="{row.link}"><b>{row.number}. {escape(row.title)}</b></a><br>{inline_html(row.parts)}<br>'
            f"<small>{escape(' · '.join(filter(None, [self._texts(f'notebook.{row.state}'), row.help])))}</small></div>"
            for row in self._rows
        )
        return self._card._repr_html_() + f"<div>{tiles}</div>"
