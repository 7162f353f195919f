"""Deals a sheet's tasks for each group of pupils."""

import random
from contextlib import chdir
from tempfile import TemporaryDirectory
from typing import Any

from match3.course.loader import COURSE
from match3.course.questions.kinds import Fix, Order, Predict, Question
from match3.course.questions.reading import Data, Reading, fair_deal, solve
from match3.course.questions.wording import Wording
from match3.text import FALLBACK

NEIGHBOURS = 3  # a variant's answers differ from those of this many variants before it


def deal(number: int, variants: int, seed: int, lang: str = FALLBACK) -> list[list[Data]]:
    """A step's tasks for each variant. Only a task's "key" holds answers."""
    sheets: list[list[Data]] = [[] for _ in range(variants)]
    with TemporaryDirectory() as scratch, chdir(scratch):  # a snippet may write files
        for name, task in _tasks(number, lang).items():
            rng = random.Random(f"{seed} {number} {name}")
            keys: list[Data] = []
            for sheet in sheets:
                if callable(task):
                    _, dealt = fair_deal(task, rng, keys[-NEIGHBOURS:])
                else:
                    dealt = solve(Reading(**task), random.Random(name))
                keys.append(dealt["key"])
                sheet.append(dealt | {"name": name, "varies": callable(task)})
    return sheets


def _tasks(number: int, lang: str) -> Data:
    """A step has tasks made for paper. A notebook of the basics lends the first question of each kind."""
    if number not in COURSE.basics:
        return dict(COURSE.names_in(number, "paper").get("TASKS", {}))
    lesson, by_kind = COURSE.lesson(number, lang), dict[str, tuple[str, Any]]()
    for question in COURSE.questions(number):
        if task := _on_paper(question, lesson.wording(question.name)):
            by_kind.setdefault(question.kind, (question.name, task))
    return dict(by_kind.values())


def _on_paper(question: Question, wording: Wording) -> Any:
    """None for what has to be written, and for a slip that is not within one line."""
    if isinstance(question, Predict):
        return lambda rng: wording.translated(question.deal(rng))
    if not isinstance(question, Order | Fix):
        return None
    task = {"code": question.answer, "typed": question.cases[0] if question.is_program else ()}
    if isinstance(question, Order):
        return wording.translated(task | {"order": True})
    return None if "\n" in "".join(question.slip) else wording.translated(task | {"bug": question.slip})
