"""Finds the steps' folders and reads them. docs/authoring.md says what one holds."""

import ast
import re
from collections.abc import Mapping
from functools import cached_property
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

import yaml

from match3.course import steps
from match3.course.exercise import Exercise
from match3.course.lesson import OVERVIEW, Lesson
from match3.game.board import check_range
from match3.game.parts import LIBRARY, Parts
from match3.gameplay.behaviour import FINISHED, Behaviour
from match3.gameplay.settings import BoardSettings
from match3.runner.source import Source
from match3.text import FALLBACK

_SAMPLE = re.compile(r"^## (mistake|right): (\w+)\s+```python\n(.*?)^```", re.M | re.S)


class Course:
    """The steps in a package. Each file is read when it is first needed, and once."""

    def __init__(self, package: ModuleType) -> None:
        texts = [
            path for root in package.__path__ for path in Path(root).glob(f"s[0-9][0-9]_*/{FALLBACK}.md")
        ]
        self.folders = dict(sorted((int(path.parent.name[1:3]), path.parent) for path in texts))
        self.numbers = [number for number in self.folders if number != OVERVIEW]
        self._package = package.__name__
        self._exercises: dict[int, Exercise] = {}
        self._lessons: dict[tuple[int, str], Lesson] = {}

    @cached_property
    def models(self) -> Parts:
        """Every function that a learner writes, by name: the game's parts, then the steps' own."""
        tasks = [task for number in self.numbers for task in self.exercise(number).tasks]
        return {**LIBRARY, **{task.name: task.model for task in tasks}}

    def names_in(self, number: int, module: str) -> Mapping[str, Any]:
        """What one of a step's Python files defines: nothing, if the step has no such file."""
        folder = self.folders[number]
        if not (folder / f"{module}.py").exists():
            return {}
        return vars(import_module(f"{self._package}.{folder.name}.{module}"))

    def exercise(self, number: int) -> Exercise:
        check_range("step", number, 1, max(self.numbers))
        if number not in self._exercises:
            tasks = tuple(self.names_in(number, "exercise")["TASKS"])
            samples: dict[str, dict[str, Source]] = {"mistake": {}, "right": {}}
            text = (self.folders[number] / "answers.md").read_text(encoding="utf-8-sig")
            for kind, label, code in _SAMPLE.findall(text):
                defined = [getattr(node, "name", "") for node in ast.parse(code).body]
                samples[kind][label] = Source(next(task.name for task in tasks if task.name in defined), code)
            self._exercises[number] = Exercise(str(number), tasks, samples["mistake"], samples["right"])
        return self._exercises[number]

    def board(self, number: int) -> tuple[BoardSettings, Behaviour]:
        """What a step does not declare is as in the finished game."""
        declared = self.names_in(number, "board")
        settings = declared.get("SETTINGS") or self.names_in(number, "exercise").get("STAGE")
        return settings or BoardSettings(), declared.get("BEHAVIOUR", FINISHED)

    def lesson(self, number: int, lang: str) -> Lesson:
        """A step that this language lacks is given in English."""
        if (number, lang) not in self._lessons:
            path = self.folders[number] / f"{lang}.md"
            text = (path if path.exists() else path.with_stem(FALLBACK)).read_text(encoding="utf-8-sig")
            _, header, body = re.split(r"^---\n", text, maxsplit=2, flags=re.M)
            self._lessons[number, lang] = Lesson(number, lang, body, **yaml.safe_load(header))
        return self._lessons[number, lang]


COURSE = Course(steps)
