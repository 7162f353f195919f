"""run.py and its installer, tried on a toy project whose one dependency comes from a local folder."""

import ast
import errno
import io
import json
import shutil
import subprocess
import sys

import pytest

import run
from installer import bundle, computer, messages
from installer.environment import Environment
from installer.messages import Problem
from installer.project import ROOT
from tests.installer.toy_project import start, write, write_project, write_wheel

WORKSHOP = str(ROOT / "workshop")
APPLE_DOUBLE = b"\x00\x05\x16\x07\xb0\xff"


@pytest.fixture(autouse=True)
def no_chosen_folder(monkeypatch):
    monkeypatch.delenv("MATCH3_HOME", raising=False)


@pytest.fixture
def project(tmp_path):
    return write_project(tmp_path / "Çağrı Işık" / "Atölye 1")


def test_an_install_survives_a_restart_new_pins_an_interruption_and_a_move(project, tmp_path):
    source = tmp_path / "source"
    write_wheel(source, "toy", "1")
    write_wheel(source, "toy", "2")
    for path in list(project.rglob("*")):  # it came on a stick, from a Mac
        path.with_name(f"._{path.name}").write_bytes(APPLE_DOUBLE)
    first = start(project, "--lang", "tr", source=source)
    assert first.returncode == 0, first.stderr
    assert json.loads(first.stdout)[2:] == ["start", str(project / "workshop"), "--lang", "tr"]

    second = start(project, "--lang", "tr")
    assert (second.stdout, second.stderr) == (first.stdout, "")

    write(project, {"requirements/workshop.txt": "toy==2\n"})
    offline = start(project)
    assert offline.returncode == 1
    assert "Check your internet connection" in offline.stderr
    assert Environment(project).installed() == ["toy==1"]
    assert json.loads(start(project, source=source).stdout)[0] == 2

    # Cut short halfway: the package is listed but its code is not there. Mended with no network.
    next(project.glob(".venv/**/toy.py")).unlink()
    Environment(project).stamp.unlink()
    assert json.loads(start(project).stdout)[0] == 2

    moved = project.rename(project.with_name("Atölye 2"))
    assert start(moved).returncode == 0
    output = subprocess.check_output([Environment(moved).scripts / "match3"], cwd=tmp_path)
    assert json.loads(output) == [2, str(moved / "match3" / "cli.py")]


@pytest.mark.parametrize(
    ("here", "on_path", "advice"),
    [
        ("win32-win-arm64 3.15", None, "py install 3.15-64\n    py -3.15-64 run.py --lang tr"),
        ("win32-win32 3.12", None, "py install 3.15-64\n    py -3.15-64 run.py --lang tr"),
        ("windows 3.16", None, "py install 3.15-64\n    py -3.15-64 run.py --lang tr"),
        ("linux 3.16", "python3.13", "this computer:\n    python3.13 run.py --lang tr"),
        ("macos 3.16", None, "and run:\n    python3.15 run.py --lang tr"),
        ("linux-i686 3.12", "python3.13", "For the systems that work"),
    ],
)
def test_a_python_without_wheels_is_given_the_command_that_works(monkeypatch, capsys, here, on_path, advice):
    monkeypatch.setattr(computer, "this_computer", lambda: here)
    monkeypatch.setattr(computer, "WINDOWS", here.startswith("win"))
    monkeypatch.setattr(computer, "can_run", lambda python: python == on_path)
    monkeypatch.setattr(sys, "argv", ["run.py", "--lang", "tr"])
    messages.say(*computer.python_that_fits().args)
    assert advice in capsys.readouterr().err


def test_a_bundle_for_another_computer_says_what_it_fits_and_installs_nothing(project):
    write(project, {"wheels/bundle.json": '["windows 3.10"]'})
    result = start(project)
    assert result.returncode == 1
    assert f"Computer: {computer.this_computer()}. Packages: windows 3.10." in result.stderr
    assert not (project / ".venv").exists()


def test_a_bundle_that_lost_a_wheel_is_called_damaged(project):
    write(project, {"wheels/bundle.json": json.dumps([computer.this_computer()])})
    assert "incomplete or damaged" in start(project).stderr


def test_a_second_window_leaves_a_running_install_alone(project):
    with Environment(project).lock():
        assert "another window" in start(project).stderr


def test_run_py_taken_out_of_its_folder_says_what_is_missing(project):
    shutil.rmtree(project / "requirements")
    assert "workshop.txt\nDownload the whole workshop" in start(project).stderr
    shutil.rmtree(project / "installer")
    assert "cannot run alone. Download the whole workshop" in start(project).stderr


def test_an_old_python_is_told_so():
    ast.parse((ROOT / "run.py").read_text(encoding="utf-8"), feature_version=(3, 6))
    code = "import runpy, sys; sys.version_info = (3, 10, 0); runpy.run_path('run.py')"
    result = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, encoding="ascii")
    assert result.returncode == 1
    assert "needs 3.11 or newer" in result.stderr


@pytest.mark.parametrize(
    ("typed", "passed"),
    [
        ("", ["start", WORKSHOP]),
        ("--lang tr --port 9000", ["start", WORKSHOP, "--lang", "tr", "--port", "9000"]),
        ("start --lang=tr --no-browser", ["start", WORKSHOP, "--lang=tr", "--no-browser"]),
        ("--no-browser mine", ["start", "--no-browser", "mine"]),
        ("init", ["init", WORKSHOP]),
        ("init --lang en mine", ["init", "--lang", "en", "mine"]),
        ("reset 10", ["reset", "--dir", WORKSHOP, "10"]),
        ("report class --out out", ["report", "class", "--out", "out"]),
    ],
)
def test_commands_reach_match3_with_the_default_folder_filled_in(typed, passed):
    assert run.plan(typed.split()) == ("workshop", [["python", "-P", "-m", "match3", *passed]])


def test_arguments_to_test_replace_the_full_run():
    assert run.plan(["test"])[1][0][-3:] == ["--nbval", "tests", "notebooks/solved"]
    assert run.plan(["test", "-k", "swap"]) == ("test", [["python", "-m", "pytest", "-k", "swap"]])


@pytest.mark.parametrize(
    ("output", "key"),
    [
        ("WARNING: Retrying (Retry(total=1))\nERROR: No matching distribution found for toy", "network"),
        ("ERROR: No matching distribution found for toy", "no_wheel"),
        ("Retrying: [SSL: CERTIFICATE_VERIFY_FAILED] unable to get local issuer certificate", "certificate"),
        ("Retrying: [SSL: CERTIFICATE_VERIFY_FAILED] certificate is not yet valid", "clock"),
        ("Retrying after connection broken by 'ProxyError('Tunnel connection failed: 407')'", "proxy"),
        ("ERROR: OSError: [Errno 28] No space left on device", "disk_full"),
        ("ERROR: OSError: [Errno 30] Read-only file system", "read_only"),
        ("HINT: this system does not have Windows Long Path support enabled.", "long_path"),
        ("/usr/bin/python3: No module named venv", "no_venv"),
        ("something new", "failed"),
    ],
)
def test_a_failed_stage_is_named_by_its_cause(project, output, key):
    assert Environment(project).commands.cause(output).args[0] == key


@pytest.mark.parametrize(
    ("error", "status", "words"),
    [
        (KeyboardInterrupt(), 130, "Stopped."),
        (OSError(errno.EROFS, "read-only", "E:/match3"), 1, "Cannot write here: E:/match3"),
        (OSError(errno.ENOSPC, "full"), 1, "The disk is full."),
    ],
)
def test_trouble_ends_in_a_message(capsys, error, status, words):
    def job():
        raise error

    assert messages.explained(job) == status
    assert words in capsys.readouterr().err


def said_on(encoding, monkeypatch, *message):
    console = io.TextIOWrapper(io.BytesIO(), encoding)
    monkeypatch.setattr(sys, "stderr", console)
    messages.say(*message)
    return console.buffer.getvalue().decode(encoding)


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [("cp1254", "Buraya yazılamıyor: Çağrı ?"), ("ascii", "Buraya yazilamiyor: Cagri ?")],
)
def test_a_console_gets_the_nearest_letters_that_it_has(monkeypatch, encoding, shown):
    assert said_on(encoding, monkeypatch, "read_only", "Çağrı 宝").splitlines()[0] == shown


@pytest.mark.parametrize("key", messages.MESSAGES)
def test_every_message_is_whole_in_both_languages_on_an_ascii_console(monkeypatch, key):
    values = ["<1>", "<2>", "<3>"]
    turkish, english = (text.format(*values) for text in messages.MESSAGES[key])
    assert turkish != english and [v in turkish for v in values] == [v in english for v in values]
    said = said_on("ascii", monkeypatch, key, *values)
    assert "?" not in said and len(said.split()) == len(turkish.split() + english.split())


def test_a_bundle_is_judged_by_the_markers_and_tags_of_its_target(tmp_path):
    write_wheel(tmp_path, "lab", requires=["winpty>=2; os_name == 'nt'", "docs; extra == 'docs'"])
    assert list(bundle.missing(tmp_path, ["lab==1"], "linux", "3.12.0")) == []
    assert list(bundle.missing(tmp_path, ["lab==1"], "windows", "3.12.0")) == ["winpty>=2"]

    write_wheel(tmp_path, "winpty", "2", tag="cp312-cp312-win_amd64")
    pins = ["lab==1", "winpty==2 ; os_name == 'nt'"]
    assert list(bundle.missing(tmp_path, pins, "windows", "3.12.0")) == []
    assert "winpty==2" in bundle.missing(tmp_path, pins, "windows", "3.13.0")


def test_a_bundle_follows_extras_and_versions(tmp_path):
    write_wheel(tmp_path, "lab", requires=["schema[dates]"])
    write_wheel(tmp_path, "schema", requires=["arrow>=2; extra == 'dates'"])
    write_wheel(tmp_path, "arrow")
    (tmp_path / "._arrow-1-py3-none-any.whl").write_bytes(APPLE_DOUBLE)
    assert list(bundle.missing(tmp_path, ["lab==1", "schema==1", "arrow==1"], "macos", "3.12.0")) == [
        "arrow>=2"
    ]


def test_a_bundle_covers_pins_that_differ_between_patch_releases():
    pins = ["a==1 ; python_full_version < '3.11.5'", "a==2 ; python_full_version >= '3.11.5'"]
    assert bundle.releases(pins, "linux", "3.11") == ["3.11.0", "3.11.5"]


def test_a_bundle_holds_nothing_of_the_teachers(project, tmp_path):
    own = ["workshop/a.ipynb", ".venv/b", "marks.xlsx", "docs/my_game/swap.py", "match3/__pycache__/c.pyc"]
    write(project, dict.fromkeys(own, "mine"))
    bundle.copy_course(project, tmp_path / "stick")
    assert (tmp_path / "stick/match3/cli.py").exists()
    assert [name for name in own if (tmp_path / "stick" / name).exists()] == []


def test_a_bundle_refuses_a_folder_with_other_things_in_it(project):
    with pytest.raises(Problem, match="occupied"):
        bundle.make(project, ["linux"], ["3.12"])
    assert not (project / "wheels").exists()
