"""The exported file, and its Python, without a browser. tests/platforms/test_export.py opens it in two."""

import json
import re
import subprocess
import sys
from hashlib import sha256
from io import BytesIO

import pytest

import match3
from match3.cli import main
from match3.export import pyodide
from match3.game.parts import LIBRARY
from match3.storage.folder import Settings, home
from match3.text import Texts
from tests.cells import run_cell
from tests.own_games import MARKUP, RULES, keep, make_a_game, play_through, write_parts

PLAYER = """import json, sys
from match3.export.in_page import PageGame
game, moves = json.load(sys.stdin)
page = PageGame(json.dumps(game), "{}", 7, "scores")
reply = json.loads(page.begin())
for row, col in (cell for move in moves for cell in move):
    for gesture in ({"kind": "click", "number": 8 * row + col}, {"kind": "rest"}):
        reply = json.loads(page.answer(json.dumps(gesture | {"turn": reply["scene"]["turn"]}))) or reply
again = json.loads(PageGame(json.dumps(game), json.dumps(reply["kept"]), 7, "other").begin())
print(json.dumps([reply["scene"]["board"], again["scene"]["stats"][-1]]))"""


def exported(tmp_path, *options):
    Settings("en").save(home())
    assert main(["export", "--out", str(tmp_path / "game.html"), *options]) == 0
    page = (tmp_path / "game.html").read_text(encoding="utf-8")
    return page, json.loads(re.search(r'id="data">(.*?)</script>', page, re.S)[1])


def test_its_own_modules_play_as_the_notebook_does_with_only_the_standard_library(tmp_path):
    make_a_game()
    page, data = exported(tmp_path)
    assert len(page.encode()) < 500_000
    for name, code in data["modules"].items():
        (tmp_path / "match3" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "match3" / name).write_text(code, encoding="utf-8")
    played = play_through(match3.my_game().play(seed=7))
    given = json.dumps([data["game"], [move for move, _, _ in played]])
    said = subprocess.check_output(
        [sys.executable, "-SE", "-c", PLAYER], input=given, text=True, cwd=tmp_path
    )
    assert json.loads(said) == [played[-1][1], {"key": "best", "label": "Best", "value": played[-1][2]}]


def test_it_works_before_any_step_and_says_that_all_is_the_librarys(tmp_path):
    (section,) = exported(tmp_path)[1]["credits"]
    assert "library" in section["heading"] and all(name in section["text"] for name in LIBRARY)


def test_it_says_who_wrote_what_and_what_it_cannot_run(tmp_path, capsys):
    match3.step(1, "en").solution()
    write_parts("make_row", "swap", "points")
    with_numpy = "import numpy\ndef rule(row, col):\n    return bool(numpy.sign(row))"
    keep(points=RULES["jackpot"], is_dark=run_cell(with_numpy)["rule"])
    _, data = exported(tmp_path)
    rules, saved, library = data["credits"]
    remarks = [{part["name"]: part["remark"] for part in section["parts"]} for section in (rules, saved)]
    assert remarks[0] == {"is_dark": "this page does not run it", "points": ""}
    assert remarks[1] == {"make_row": "after reading the model answer", "swap": "", "points": ""}
    assert "is_dark" in library["text"] and "make_row" not in library["text"]
    assert list(data["game"]["rules"]) == ["points"] and "`is_dark` imports numpy" in capsys.readouterr().out


def test_titles_names_and_code_stay_text(tmp_path):
    match3.my_game().design(title=MARKUP, author=MARKUP)
    keep(points=run_cell(f"def rule(count, chain):\n    return 1  # {MARKUP} <!--")["rule"])
    page, data = exported(tmp_path)
    assert "<b>$x$" not in page and "<img src=x" not in page and page.count("</script>") == 3
    assert data["design"]["title"] == MARKUP and MARKUP in data["game"]["rules"]["points"]


def test_a_file_that_is_in_the_way_is_kept(tmp_path):
    (tmp_path / "game.html").write_text("mine", encoding="utf-8")
    exported(tmp_path), exported(tmp_path)
    assert [path.read_text(encoding="utf-8") for path in tmp_path.glob("game.*.html")] == ["mine"]


def test_without_npm_python_is_downloaded_once_and_only_if_its_hashes_fit(tmp_path, monkeypatch):
    answers = [OSError("offline"), BytesIO(b"a school's block page"), BytesIO(b"python")]

    def urlopen(url, timeout):
        assert url == pyodide.ADDRESS + "one"
        if isinstance(answer := answers.pop(0), OSError):
            raise answer
        return answer

    monkeypatch.setattr("urllib.request.urlopen", urlopen)
    monkeypatch.setattr("shutil.which", lambda name: None)
    monkeypatch.setattr(pyodide, "cache", lambda: tmp_path)
    monkeypatch.setattr(pyodide, "DIGESTS", {"one": sha256(b"python").hexdigest()})
    for _ in range(2):
        with pytest.raises(ValueError, match="needs internet"):
            pyodide.runtime(Texts("en"))
    assert pyodide.runtime(Texts("en")) == pyodide.runtime(Texts("en")) == {"one": b"python"}
