"""Plays the learner's part from the first step to the last."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

import match3
from match3.classroom.own_notebooks import notebook_path
from match3.cli import main
from match3.course.loader import COURSE
from match3.game.parts import LIBRARY
from match3.storage.folder import Settings, home
from match3.storage.saved_work import SavedWork
from match3.text import languages
from tests.kernel import shared_kernel

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def kernel():
    with shared_kernel() as kernel:
        yield kernel


def do_step(kernel, folder, number, lang, choice):
    """Type answers other than the model's into the starters, run all, and return the check's output."""
    path = notebook_path(folder, number, lang)
    notebook = nbformat.reads(path.read_text(encoding="utf-8"), 4)
    others = COURSE.exercise(number).other_answers.values()
    for cell in notebook.cells:
        if "starter" in cell.metadata.get("tags", ()):
            names = re.findall(r"^(?:def|class) (\w+)", cell.source, re.M)
            cell.source = "\n".join(
                [one.text for one in others if one.name == name][choice] for name in names
            )
            # A sample imports its step's other function; here that would replace the one just written.
            cell.source = re.sub(
                rf"from match3 import ({'|'.join(COURSE.exercise(number).names)})\n", "", cell.source
            )
    return kernel.run_all(notebook, path.parent)["check"]


@pytest.fixture
def folder(monkeypatch):
    """A workshop that its notebooks must find from where they lie."""
    folder = home()
    monkeypatch.delenv("MATCH3_HOME")
    return folder


@pytest.mark.parametrize("number", COURSE.folders)
@pytest.mark.parametrize("lang", languages())
def test_run_all_on_an_untouched_notebook_raises_nothing_and_passes_nothing(kernel, folder, lang, number):
    Settings(lang).save(folder)
    notebook = nbformat.read(notebook_path(ROOT / "notebooks", number, lang), 4)
    shown = kernel.run_all(notebook, folder)
    assert number not in COURSE.numbers or "match3-plain" in shown["check"]
    assert [name for name, record in SavedWork(folder).progress()[0].steps.items() if record.attempts] == []
    assert list(folder.glob("my_game/*.py")) == []


def test_the_shared_kernel_forgets_a_notebooks_names_and_reports_an_error(kernel, tmp_path):
    def run(source):
        kernel.run_all(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)]), tmp_path)

    run("import match3")
    with pytest.raises(AssertionError, match="NameError"):
        run("match3")


@pytest.mark.parametrize("lang", languages())
def test_a_learner_ends_with_a_game_in_which_every_part_is_their_own(kernel, folder, lang, monkeypatch):
    main(["init", str(folder), "--lang", lang])
    for number in COURSE.numbers:
        assert "match3-good" in do_step(kernel, folder, number, lang, languages().index(lang) % 2), number
    monkeypatch.chdir(folder)
    game = match3.Game(seed=2, specials=True)
    widget = match3.play(game, lang)
    assert widget.session.chosen.loaded.owned_by("saved") == list(LIBRARY)
    for _ in range(20):
        for row, col in match3.best_move(game.board):
            widget.gesture({"kind": "click", "turn": widget.session.scene["turn"], "number": row * 8 + col})
        widget.gesture({"kind": "rest", "turn": widget.session.scene["turn"]})
        assert widget.console is None
    assert game.over and match3.load_best(folder / "my_game" / "best_score_specials.txt") == game.score >= 600


def test_a_learner_who_opens_step_16_first_gets_a_working_lesson(kernel, folder):
    main(["init", str(folder), "--lang", "tr"])
    assert "match3-good" in do_step(kernel, folder, 16, "tr", 0)
    assert [path.name for path in folder.glob("my_game/*.py")] == ["settle.py"]


@pytest.mark.parametrize(
    ("broken", "old", "new"),
    [
        (None, "", ""),
        ("match3/game/moves.py", "len(run) >= 3", "len(run) >= 4"),
        ("notebooks/solved/en/10_find_the_matches.ipynb", '"CDDCB  ----*', '"CDACB  ----*'),
    ],
)
def test_nbval_fails_when_the_library_or_a_stored_board_is_broken(tmp_path, broken, old, new):
    notebook = "notebooks/solved/en/10_find_the_matches.ipynb"
    shutil.copytree(ROOT / "match3", tmp_path / "match3")
    (tmp_path / notebook).parent.mkdir(parents=True)
    shutil.copy(ROOT / notebook, tmp_path / notebook)
    if broken:
        text = (tmp_path / broken).read_text(encoding="utf-8")
        assert old in text
        (tmp_path / broken).write_text(text.replace(old, new, 1), encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "--nbval", "-x", notebook]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(tmp_path))
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert run.returncode == bool(broken), run.stdout
    assert not broken or "Cell outputs differ" in run.stdout
