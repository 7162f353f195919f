"""How far the learner has come, with a link to each step."""

from dataclasses import dataclass
from html import escape

from match3.course.loader import Course
from match3.draw.card import TONES, Card
from match3.storage.notices import sentences
from match3.storage.progress import HELP_KINDS
from match3.storage.saved_work import SavedWork
from match3.text import Texts, inline_html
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
    def __init__(self, course: Course, work: SavedWork, texts: Texts) -> None:
        self._texts, (progress, notices) = texts, work.progress()
        saved = [name for name in course.models if work.has(name)]
        self._rows = []
        for number in course.numbers:
            lesson, exercise = course.lesson(number, texts.lang), course.exercise(number)
            record = progress.step(exercise.id)
            state = exercise.state(saved, record).replace("stuck", "started")  # a learner is not told so
            kinds = [kind for kind in HELP_KINDS if getattr(record, kind)]
            used = ", ".join(texts(f"notebook.used_{kind}", count=record.hints) for kind in kinds)
            parts = feedback.names(exercise.names)
            self._rows.append(_Row(number, lesson.title, lesson.file_name, state, parts, used))
        passed = sum(row.state == "passed" for row in self._rows)
        heading = texts("notebook.progress", passed=passed, count=len(self._rows))
        self._card = Card("good" if passed else "plain", heading, sentences(notices, texts))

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
