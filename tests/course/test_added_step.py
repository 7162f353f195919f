"""A step that is added as docs/authoring.md says, with a function of its own, works like the others."""

import re
import sys
from pathlib import Path

import pytest

import match3
from match3.classroom import transfer
from match3.classroom.hand_in import HandIn
from match3.classroom.roster import read_class
from match3.course import lesson, steps
from match3.storage.folder import home
from match3.storage.saved_work import SavedWork
from match3.text import Texts
from tests.cells import run_cell

GUIDE = Path(__file__).parents[2] / "docs" / "authoring.md"
ANSWER = "def count_gems(board, gem):\n    return sum(board, []).count(gem)\n"


@pytest.fixture
def number(tmp_path, monkeypatch):
    number = max(lesson.numbers()) + 1
    folder = tmp_path / f"s{number}_count_gems"
    folder.mkdir()
    example = re.search(r"### exercise\.py\s+```python\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.S)
    texts = {"exercise.py": example[1], "answers.md": "", "en.md": "---\ntitle: Count\n---\n"}
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8")
    monkeypatch.setattr(steps, "__path__", [*steps.__path__, str(tmp_path)])
    everything = lesson.folders() | {number: folder}
    monkeypatch.setattr(lesson, "folders", lambda: everything)
    lesson.models.cache_clear()
    yield number
    for remembered in (lesson.models, lesson.exercise, lesson.lesson):
        remembered.cache_clear()
    for name in [name for name in sys.modules if folder.name in name]:
        del sys.modules[name]


def test_its_function_is_a_part_the_models_until_the_learners_passes(number):
    step = match3.step(number, "en")
    assert step.parts("count_gems").loaded_from.owner == "library"
    assert step.check(run_cell(ANSWER)["count_gems"]).passed
    assert step.parts("count_gems").loaded_from.owner == "saved"
    assert step.parts("count_gems")([[1, 0], [1, 1]], 1) == 3


def test_its_pass_reaches_the_teacher_by_hand_in_and_by_folder(number):
    match3.step(number, "en").check(run_cell(ANSWER)["count_gems"])
    handed_in = transfer.gather(SavedWork(home(), Texts("en"))).to_json().encode()
    assert HandIn.from_bytes(handed_in).parts == {"count_gems": ANSWER}
    (pupil,), _ = read_class(home())
    assert pupil.work.passed(number)


def test_the_guides_example_catches_an_answer_that_reads_one_row(number):
    answer = run_cell("def count_gems(board, gem):\n    return board[0].count(gem)")["count_gems"]
    assert match3.step(number, "en").check(answer).status == "wrong"
