"""A step that is added as docs/authoring.md says, with a function of its own, works like the others."""

import re
import sys
from pathlib import Path

import pytest

import match3
from match3.classroom import transfer
from match3.classroom.copies import read_class
from match3.classroom.hand_in import HandIn
from match3.course import steps
from match3.course.loader import COURSE, Course
from match3.storage.folder import home
from match3.storage.saved_work import SavedWork
from tests.cells import run_cell

GUIDE = Path(__file__).parents[2] / "docs" / "authoring.md"
ANSWER = "def count_gems(board, gem):\n    return sum(board, []).count(gem)\n"


def example(file):
    return re.search(rf"### {file}\n.*?```python\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.S)[1]


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / f"s{max(COURSE.numbers) + 1}_count_gems"
    folder.mkdir()
    texts = {name: example(name) for name in ("exercise.py", "board.py")}
    texts |= {"answers.md": "", "en.md": "---\ntitle: Count\nboard: {alike: Gems like it}\n---\n"}
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8")
    yield folder
    for name in [name for name in sys.modules if folder.name in name]:
        del sys.modules[name]


@pytest.fixture
def number(folder, monkeypatch):
    monkeypatch.setattr(steps, "__path__", [*steps.__path__, str(folder.parent)])
    monkeypatch.setattr(COURSE, "__dict__", vars(Course(steps)))
    return max(COURSE.numbers)


def test_its_board_behaves_as_declared_with_the_model_a_draft_or_the_saved_function(number):
    def count_after_a_click(*functions):
        widget = step.play(*functions, board="AABC/CBAA")
        widget.gesture({"kind": "click", "turn": widget.session.scene["turn"], "number": 0})
        (stat,) = widget.grid.scene["stats"]
        return stat["label"], stat["value"], widget.session.chosen.loaded.sources["count_gems"].owner

    step = match3.step(number, "en")
    assert len(step.play().grid.scene["board"]) == 5
    assert count_after_a_click() == ("Gems like it", 4, "library")
    first_row = run_cell("def count_gems(board, gem):\n    return board[0].count(gem)")["count_gems"]
    assert count_after_a_click(first_row) == ("Gems like it", 2, "draft")
    step.check(run_cell(ANSWER)["count_gems"])
    assert count_after_a_click() == ("Gems like it", 4, "saved")


def test_a_step_that_sets_its_board_in_exercise_py_keeps_it(folder, number):
    (folder / "board.py").unlink()
    stage = "from match3.course.stage import Stage\nSTAGE = Stage(rows=3)\n"
    (folder / "exercise.py").write_text(example("exercise.py") + stage, encoding="utf-8")
    assert len(match3.step(number, "en").play().grid.scene["board"]) == 3


def test_its_function_is_a_part_the_models_until_the_learners_passes(number):
    step = match3.step(number, "en")
    assert step.parts("count_gems").loaded_from.owner == "library"
    assert step.check(run_cell(ANSWER)["count_gems"]).passed
    assert step.parts("count_gems").loaded_from.owner == "saved"
    assert step.parts("count_gems")([[1, 0], [1, 1]], 1) == 3


def test_its_pass_reaches_the_teacher_by_hand_in_and_by_folder(number):
    match3.step(number, "en").check(run_cell(ANSWER)["count_gems"])
    handed_in = transfer.gather(SavedWork(home()))[0].to_json().encode()
    assert HandIn.from_bytes(handed_in).parts == {"count_gems": ANSWER}
    (pupil,), _ = read_class(home())
    assert pupil.work.passed(number)


def test_the_guides_example_catches_an_answer_that_reads_one_row(number):
    answer = run_cell("def count_gems(board, gem):\n    return board[0].count(gem)")["count_gems"]
    assert match3.step(number, "en").check(answer).status == "wrong"
