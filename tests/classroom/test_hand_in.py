"""Handing in, and restoring on another computer."""

import errno
import json
import shutil
from pathlib import Path

import pytest

import match3
from match3.classroom.copies import read_class
from match3.storage import files
from match3.text import Texts
from tests.classroom.pupils import Computer

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format1"
TEXTS = Texts("en")


@pytest.fixture
def school(tmp_path):
    return Computer(tmp_path / "Çağrı Işık" / "Atölye 1")


@pytest.fixture
def home(tmp_path):
    return Computer(tmp_path / "home")


def progress(computer):
    return json.loads((computer.game / "progress.json").read_bytes())


def asks(form):
    return form.card.heading == TEXTS("handin.whose")


def test_running_the_cells_writes_nothing_and_shows_the_same_text_for_everyone(school, home):
    school.passes(1).hands_in("Ali")
    before = school.files()
    assert repr(school.form()) == repr(home.form())
    assert "Make my certificate" in repr(match3.certificate("en"))
    assert school.files() == before and not home.home.exists()


def test_one_button_makes_one_file_with_name_progress_and_code(school):
    form = school.slips(1, "swapped").passes(1).press("  Çağrı   Işık ")
    (path,) = (school.game / "hand_ins").iterdir()
    assert path.name.startswith("match3_Cagri_Isik_") and str(path) in repr(form.card)
    assert form.file[1] == path.read_bytes()
    data = json.loads(path.read_bytes())
    assert data["parts"] == {"make_row": school.code("make_row")}
    assert data["progress"]["steps"]["1"]["attempts"] == 2
    assert data["progress"]["name"] == school.form().name.value == "Çağrı Işık"


def test_a_hand_in_needs_a_name(school):
    assert "Type your name" in repr(school.press(" ").card)
    assert not school.home.exists()


def test_a_full_disk_still_gives_the_download(school, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "")

    school.passes(1)
    monkeypatch.setattr(files, "write", full)
    form = school.press("Ali")
    assert "the disk is full" in repr(form.card)
    data = json.loads(form.file[1])
    assert (data["progress"]["name"], list(data["parts"])) == ("Ali", ["make_row"])


def test_a_fresh_computer_gets_the_code_the_progress_and_the_best_scores(school, home):
    school.passes(1).slips(3, "inverted").step(3).hint()
    for name, score in ("best_score", 900), ("best_score_7x7_5_10_specials", 70), ("best_score_trial", 5):
        (school.game / f"{name}.txt").write_text(str(score), encoding="utf-8")
    form = home.uploads(school.hands_in("Ali"))
    assert "Restored: `make_row`" in repr(form.card) and form.name.value == "Ali"
    assert home.code("make_row") == school.code("make_row")
    assert all(
        progress(home)[key] == progress(school)[key] for key in ("name", "last_step", "saved", "steps")
    )
    scores = {path.stem: path.read_bytes() for path in home.game.glob("*.txt")}
    assert scores == {"best_score": b"900", "best_score_7x7_5_10_specials": b"70"}


def test_the_newer_version_of_each_part_wins_and_the_learner_is_told(school, home):
    home.uploads(school.passes(1, "first").passes(3, "first").hands_in("Ali"))
    school.passes(1, "second").passes(3, "second")
    home.passes(3, "third")
    (school.game / "best_score.txt").write_text("10", encoding="utf-8")
    (home.game / "best_score.txt").write_text("20", encoding="utf-8")
    said = repr(home.uploads(school.hands_in("Ali")).card)
    assert "Restored: `make_row`" in said and TEXTS("handin.kept", names="`is_dark`") in said
    assert "second" in home.code("make_row") and "third" in home.code("is_dark")
    assert "first" in home.code("earlier/make_row.1")
    assert (home.game / "best_score.txt").read_bytes() == b"20"


def test_a_part_edited_by_hand_since_is_not_overwritten(school, home):
    home.uploads(school.passes(1).hands_in("Ali"))
    later = school.passes(1, "later").hands_in("Ali")
    (home.game / "make_row.py").write_text("# edited", encoding="utf-8")
    home.uploads(later)
    assert home.code("make_row") == "# edited"
    assert any("later" in path.read_text(encoding="utf-8") for path in home.game.glob("earlier/*.py"))


def test_restoring_twice_counts_nothing_twice(school, home):
    content = school.slips(1, "swapped").passes(1).hands_in("Ali")
    home.uploads(content)
    assert "Already here: `make_row`" in repr(home.uploads(content).card)
    assert progress(home)["steps"] == progress(school)["steps"]


@pytest.mark.parametrize("named_first", [False, True])
def test_a_step_done_before_restoring_is_kept_and_the_pupil_stays_one(school, home, tmp_path, named_first):
    content = school.passes(1).hands_in("Ali")
    home.passes(3)
    if named_first:
        home.hands_in("ALİ")
    form = home.uploads(content)
    assert asks(form) and not (home.game / "make_row.py").exists()
    form.mine.click()
    home.hands_in("Ali")
    (pupil,), _ = read_class(tmp_path)
    assert list(pupil.work.parts) == ["make_row", "is_dark"]


@pytest.mark.parametrize("other", ["Ayşe", "Ali"])
def test_a_restore_leaves_another_pupils_work_as_it_is(school, home, other):
    school.set_up().passes(1, "theirs").passes(3, "theirs").types(4, "# theirs").hands_in(other)
    content = home.passes(1, "mine").hands_in("Ali")
    before = school.files()
    form = school.uploads(content)
    if other == "Ali":
        assert asks(form) and school.files() == before
        form.not_mine.click()
    assert before.items() <= school.files().items()
    (mine,) = school.others()
    assert "mine" in mine.code("make_row") and not (mine.game / "is_dark.py").exists()
    assert "theirs" not in mine.answer(4)
    assert f"../pupils/{mine.home.name}/en/00_" in form.children[1].value
    assert sorted(len(pupil.work.parts) for pupil in read_class(school.home)[0]) == [1, 2]


def test_handing_in_under_another_name_asks_whose_work_it_is(school):
    school.set_up().passes(1).hands_in("Ali")
    assert not asks(school.press("ALİ"))
    form = school.press("Ayşe")
    assert asks(form)
    form.not_mine.click()
    assert form.file is None
    assert [(p.name, len(p.work.parts)) for p in read_class(school.home)[0]] == [("ALİ", 1), ("Ayşe", 0)]


@pytest.mark.parametrize("corrected", ["Çağrı Işık", "Cagri", "Başka Biri"])
def test_a_corrected_name_is_still_one_pupil(school, corrected):
    school.slips(1, "swapped").hands_in("Cagri Isik")
    school.passes(1).press(corrected).mine.click()
    (pupil,), notes = read_class(school.home)
    assert (pupil.name, pupil.work.state(1)) == (corrected, "passed")
    assert [note.cause for note in notes] == ["report.other_name"] * (corrected == "Başka Biri")


def test_a_certificate_bears_the_name_that_a_restore_brought_and_renames_nothing(school, home):
    home.passes(3).hands_in("ali")
    certificate = match3.certificate("en")
    home.uploads(school.passes(1).hands_in("Ali Kaya")).mine.click()
    certificate.button.click()
    assert certificate.file[0] == "Certificate_Ali_Kaya.pdf"
    assert progress(home)["name"] == "Ali Kaya"


def test_each_press_makes_the_file_anew_and_leaves_no_link(school):
    form = school.passes(1).press("Ali")
    school.passes(3)
    form.button.click()
    assert list(json.loads(form.file[1])["parts"]) == ["make_row", "is_dark"]
    assert "href" not in form.children[1].value


def test_restoring_runs_no_code_and_writes_only_the_courses_own_files(school, home, tmp_path):
    data = json.loads(school.hands_in("Ali"))
    trap = f"open({str(tmp_path / 'ran')!r}, 'w')"
    data["parts"] = dict.fromkeys(["swap", "../outside", str(tmp_path / "absolute"), "sitecustomize"], trap)
    data["best_scores"] = {"../best_score.txt": 1, "progress.json": 1}
    cells = {"cells": [{"source": trap}]}
    data["notebooks"] = dict.fromkeys(
        ["../a.ipynb", "en/../../a.ipynb", "en/a.py", "C:a.ipynb", "/a.ipynb"], cells
    )
    assert "../outside" in repr(home.uploads(json.dumps(data).encode()).card)
    written = {path.name for path in home.files()} - {".lock"}
    assert {name for name in written if not name.endswith(".ipynb")} == {
        "swap.py",
        "restored.1.json",
        "progress.json",
        "progress.backup.json",
    }
    assert not [name for name in written if "a.ipynb" in name]
    assert {path.name for path in tmp_path.iterdir()} == {"home", "Çağrı Işık"}


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda good: b"", "empty"),
        (lambda good: b"\x89PNG\xff", "not a hand-in"),
        (lambda good: good[:200], "cut short"),
        (lambda good: good.replace(b"1480", b"N/A"), "beyond line 69"),
        (lambda good: good.replace(b'"format": 1', b'"format": "1"', 1), "format number"),
        (lambda good: good.replace(b'"parts"', b'"other"'), "damaged"),
        (lambda good: good.replace(b'"format": 1', b'"format": 3', 1), "newer version"),
        (lambda good: good + b" " * 2_000_000, "larger than 2 MB"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(home, spoil, said):
    assert said in repr(home.uploads(spoil((FIXTURES / "hand_in.json").read_bytes())).card)
    assert not home.home.exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1254"])
def test_a_hand_in_of_format_1_restores_however_notepad_saved_it(home, encoding):
    text = (FIXTURES / "hand_in.json").read_text(encoding="utf-8")
    assert home.uploads(text.replace("\n", "\r\n").encode(encoding)).name.value == "Çağrı Işık"
    for name in ("make_row", "is_dark"):
        assert home.code(name) == Computer(FIXTURES / "workshop").code(name)
    assert progress(home)["steps"]["10"]["mistakes"]["pairs_count"]["board"] == "AA"


def test_a_folder_of_format_1_is_read_by_the_lessons_and_the_report(home):
    shutil.copytree(FIXTURES / "workshop", home.home)
    assert home.step(3).parts("is_dark")(0, 0) is True
    assert "Steps passed: 2 of" in repr(match3.overview("en"))
    (pupil,), notes = read_class(FIXTURES)
    assert (pupil.name, [note.cause for note in notes]) == ("Çağrı Işık", ["report.older"])
