"""run.py and bundle.py, tried on a toy project whose one dependency comes from a local folder."""

import ast
import errno
import io
import json
import os
import shutil
import socket
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT))  # The two scripts are no part of the installed package.

import bundle  # noqa: E402
import run  # noqa: E402

WORKSHOP = str(run.ROOT / "workshop")
TOY_CLI = (
    "import json, sys, toy\ndef main():\n    print(json.dumps([toy.VERSION, __file__, *sys.argv[1:]]))\n"
)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def write_wheel(folder, name, version="1", requires=(), tag="py3-none-any"):
    folder.mkdir(parents=True, exist_ok=True)
    info = f"{name}-{version}.dist-info"
    headers = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
    with zipfile.ZipFile(folder / f"{name}-{version}-{tag}.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", f"VERSION = {version}\n")
        wheel.writestr(f"{info}/METADATA", "\n".join(headers + [f"Requires-Dist: {r}" for r in requires]))
        wheel.writestr(f"{info}/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n")
        wheel.writestr(f"{info}/RECORD", "")


@pytest.fixture(autouse=True)
def no_chosen_folder(monkeypatch):
    monkeypatch.delenv("MATCH3_HOME", raising=False)


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "Çağrı Işık" / "Atölye 1"
    files = {
        "requirements/workshop.txt": "# pins\ntoy==1\n",
        "match3/__init__.py": "",
        "match3/__main__.py": "from match3.cli import main\nmain()\n",
        "match3/cli.py": TOY_CLI,
    }
    write(folder, files)
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    return folder


@pytest.fixture
def start(no_chosen_folder):
    """Run a project's run.py. The package index refuses every connection; `source` stands in for it."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        variables = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
        variables |= {
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_INDEX_URL": f"http://127.0.0.1:{closed.getsockname()[1]}/",
            "no_proxy": "127.0.0.1",
            "PYTHONIOENCODING": "ascii",
        }

        def start(project, *arguments, source=None):
            extra = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": source.as_uri()} if source else {}
            command = [sys.executable, project / "run.py", *arguments]
            return subprocess.run(command, env=variables | extra, capture_output=True, encoding="ascii")

        yield start


def test_an_install_survives_a_restart_new_pins_an_interruption_and_a_move(project, start, tmp_path):
    source = tmp_path / "source"
    write_wheel(source, "toy", "1")
    write_wheel(source, "toy", "2")
    first = start(project, "--lang", "tr", source=source)
    assert first.returncode == 0, first.stderr
    assert json.loads(first.stdout)[2:] == ["start", str(project / "workshop"), "--lang", "tr"]

    second = start(project, "--lang", "tr")
    assert (second.stdout, second.stderr) == (first.stdout, "")

    write(project, {"requirements/workshop.txt": "toy==2\n"})
    offline = start(project)
    assert offline.returncode == 1
    assert "Check your internet connection" in offline.stderr
    assert run.Environment(project).installed() == ["toy==1"]
    assert json.loads(start(project, source=source).stdout)[0] == 2

    # Cut short halfway: the package is listed but its code is not there. Mended with no network.
    next(project.glob(".venv/**/toy.py")).unlink()
    run.Environment(project).stamp.unlink()
    assert json.loads(start(project).stdout)[0] == 2

    moved = project.rename(project.with_name("Atölye 2"))
    assert start(moved).returncode == 0
    output = subprocess.check_output([run.Environment(moved).scripts / "match3"], cwd=tmp_path)
    assert json.loads(output) == [2, str(moved / "match3" / "cli.py")]


def test_a_bundle_for_another_computer_says_what_it_fits_and_installs_nothing(project, start):
    write(project, {"wheels/bundle.json": '["windows 3.10"]'})
    result = start(project)
    assert result.returncode == 1
    assert f"Computer: {run.this_computer()}. Packages: windows 3.10." in result.stderr
    assert not (project / ".venv").exists()


def test_a_bundle_that_lost_a_wheel_is_called_damaged(project, start):
    write(project, {"wheels/bundle.json": json.dumps([run.this_computer()])})
    assert "incomplete or damaged" in start(project).stderr


def test_a_second_window_leaves_a_running_install_alone(project, start):
    with run.Environment(project).lock():
        assert "another window" in start(project).stderr


def test_run_py_taken_out_of_its_folder_says_what_is_missing(project, start):
    shutil.rmtree(project / "requirements")
    assert "workshop.txt\nDownload the whole workshop" in start(project).stderr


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
    assert run.plan(["test"])[1][0][-3:] == ["--nbval", "tests", "notebooks"]
    assert run.plan(["test", "-k", "swap"]) == ("test", [["python", "-m", "pytest", "-k", "swap"]])


@pytest.mark.parametrize(
    ("output", "key"),
    [
        ("WARNING: Retrying (Retry(total=1))\nERROR: No matching distribution found for toy", "network"),
        ("ERROR: No matching distribution found for toy", "no_wheel"),
        ("ERROR: OSError: [Errno 28] No space left on device", "disk_full"),
        ("ERROR: OSError: [Errno 30] Read-only file system", "read_only"),
        ("HINT: this system does not have Windows Long Path support enabled.", "long_path"),
        ("/usr/bin/python3: No module named venv", "no_venv"),
        ("something new", "failed"),
    ],
)
def test_a_failed_stage_is_named_by_its_cause(project, output, key):
    assert run.Environment(project).cause(output).args[0] == key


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

    assert run.explained(job) == status
    assert words in capsys.readouterr().err


@pytest.mark.parametrize(("encoding", "shown"), [("cp1254", "Çağrı ?"), ("ascii", "Cagri ?")])
@pytest.mark.parametrize("key", run.MESSAGES)
def test_messages_survive_any_console(monkeypatch, key, encoding, shown):
    console = io.TextIOWrapper(io.BytesIO(), encoding)
    monkeypatch.setattr(sys, "stderr", console)
    run.say(key, "Çağrı 宝", "")
    assert console.buffer.getvalue().decode(encoding).count(shown) == 2 * ("{}" in run.MESSAGES[key][0])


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
    with pytest.raises(run.Problem, match="occupied"):
        bundle.make(project, ["linux"], ["3.12"])
    assert not (project / "wheels").exists()
