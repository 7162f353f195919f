"""Finds the steps' folders and reads them. docs/authoring.md says what one holds."""

import ast
import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

import yaml

from match3.course import steps
from match3.course.exercise import Exercise
from match3.course.lesson import BASICS, OVERVIEW, OWN_GAME, REVIEW, Lesson, label, number_of
from match3.course.questions.kinds import Predict, Question
from match3.course.questions.problems import Problem, ProblemWording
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
        texts = [path for root in package.__path__ for path in Path(root).glob(f"[bs][0-9]*_*/{FALLBACK}.md")]
        found = {number_of(path.parent.name.split("_")[0].lstrip("s")): path.parent for path in texts}
        self.basics = sorted(number for number in found if number > BASICS)
        self.numbers = sorted(number for number in found if OVERVIEW < number < OWN_GAME)
        self.taught = [*self.basics, *self.numbers]
        self.folders = {
            number: found[number] for number in (OVERVIEW, *self.taught, OWN_GAME, REVIEW) if number in found
        }
        self._package = package.__name__
        self._exercises: dict[int, Exercise] = {}
        self._lessons: dict[tuple[int, str], Lesson] = {}
        self._problem_texts: dict[tuple[int, str], dict[str, Any]] = {}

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
            for kind, title, code in _SAMPLE.findall(text):
                defined = [getattr(node, "name", "") for node in ast.parse(code).body]
                samples[kind][title] = Source(next(task.name for task in tasks if task.name in defined), code)
            self._exercises[number] = Exercise(str(number), tasks, samples["mistake"], samples["right"])
        return self._exercises[number]

    def questions(self, number: int) -> list[Question]:
        """The practice in a notebook."""
        declared = self.names_in(number, "practice").get("QUESTIONS", [])
        return [replace(question, id=f"{label(number)}.{question.name}") for question in declared]

    def sheet_questions(self, number: int) -> list[Predict]:
        """The tasks of a step's sheet that are dealt at random. They are on the idea of its first question."""
        idea = next((question.idea for question in self.questions(number)), "")
        tasks = self.names_in(number, "paper").get("TASKS", {})
        return [
            Predict(name, "practice", idea, deal, id=f"{label(number)}.sheet.{name}")
            for name, deal in tasks.items()
            if callable(deal)
        ]

    def problems(self, number: int, *uses: str) -> list[Problem]:
        """A step's problems for paper that have one of these uses."""
        return [one for one in self.names_in(number, "problems").get("PROBLEMS", []) if one.use in uses]

    def problem_wording(self, number: int, name: str, lang: str) -> ProblemWording:
        """They have files of their own, so that no notebook waits for them to be read."""
        if (number, lang) not in self._problem_texts:
            paths = (self.folders[number] / f"problems.{one}.yaml" for one in (lang, FALLBACK))
            text = next(filter(Path.exists, paths)).read_text(encoding="utf-8-sig")
            self._problem_texts[number, lang] = yaml.safe_load(text)
        return ProblemWording(**self._problem_texts[number, lang][name])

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
