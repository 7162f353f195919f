"""What a pupil typed travels with them, and outlives a new edition of the course."""

import json
import os
import shutil
from pathlib import Path

import nbformat
import pytest

from match3.classroom import own_notebooks
from match3.classroom.copies import read_class
from match3.classroom.hand_in import MOST_BYTES
from match3.classroom.own_notebooks import notebook_path
from match3.course.notebooks import notebook
from match3.storage.notebook_file import Cell, Notebook
from match3.storage.saved_work import SavedWork
from tests.cells import run_cell
from tests.classroom.pupils import Computer

FIXTURES = Path(__file__).parents[1] / "fixtures"
DRAFT = "def find_matches(board):\n    # yarım kaldı\n    for"


@pytest.fixture
def school(tmp_path):
    return Computer(tmp_path / "school").set_up()


@pytest.fixture
def home(tmp_path):
    return Computer(tmp_path / "home").set_up()


def sources(computer, number):
    return [cell.source for cell in computer.notebook(number).cells]


def write(computer, number, document):
    notebook_path(computer.home, number, "en").write_text(document.to_json(), encoding="utf-8")


def of_another_edition(number):
    old = notebook(number, "en")
    old.cells[2].source = "What the lesson used to say."
    del old.cells[3]
    for index, cell in enumerate(old.cells):
        cell.id = f"cell-{index}"
    old.edition = old.fingerprint
    return old


def test_a_wiped_computer_gets_the_notebooks_back_as_they_were_left_but_for_outputs(school, home):
    path = notebook_path(school.types(10, DRAFT).home, 10, "en")
    document = nbformat.reads(path.read_text(encoding="utf-8"), 4)
    own = nbformat.v4.new_code_cell(
        "print(6 * 7)", outputs=[nbformat.v4.new_output("stream", text="an output")]
    )
    document.cells[4:5] = [own, nbformat.v4.new_markdown_cell("Tahminim: üç")]
    path.write_text(nbformat.writes(document), encoding="utf-8-sig", newline="\r\n")
    (school.home / "en" / "Denemem (2).ipynb").write_text(Notebook([Cell(source="x = 1")]).to_json(), "utf-8")
    content = school.hands_in("Ali")
    assert b"an output" not in content
    assert list(json.loads(content)["notebooks"]) == ["en/10_find_the_matches.ipynb", "en/Denemem (2).ipynb"]
    home.uploads(content)
    assert home.notebook(10) == school.notebook(10)
    assert Notebook.read(home.home / "en" / "Denemem (2).ipynb").cells[0].source == "x = 1"
    nbformat.validate(nbformat.reads(notebook_path(home.home, 10, "en").read_text(encoding="utf-8"), 4))


def test_a_later_draft_wins_in_either_direction_whatever_the_files_times(school, home):
    older = school.types(10, "# first").hands_in("Ali")
    home.uploads(older)
    newer = home.types(10, "# second").hands_in("Ali")
    for path in home.files():
        os.utime(path, (0, 0))
    home.uploads(older)
    school.uploads(newer)
    assert sources(home, 10) == sources(school, 10)
    assert home.answer(10) == "# second" and "# first" not in str(sources(home, 10))
    assert "# first" in next(school.game.glob("earlier/10_*")).read_text(encoding="utf-8")


def test_drafts_that_went_their_own_ways_are_both_kept_and_only_one_runs(school, home):
    home.uploads(school.types(9, "# first").hands_in("Ali"))
    document = school.types(9, "at = 'school ```'").notebook(9)
    [cell for cell in document.cells if "starter" in cell.tags][1].source = "# only at school"
    document.cells.insert(5, Cell(source="# a cell of my own", id="own"))
    write(school, 9, document)
    content = school.hands_in("Ali")
    assert "hold both versions" in repr(home.types(9, "at = 'home'").uploads(content).card)
    joined = home.notebook(9)
    code = [cell.source for cell in joined.cells if cell.kind == "code"]
    assert {"at = 'home'", "# only at school", "# a cell of my own"} <= set(code)
    assert (
        "````python\nat = 'school ```'\n````" in sources(home, 9)[sources(home, 9).index("at = 'home'") + 1]
    )
    home.uploads(content)
    school.uploads(home.hands_in("Ali"))
    assert home.notebook(9) == school.notebook(9) == joined


@pytest.mark.parametrize("lost", ["deleted", "reset", "damaged"])
def test_a_notebook_that_was_begun_afresh_does_not_outdate_the_one_handed_in(school, lost):
    content = school.types(10, DRAFT).hands_in("Ali")
    path = notebook_path(school.home, 10, "en")
    if lost == "damaged":
        path.write_bytes(b'{"cells": [')
        assert "could not be read" in repr(school.press("Ali").card)
    else:
        path.unlink() if lost == "deleted" else own_notebooks.reset(SavedWork(school.home), 10, "en")
        school.set_up().types(10, "# again")
    school.uploads(content)
    assert any(DRAFT in source for source in sources(school, 10))
    assert list(school.game.glob("earlier/10_*"))


def test_a_notebook_too_big_to_restore_is_left_out_and_named(school, home):
    form = school.types(10, DRAFT).types(11, "#" * MOST_BYTES).press("Ali")
    assert "`en/11_no_match_no_swap.ipynb` is too big" in repr(form.card)
    home.uploads(form.file[1])
    assert home.answer(10) == DRAFT


def test_a_new_edition_renews_an_untouched_notebook_and_keeps_a_touched_one(school, capsys):
    for number in (9, 10):
        old = of_another_edition(number)
        old.cells.append(Cell())  # as Jupyter leaves it after a run
        write(school, number, old)
    touched = school.types(10, DRAFT).notebook(10)
    school.set_up()
    assert (school.notebook(9), school.notebook(10)) == (notebook(9, "en"), touched)
    assert "these steps: 10." in capsys.readouterr().out
    kept = own_notebooks.reset(SavedWork(school.home), 10, "en", keep_answers=True)
    assert Notebook.read(kept) == touched
    assert (school.answer(10), school.notebook(10).edition) == (DRAFT, notebook(10, "en").edition)


def test_drafts_in_two_editions_are_joined_without_the_old_lessons_text(school, home):
    write(school, 10, of_another_edition(10))
    form = home.types(10, "# at home").uploads(school.types(10, DRAFT).hands_in("Ali"))
    form.mine.click()
    assert len(sources(home, 10)) == len(notebook(10, "en").cells) + 1
    assert home.answer(10) == "# at home" and any(DRAFT in source for source in sources(home, 10))


def test_a_hand_in_of_format_1_shows_its_parts_and_its_last_attempt_in_the_notebooks(home):
    data = json.loads(content := (FIXTURES / "format1/hand_in.json").read_bytes())
    home.uploads(content)
    assert home.answer(10) == data["progress"]["steps"]["10"]["code"].strip()
    assert home.step(1).check(run_cell(home.answer(1))["make_row"]).passed
    before = [home.notebook(number) for number in (1, 3, 10)]
    home.uploads(content)
    assert [home.notebook(number) for number in (1, 3, 10)] == before


def test_a_folder_of_format_1_is_its_first_pupils_and_keeps_its_id(tmp_path):
    old = Computer(shutil.copytree(FIXTURES / "format1/workshop", tmp_path / "class/old")).set_up()
    shutil.copy(FIXTURES / "format1/hand_in.json", tmp_path / "class")
    old.passes(13).press("Bambaşka").mine.click()
    (pupil,), _ = read_class(tmp_path / "class")
    assert (pupil.name, list(pupil.work.parts)) == ("Bambaşka", ["make_row", "is_dark", "points"])
    assert json.loads((old.game / "progress.json").read_bytes())["format"] == 2


def test_the_record_of_an_exercise_that_is_no_step_travels_too(school, home):
    SavedWork(school.home).update(lambda progress: setattr(progress.step("10.trace"), "attempts", 2))
    home.uploads(school.hands_in("Ali"))
    assert SavedWork(home.home).progress()[0].step("10.trace").attempts == 2


def test_the_fixtures_of_format_2_open_whole(home):
    pupils, notes = read_class(FIXTURES / "format2")
    assert [(pupil.name, list(pupil.work.parts)) for pupil in pupils] == [
        ("Çağrı Işık", ["make_row", "is_dark"]),
        ("Ece Öz", ["make_row"]),
    ]
    assert [note.cause for note in notes] == ["report.older"]
    home.uploads((FIXTURES / "format2/hand_in.json").read_bytes())
    assert home.answer(1) == "def make_row(gem, length):\n    return [gem] * length"
    assert home.answer(4) == "def random_board(rows, cols, colors, rng):\n    # yarım kaldı"
    assert SavedWork(home.home).progress()[0].pupil == pupils[0].work.progress.pupil
