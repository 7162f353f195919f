"""Finds the steps, and reads a step's folder: its exercise, its sample answers and its text in one language."""

import ast
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from match3.game.board import check_range
from match3.game.parts import LIBRARY, Parts
from match3.play.settings import BoardSettings
from match3.runner.source import Source
from match3.text import FALLBACK, ascii_words, read_yaml
from match3.tutor.task import Task

STEPS = Path(__file__).with_name("steps")
OVERVIEW = 0


def folders() -> dict[int, Path]:
    """Each step's folder by number, the overview's included."""
    return {
        int(path.parent.name[1:3]): path.parent for path in sorted(STEPS.glob(f"s[0-9][0-9]_*/{FALLBACK}.md"))
    }


def numbers() -> list[int]:
    return [number for number in folders() if number != OVERVIEW]


@dataclass(frozen=True)
class Exercise:
    """A step's `exercise.py` and `answers.md`, which are the same in every language."""

    tasks: tuple[Task, ...]
    settings: BoardSettings
    mistakes: Mapping[str, Source]
    other_answers: Mapping[str, Source]

    @property
    def names(self) -> list[str]:
        return [task.name for task in self.tasks]

    @property
    def built(self) -> list[str]:
        """The parts that the game has once this step is done."""
        order = list(LIBRARY)
        return order[: max(order.index(name) + 1 if name in order else len(order) for name in self.names)]


@cache
def exercise(number: int) -> Exercise:
    check_range("step", number, 1, max(numbers()))
    folder = folders()[number]
    module = import_module(f"{__package__}.steps.{folder.name}.exercise")
    tasks = tuple(module.TASKS)
    samples: dict[str, dict[str, Source]] = {"mistake": {}, "right": {}}
    text = (folder / "answers.md").read_text(encoding="utf-8-sig")
    for kind, label, code in re.findall(
        r"^## (mistake|right): (\w+)\s+```python\n(.*?)^```", text, re.M | re.S
    ):
        defined = [getattr(node, "name", "") for node in ast.parse(code).body]
        samples[kind][label] = Source(next(task.name for task in tasks if task.name in defined), code)
    return Exercise(tasks, getattr(module, "STAGE", BoardSettings()), samples["mistake"], samples["right"])


@cache
def models() -> Parts:
    """Every function that a learner writes, by name: the game's parts, then those that steps define themselves."""
    return {**LIBRARY, **{task.name: task.model for number in numbers() for task in exercise(number).tasks}}


@dataclass(frozen=True)
class Lesson:
    """A step's `<lang>.md`: the fields of its YAML header, and the notebook's cells in `body`."""

    number: int
    lang: str
    body: str
    title: str
    minutes: int = 0
    skills: list[str] = field(default_factory=list)
    words: dict[str, str] = field(default_factory=dict)
    hints: dict[str, list[str]] = field(default_factory=dict)  # by function
    notes: dict[str, list[str]] = field(default_factory=dict)  # by function, one for each line of code
    mistakes: dict[str, dict[str, str]] = field(default_factory=dict)  # "say" to the learner, "ask" in class
    messages: dict[str, str] = field(default_factory=dict)
    teach: dict[str, Any] = field(default_factory=dict)
    paper: dict[str, Any] = field(default_factory=dict)

    @property
    def file_name(self) -> str:
        return "_".join([f"{self.number:02}", *ascii_words(self.title)]).lower() + ".ipynb"

    @property
    def starters(self) -> list[str]:
        return re.findall(r'^```python tags=\["starter"\]\n(.*?)^```', self.body, re.M | re.S)


@cache
def lesson(number: int, lang: str) -> Lesson:
    """A step that this language lacks is given in English."""
    path = folders()[number] / f"{lang}.md"
    text = (path if path.exists() else path.with_stem(FALLBACK)).read_text(encoding="utf-8-sig")
    _, header, body = re.split(r"^---\n", text, maxsplit=2, flags=re.M)
    return Lesson(number, lang, body, **read_yaml(header))
