"""A Python for which some pins have no wheel, played by wheels that fit no Python."""

import json

from tests.installer.toy_project import start, write, write_project, write_wheel


def test_only_the_pins_without_a_wheel_give_way_and_only_without_any_is_another_python_named(tmp_path):
    project = write_project(tmp_path / "Atölye 1")
    source = tmp_path / "source"
    for name in ("toy", "numpy", "typst"):
        write_wheel(source, name, "1", tag="cp27-cp27m-win32")
    write(project, {"requirements/workshop.txt": "blocked==1\n"})
    assert "showed no file at all for blocked" in start(project, source=source).stderr
    write(project, {"requirements/workshop.txt": "typst==1\n"})
    assert "Some packages" in start(project, source=source).stderr

    write_wheel(source, "toy", "2", requires=["helper"])
    for name, version in [("steady", "1"), ("steady", "2"), ("numpy", "3"), ("helper", "1")]:
        write_wheel(source, name, version)
    write(project, {"requirements/workshop.txt": "numpy==1 ; python_version >= '3'\nsteady==1\ntoy==1\n"})
    result = start(project, source=source)
    assert json.loads(result.stdout)[0] == 2
    assert "looked for: numpy, toy" in result.stderr
    moved = project.rename(project.with_name("Atölye 2"))
    assert start(moved).returncode == 0  # with no network
    installed = {path.stem for path in moved.glob(".venv/**/site-packages/*.dist-info")}
    assert {"numpy-3", "steady-1", "toy-2", "helper-1"} <= installed
