import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import match3
from match3.cli import main
from match3.commands.arguments import Refused, parse_steps
from match3.course.loader import COURSE
from match3.launch.build import stale
from match3.storage.folder import Settings, home
from match3.text import Texts

STEP_10 = "tr/10_eslesmeleri_bul.ipynb"


def test_init_adds_what_is_missing_and_overwrites_nothing():
    assert main(["init", str(home()), "--lang", "tr"]) == 0
    assert len(list(home().glob("tr/*.ipynb"))) == len(COURSE.folders)
    (home() / STEP_10).write_text("my work", encoding="utf-8")
    next(home().glob("tr/00_*")).unlink()
    main(["init", str(home())])
    assert (home() / STEP_10).read_text(encoding="utf-8") == "my work"
    assert len(list(home().glob("*/*.ipynb"))) == len(COURSE.folders)


def test_a_newer_course_leaves_an_edited_notebook_alone_and_says_so(capsys):
    main(["init", "--lang", "tr"])
    notebook = json.loads((home() / STEP_10).read_text(encoding="utf-8"))
    notebook["metadata"]["match3"]["fingerprint"] = "an earlier one"
    notebook["cells"][1]["source"] = "benim kodum"
    (home() / STEP_10).write_text(json.dumps(notebook), encoding="utf-8")
    main(["init"])
    assert "match3 reset 10" in capsys.readouterr().out
    assert json.loads((home() / STEP_10).read_text(encoding="utf-8")) == notebook


def test_settings_that_cannot_be_read_are_kept_and_named(capsys):
    main(["init", "--lang", "en"])
    (home() / "workshop.json").write_bytes(edited := b'{"hold_solutions": true,}')
    main(["init", "--lang", "en"])
    assert "workshop.1.json" in capsys.readouterr().out
    assert (home() / "workshop.1.json").read_bytes() == edited


def test_reset_keeps_every_old_copy_beside_the_fresh_one():
    main(["init", "--lang", "tr"])
    fresh = (home() / STEP_10).read_bytes()
    for work in (b"first", b"second"):
        (home() / STEP_10).write_bytes(work)
        assert main(["reset", "10", "--dir", str(home())]) == 0
    assert [path.read_bytes() for path in sorted(home().glob("tr/10_*"))] == [b"first", b"second", fresh]


@pytest.mark.parametrize(
    "typed", ["TR", "tr_TR", "tr-TR", "tr_TR.UTF-8", " Türkçe ", "TÜRKÇE", "Turkish_Türkiye"]
)
def test_a_language_is_read_as_people_type_it(typed):
    assert match3.step(10, typed).lang == "tr"


def test_the_language_is_the_one_asked_for_else_remembered_else_the_systems(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "tr_TR:en")
    main(["init"])
    assert Settings.of(home()).lang == "tr"
    main(["init", "--lang", "EN"])
    main(["init"])
    assert Settings.of(home()).lang == "en"


@pytest.mark.parametrize("typed", ["9-11", "9 - 11", "9–11", "9..11", "9,10,11", " 11, 9; 10 ", "09-10, 11."])
def test_steps_are_read_as_people_type_them(typed):
    assert parse_steps(typed, Texts("en")) == [9, 10, 11]


@pytest.mark.parametrize("typed", ["", "ten", "11-9", "9-", "-9", "77", "9-11-13", "9.5"])
def test_unreadable_steps_are_refused_by_name(typed):
    with pytest.raises(Refused, match=repr(typed)):
        parse_steps(typed, Texts("en"))


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["init", "--lang", "xx"], "en, tr"),
        (["reset", "10"], "not a workshop"),
        (["start", "--port", "99999"], "65535"),
    ],
)
def test_a_refusal_is_a_sentence_and_makes_nothing(arguments, said, capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    assert main(arguments) == 2
    assert said in capsys.readouterr().err
    assert not home().exists()


def test_a_file_where_the_folder_should_be_is_named(tmp_path, capsys):
    (tmp_path / "taken").touch()
    assert main(["init", str(tmp_path / "taken")]) == 2
    assert "taken" in capsys.readouterr().err


@pytest.mark.parametrize("console", ["cp1254", "ascii"])
def test_any_console_survives_a_turkish_folder(console):
    command = [sys.executable, "-m", "match3", "init", str(home()), "--lang", "tr"]
    said = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": console}).decode(console)
    assert said.startswith("Atölyen şu" if console == "cp1254" else "Atolyen su")
    assert ("Çağrı Işık" if console == "cp1254" else "Cagri Isik") in said


def test_the_committed_notebooks_are_what_the_steps_make(capsys):
    assert main(["build", "--check"]) == 0, capsys.readouterr().out


def test_a_changed_missing_or_stray_notebook_is_stale(tmp_path):
    root = Path(shutil.copytree(Path(__file__).parents[1] / "notebooks", tmp_path / "notebooks"))
    changed, missing, stray = root / "solved" / STEP_10, root / STEP_10, root / "en" / "77_old.ipynb"
    changed.write_bytes(changed.read_bytes().replace(b"Tahmin et", b"Tahmin"))
    missing.unlink()
    stray.touch()
    assert set(stale(root)) == {changed, missing, stray}
