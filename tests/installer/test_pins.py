"""requirements/, environment.yml and the library's imports stay in step with pyproject.toml."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
EXTRAS = {"workshop": [], **PROJECT["optional-dependencies"]}
CONDA_NAMES = {"matplotlib-base": "matplotlib", "typst-py": "typst", "playwright-python": "playwright"}


def pins(group):
    lines = (ROOT / "requirements" / f"{group}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


def name(line):
    return canonicalize_name(Requirement(line).name)


@pytest.mark.parametrize("group", EXTRAS)
def test_every_dependency_is_pinned_within_its_range(group):
    for line in PROJECT["dependencies"] + EXTRAS[group]:
        versions = [re.search(r"==(\S+)", pin)[1] for pin in pins(group) if name(pin) == name(line)]
        assert versions, f"{line} is not pinned: see 'Updating the pins' in docs/testing.md"
        assert all(version in Requirement(line).specifier for version in versions), line


@pytest.mark.parametrize("group", EXTRAS)
def test_pins_are_exact_and_name_no_index_or_path(group):
    assert [pin for pin in pins(group) if not re.fullmatch(r"[a-z0-9-]+==[\w.]+( ; [^/]+)?", pin)] == []


def test_the_pin_files_agree_on_versions():
    versions = {}
    for group in EXTRAS:
        for project in map(name, pins(group)):
            here = {pin.split()[0] for pin in pins(group) if pin.startswith(f"{project}==")}
            assert versions.setdefault(project, here) == here


def test_a_learner_gets_no_test_or_lint_tools():
    assert not set(map(name, pins("workshop"))) & set(map(name, EXTRAS["test"] + EXTRAS["lint"]))


def test_the_pins_include_what_only_windows_needs():
    assert {"pywinpty", "colorama"} <= set(map(name, pins("workshop")))


@pytest.mark.parametrize("group", ["workshop", "site"])
def test_the_library_imports_only_what_its_user_gets(group):
    modules = set()
    paths = [*(ROOT / "installer").glob("*.py"), *(ROOT / "match3").rglob("*.py")]
    for path in [path for path in paths if (path.parent.name == "site") == (group == "site")]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                modules |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                modules.add(node.module.partition(".")[0])
    owners, pinned = packages_distributions(), set(map(name, pins(group)))
    for module in modules - {"match3", "installer", *sys.stdlib_module_names}:
        assert pinned & set(map(canonicalize_name, owners.get(module, [module]))), module


def test_the_conda_environment_lists_the_same_dependencies_and_test_tools():
    environment = yaml.safe_load((ROOT / "environment.yml").read_text(encoding="utf-8"))
    python, *conda, from_pip = environment["dependencies"]
    assert environment["channels"] == ["conda-forge", "nodefaults"]
    assert python.startswith("python=")
    listed = {*conda, *from_pip["pip"]}
    assert {"pip", "-e ."} <= listed
    found = {CONDA_NAMES.get(name(x), name(x)): Requirement(x).specifier for x in listed - {"pip", "-e ."}}
    assert found == {name(x): Requirement(x).specifier for x in PROJECT["dependencies"] + EXTRAS["test"]}
