"""The JupyterLab extension's committed build, its texts, and what the launcher tells it. None needs Node."""

import hashlib
import json
import re
from pathlib import Path

from match3.launch import lab
from match3.text import subject

ROOT = Path(__file__).parents[2]
SOURCE = ROOT / "extension"
BUILD = ROOT / "match3/launch/labextensions/match3-workshop"


def read(path):
    return path.read_text(encoding="utf-8")


def test_the_build_was_made_from_the_source_as_it_stands():
    settings = [SOURCE / name for name in ("build.mjs", "package.json", "package-lock.json", "tsconfig.json")]
    code = [path for folder in ("src", "style") for path in (SOURCE / folder).rglob("[!.]*.*")]
    digests = {
        path.relative_to(SOURCE).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in settings + code
    }
    assert json.loads(read(BUILD / "sources.json")) == digests, "Run `npm run build` in extension/"
    assert (BUILD / json.loads(read(BUILD / "package.json"))["jupyterlab"]["_build"]["load"]).is_file()


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in read(SOURCE / "package-lock.json")


def test_every_text_that_the_source_names_is_in_page_yaml():
    code = "".join(map(read, SOURCE.glob("src/**/*.ts")))
    named = set(re.findall(r'\btext\("(\w+)"', code))
    assert named and named <= set(subject("en", "page"))


def test_no_style_of_the_extension_shares_a_class_with_a_widget():
    """Every style sheet applies to the whole page."""

    def classes(sheets):
        return set(re.findall(r"\.(m3[\w-]+)", "".join(map(read, sheets))))

    own, widgets = classes(SOURCE.glob("style/*.css")), classes(ROOT.glob("match3/*/web/*.css"))
    assert own and widgets and not own & widgets


def test_a_server_is_told_of_no_one_pupil_and_each_start_is_a_new_one(tmp_path, monkeypatch):
    monkeypatch.setenv("MATCH3_HOME", str(tmp_path))
    starts = []
    for lang in ("tr", "en"):
        _, environment = lab.prepare(tmp_path, lang)
        assert "MATCH3_HOME" not in environment
        told = json.loads(json.loads(read(tmp_path / ".jupyter/defaults/page_config.json"))["match3Workshop"])
        assert told["texts"]["home"] == subject(lang, "page")["home"]
        starts.append(told["start"])
    assert starts[0] != starts[1]
