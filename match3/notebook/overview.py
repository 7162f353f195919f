"""How far the learner has come, with a link to each step and to the other pupils' overviews."""

import os
from html import escape
from pathlib import Path
from urllib.parse import quote

from match3.classroom import workshop
from match3.classroom.outline import Outline, StepOutline
from match3.classroom.own_notebooks import notebook_path
from match3.course.lesson import OVERVIEW
from match3.course.loader import COURSE
from match3.draw.card import TONES, Card
from match3.storage.folder import workshop_of
from match3.storage.notices import sentences
from match3.storage.progress import HELP_KINDS
from match3.storage.saved_work import SavedWork
from match3.text import Texts, inline_html
from match3.tutor import feedback

_COLORS = {"passed": TONES["good"], "started": TONES["bad"], "new": "128,128,128"}


class Overview:
    def __init__(self, work: SavedWork, texts: Texts) -> None:
        self._home, self._texts, self._outline = work.home, texts, Outline(work, texts.lang)
        outline = self._outline
        heading = texts("notebook.progress", passed=outline.passed, count=len(outline.steps))
        lines = [texts("notebook.whose", name=outline.name)] if outline.name else []
        for state in ("firm", "shaky"):
            if ideas := [texts(f"ideas.{idea}") for idea, found in outline.ideas.items() if found == state]:
                lines.append(texts(f"notebook.ideas_{state}", ideas="; ".join(ideas)))
        self._card = Card(
            "good" if outline.passed else "plain", heading, lines + sentences(outline.notices, texts)
        )
        self._notebooks = [*outline.basics, *outline.steps]

    def __repr__(self) -> str:
        rows = (f"{self._title(step)}: {self._texts(f'notebook.{step.state}')}" for step in self._notebooks)
        return "\n".join([repr(self._card), *rows])

    def _repr_html_(self) -> str:
        tiles = "".join(map(self._tile, self._notebooks))
        return f"{self._card._repr_html_()}{self._other_pupils()}<div>{tiles}</div>"

    def _title(self, step: StepOutline) -> str:
        lesson = COURSE.lesson(step.number, self._texts.lang)
        return lesson.heading if step.number in COURSE.basics else f"{step.number}. {lesson.title}"

    def _tile(self, step: StepOutline) -> str:
        texts, color = self._texts, _COLORS[step.state]
        kinds = [kind for kind in HELP_KINDS if getattr(step.record, kind)]
        used = ", ".join(texts(f"notebook.used_{kind}", count=step.record.hints) for kind in kinds)
        is_next = step.number == self._outline.next and self._outline.passed
        notes = [
            texts(f"notebook.{step.state}"),
            step.practice(texts),
            used,
            texts("notebook.go_on") if is_next else "",
        ]
        names = COURSE.exercise(step.number).names if step.number in COURSE.numbers else []
        parts = inline_html(feedback.names(names)) + "<br>" if names else ""
        return (
            f'<div class="match3-{step.state}-step" style="display:inline-block;vertical-align:top;width:190px;'
            f"min-height:64px;margin:6px 6px 0 0;padding:6px 10px;border-radius:4px;line-height:1.5;"
            f'border-left:5px solid rgb({color});background-color:rgba({color},.1)">'
            f'<a href="{self._link(step.path)}"><b>{escape(self._title(step))}</b></a><br>{parts}'
            f"<small>{escape(' · '.join(filter(None, notes)))}</small></div>"
        )

    def _other_pupils(self) -> str:
        links = [
            f'<a href="{self._link(notebook_path(home, OVERVIEW, self._texts.lang))}">'
            f"{escape(workshop.name_in(home) or self._texts('handin.nameless'))}</a>"
            for home in workshop.pupils(workshop_of(self._home))
            if home != self._home
        ]
        line = f"{self._texts('notebook.other_pupils')} {' · '.join(links)}"
        return f'<p class="tex2jax_ignore mathjax_ignore">{line}</p>' if links else ""

    def _link(self, path: Path) -> str:
        return quote(os.path.relpath(path, self._home / self._texts.lang).replace(os.sep, "/"))
