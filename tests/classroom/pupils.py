"""Pupils who use the real check, help and hand-in buttons, each in a folder of their own."""

import os
from datetime import UTC, datetime

import match3
from match3.classroom.own_notebooks import exercise_cell, notebook_path
from match3.cli import main
from match3.course.loader import COURSE
from match3.runner.source import model_source
from match3.storage.notebook_file import Notebook
from tests.cells import run_cell


class Computer:
    def __init__(self, home):
        self.home, self.game = home, home / "my_game"

    def sit(self):
        """conftest.py sets the variable afresh for each test."""
        os.environ["MATCH3_HOME"] = str(self.home)

    def set_up(self, *options):
        assert main(["init", str(self.home), "--lang", "en", *options]) == 0
        return self

    def notebook(self, number):
        return Notebook.read(notebook_path(self.home, number, "en"))

    def answer(self, number):
        return exercise_cell(self.notebook(number), COURSE.exercise(number).names[0]).source

    def types(self, number, code):
        """Into the step's first exercise cell, without checking it."""
        document = self.notebook(number)
        exercise_cell(document, COURSE.exercise(number).names[0]).source = code
        notebook_path(self.home, number, "en").write_text(document.to_json(), encoding="utf-8")
        return self

    def others(self):
        return [Computer(home) for home in sorted(self.home.glob("pupils/*"))]

    def step(self, number):
        self.sit()
        return match3.step(number, "en")

    def check(self, number, name, code):
        return self.step(number).check(run_cell("from match3 import EMPTY\n" + code)[name])

    def passes(self, number, comment="mine"):
        for task in COURSE.exercise(number).tasks:
            code = model_source(task.model).text.replace(":\n", f":\n    # {comment}\n", 1)
            verdict = self.check(number, task.name, code)
        assert verdict.passed
        return self

    def slips(self, number, mistake):
        sample = COURSE.exercise(number).mistakes[mistake]
        assert self.check(number, sample.name, sample.text).mistake == mistake
        return self

    def form(self, lang="en"):
        self.sit()
        return match3.hand_in(lang)

    def press(self, name):
        form = self.form()
        form.name.value = name
        form.button.click()
        return form

    def hands_in(self, name):
        return self.press(name).file[1]

    def uploads(self, content):
        form = self.form()
        file = {"name": "x.json", "type": "", "size": len(content), "last_modified": datetime.now(UTC)}
        form.upload.value = [file | {"content": memoryview(content)}]
        return form

    def files(self):
        return {path: path.read_bytes() for path in self.home.rglob("*") if path.is_file()}

    def code(self, name):
        return (self.game / f"{name}.py").read_text(encoding="utf-8")
