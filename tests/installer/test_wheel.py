"""The wheel built from this checkout works in an environment of its own, away from the checkout."""

import json
import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def call(*command, cwd):
    variables = {key: value for key, value in os.environ.items() if key not in ("PYTHONPATH", "MATCH3_HOME")}
    variables["PYTHONUTF8"] = "1"
    result = subprocess.run(command, cwd=cwd, env=variables, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def place(kind, environment):
    return Path(sysconfig.get_path(kind, "venv", {"base": str(environment)}))


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """A new venv with the wheel in it. It borrows this one's dependencies instead of downloading them.

    Python reads no .pth file in a folder added this way, so the link to the checkout stays behind.
    """
    folder = tmp_path_factory.mktemp("install")
    environment = folder / "environment"
    call(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder, cwd=ROOT)
    venv.create(environment, symlinks=os.name != "nt")
    pip = [sys.executable, "-m", "pip", "--python", environment]
    call(*pip, "install", "--no-index", "--no-deps", *folder.glob("*.whl"), cwd=folder)
    borrowed = f"import sys; sys.path.append({sysconfig.get_path('purelib')!a})\n"
    (place("purelib", environment) / "borrowed.pth").write_text(borrowed, encoding="utf-8")
    return environment


def test_the_installed_package_is_the_one_imported(environment, tmp_path):
    python = place("scripts", environment) / "python"
    path = call(python, "-c", "import match3; print(match3.__file__)", cwd=tmp_path)
    assert Path(path.strip()).is_relative_to(environment)


@pytest.mark.parametrize("suffix", [".py", ".js", ".css", ".yaml", ".md", ".typ", ".html", ".txt"])
def test_the_wheel_has_every_file_of_a_kind(environment, suffix):
    def files(folder):
        return {path.relative_to(folder) for path in (folder / "match3").rglob(f"*{suffix}")}

    assert files(place("purelib", environment)) == files(ROOT) != set()


@pytest.mark.parametrize("lang", ["tr", "en"])
def test_the_installed_command_sets_up_a_learners_folder(environment, tmp_path, lang):
    folder = tmp_path / "Çağrı Işık" / "Atölye 1"
    call(place("scripts", environment) / "match3", "init", folder, "--lang", lang, cwd=tmp_path)
    made = {path.name: path for path in folder.rglob("*.ipynb")}
    assert set(made) == {path.name for path in (ROOT / "notebooks" / lang).glob("*.ipynb")} != set()
    assert all(json.loads(path.read_text(encoding="utf-8"))["cells"] for path in made.values())


def test_the_installed_package_runs_a_lesson_and_prints_its_handout(environment, tmp_path):
    scripts = place("scripts", environment)
    call(scripts / "match3", "init", tmp_path, "--lang", "tr", cwd=tmp_path)
    lesson = (
        "import glob, nbclient, nbformat; notebook = nbformat.read(glob.glob('10_*')[0], 4);"
        "notebook.cells.append(nbformat.v4.new_code_cell('print(match3.__file__)'));"
        "nbclient.execute(notebook); print(notebook.cells[-1].outputs[0].text)"
    )
    assert Path(call(scripts / "python", "-c", lesson, cwd=tmp_path / "tr").strip()).is_relative_to(
        environment
    )
    call(scripts / "match3", "handouts", "--out", "print", "--steps", "10", cwd=tmp_path)
    assert next((tmp_path / "print").rglob("10_*.pdf")).read_bytes().startswith(b"%PDF")
