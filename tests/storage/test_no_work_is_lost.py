"""Each time, the earlier work survives, the lesson still runs, and a message says what happened."""

import errno
import json
import multiprocessing
import os
import shutil
import time
from itertools import count
from pathlib import Path
from random import Random

import pytest

import match3
from match3.cli import main
from match3.runner.source import Source, model_source
from match3.storage import files
from match3.storage.folder import home
from match3.storage.saved_work import SavedWork
from tests.cells import run_cell

FIRST = "def points(count, chain=1):\n    return 10 * count * chain\n"
SECOND = "def points(count, chain=1):\n    return chain * count * 10\n"
# A forked child starts at once, with everything imported. Windows has no fork.
PROCESSES = multiprocessing.get_context("fork" if hasattr(os, "fork") else "spawn")


def check(code, lang="en"):
    return match3.step(13, lang).check(run_cell(code)["points"])


def mine(name):
    return home() / "my_game" / name


def work():
    return SavedWork(home())


@pytest.fixture(autouse=True)
def an_earlier_pass(monkeypatch):
    monkeypatch.setattr(files, "PATIENCE", 0.3)
    assert check(FIRST).passed


def version(number):
    return f"{FIRST}# {number}\n{'#' * 20_000}\n"


def save_for_ever(folder, started):
    started.set()
    for number in count():
        SavedWork(folder).save(Source("points", version(number % 3)))


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_kernel_killed_in_the_middle_of_a_save_leaves_a_whole_file_200_times():
    rng, seen = Random(0), set()
    for _ in range(200):
        started = PROCESSES.Event()
        kernel = PROCESSES.Process(target=save_for_ever, args=(home(), started))
        kernel.start()
        started.wait()
        time.sleep(rng.uniform(0, 0.02))
        kernel.kill()
        kernel.join()
        after = work()
        seen.add(after.sources(["points"])[0][0].text)
        progress, notices = after.progress()
        assert (progress.step(13).attempts, notices) == (1, [])
    assert len(seen) > 1 and seen <= {FIRST, *map(version, range(3))}
    assert mine("earlier/points.1.py").read_text(encoding="utf-8") == FIRST
    assert "saved" in str(check(SECOND))


def pass_often(number, name):
    files.PATIENCE = 30
    function = run_cell(model_source(getattr(match3, name)).text)[name]
    for _ in range(15):
        match3.step(number, "en").check(function)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_two_notebooks_that_pass_checks_at_once_lose_nothing():
    kernels = [
        PROCESSES.Process(target=pass_often, args=given) for given in ((1, "make_row"), (3, "is_dark"))
    ]
    for kernel in kernels:
        kernel.start()
    for kernel in kernels:
        kernel.join()
    progress, _ = work().progress()
    assert {number: record.attempts for number, record in progress.steps.items()} == {
        "1": 15,
        "3": 15,
        "13": 1,
    }
    assert set(progress.saved) == {"make_row", "is_dark", "points"}


@pytest.mark.parametrize(
    ("where", "code", "said"),
    [
        ("os.fsync", errno.ENOSPC, "the disk is full"),
        ("os.open", errno.EROFS, "read-only"),
        ("pathlib.Path.replace", errno.EACCES, "another program holds"),
    ],
)
def test_a_disk_that_refuses_keeps_the_old_files_and_says_why(where, code, said):
    def refuse(*given, **named):
        raise OSError(code, os.strerror(code))

    before = {path: path.read_bytes() for path in mine("").glob("[!.]*.*")}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(where, refuse)
        verdict = check(SECOND)
        assert match3.step(13, "en").play().session.chosen.loaded.owned_by("saved") == ["points"]
    assert verdict.passed and said in str(verdict) and "It is saved" not in str(verdict)
    assert {path: path.read_bytes() for path in mine("").glob("[!.]*.*")} == before
    assert not list(mine("").rglob("*.tmp"))


def test_a_file_that_is_held_for_a_few_seconds_is_waited_for(monkeypatch):
    clock, replace = [0.0], Path.replace

    def held_at_first(path, target):
        if clock[0] < 4:
            raise PermissionError(errno.EACCES, "held")
        return replace(path, target)

    monkeypatch.undo()
    monkeypatch.setattr(files, "monotonic", lambda: clock[0])
    monkeypatch.setattr(files, "sleep", lambda seconds: clock.append(clock.pop() + seconds))
    monkeypatch.setattr(Path, "replace", held_at_first)
    assert "It is saved" in str(check(SECOND))
    assert mine("points.py").read_text(encoding="utf-8") == SECOND


@pytest.mark.parametrize(
    "damage", [lambda data: data[:60], lambda data: b"", lambda data: b"\0" * 99, lambda _: b"[]"]
)
def test_a_progress_file_cut_short_is_restored_from_its_backup_and_kept(damage, capsys):
    mine("progress.json").write_bytes(damaged := damage(mine("progress.json").read_bytes()))
    assert check(SECOND).passed
    assert "was damaged" in capsys.readouterr().out
    assert work().progress()[0].step(13).attempts == 2
    assert mine("earlier/progress.1.json").read_bytes() == damaged


def test_with_no_backup_either_the_passed_steps_still_stand():
    mine("progress.json").write_text("{", encoding="utf-8")
    mine("progress.backup.json").unlink()
    assert "has no backup" in repr(match3.overview("en"))
    assert "13. Points: passed" in repr(match3.overview("en"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1254"])
def test_progress_edited_in_notepad_keeps_every_entry_that_makes_sense(encoding, capsys):
    data = json.loads(mine("progress.json").read_text(encoding="utf-8"))
    data["name"], data["steps"]["13"]["hints"], data["steps"]["2"] = "Çağrı Işık", "many", None
    mine("progress.json").write_text(json.dumps(data, indent=2, ensure_ascii=False), encoding, newline="\r\n")
    assert check(SECOND).passed
    assert "steps/13/hints" in capsys.readouterr().out
    assert (work().progress()[0].name, work().progress()[0].step(13).attempts) == ("Çağrı Işık", 2)
    assert "many" in files.read(mine("earlier/progress.1.json"))


def test_progress_from_a_newer_version_is_left_as_it_is():
    mine("progress.json").write_bytes(newer := b'{"format": 99, "new": true}')
    verdict = check(SECOND)
    assert "newer version" in str(verdict) and "It is saved" in str(verdict)
    assert mine("progress.json").read_bytes() == newer


@pytest.mark.parametrize(
    "edited",
    ["def points(count:", "", "import nothing_here", "while True: pass", "points = 3", "exit()", "\0"],
)
def test_a_saved_function_that_no_longer_loads_gives_way_to_the_librarys(edited, capsys):
    mine("points.py").write_text(edited, encoding="utf-8")
    step = match3.step(16, "en")
    assert step.parts("points")(3, 2) == 60
    assert "`my_game/points.py` does not load" in capsys.readouterr().out
    assert "`my_game/points.py` does not load" in repr(step.play().console)
    assert check(SECOND).passed
    assert edited in [path.read_text(encoding="utf-8") for path in mine("earlier").iterdir()]


def test_a_saved_function_resaved_by_notepad_still_loads():
    mine("points.py").write_text("# Çağrı\n" + FIRST.replace("10", "11"), "utf-8-sig", newline="\r\n")
    assert match3.step(16, "en").parts("points")(1) == 11


def test_the_work_follows_a_moved_folder_and_a_change_of_language(tmp_path, monkeypatch):
    main(["init", "--lang", "en"])
    moved = Path(shutil.move(home(), tmp_path / "Başka yer"))
    monkeypatch.delenv("MATCH3_HOME")
    main(["init", str(moved), "--lang", "tr"])
    monkeypatch.chdir(moved / "tr")
    assert "13. Puan: geçtin" in repr(match3.overview())
    assert match3.step(16).parts("points").loaded_from.text == FIRST
    assert len(list(moved.glob("en/*.ipynb"))) == len(list(moved.glob("tr/*.ipynb")))


@pytest.mark.parametrize("comment", ["★×▲→", "Ü", "💎 Çağrı", "┌÷=c×"])
def test_utf_8_is_never_taken_for_another_encoding(comment):
    assert files.decode(f"{FIRST}# {comment}".encode()) == f"{FIRST}# {comment}"
