"""Every snippet here really runs and really fails; the explanation is of the error that Python raised."""

import re
import string
import subprocess
import sys
import warnings
from pathlib import Path

import pytest

from match3.runner.guard import Guard
from match3.runner.source import Source
from match3.text import Texts, languages, subject
from match3.tutor.explain import explain, explain_warning
from match3.tutor.feedback import failure

EN = Texts("en")
GIVEN = """\
import numpy
board, row, cell, matches = [[0, 1], [2, 3]], [0, 1], (0, 1), set()
x, col, name, ages = 1, 1, "Ada", {"Ada": 14}
input = lambda prompt="": "14"
"""
WARNED = {
    "dots_left": "def f(gem, length):\n    return ... [gem] * length",
    "is_literal": "x is 1",
    "backslash": r"'C:\data'",
    "times": "2(3)",
    "call_literal": "[(0, 1) (1, 2)]",
    "index_literal": "[[0, 1] [1, 2]]",
    "assert_brackets": "assert (x, 'why')",
    "number_touches": "1if x else 2",
}


def beginner_errors():
    text = Path(__file__).with_name("beginner_errors.txt").read_text(encoding="utf-8")
    for entry in text.split("\n=== ")[1:]:
        heading, source = entry.split("\n", 1)
        keys, _, words = heading.partition(" | ")
        yield keys.split(), words, source


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_bytes("ağaç".encode("cp1254"))
    return tmp_path


def raised(source, given=GIVEN):
    scope = {}
    exec(given, scope)
    with pytest.raises((Exception, KeyboardInterrupt)) as caught, warnings.catch_warnings(action="ignore"):
        exec(compile(source, "<cell>", "exec"), scope)
    return caught.value, set(scope)


def explained(source, lang="en", given=GIVEN):
    error, names = raised(source, given)
    return explain(error, Texts(lang), "", names, source=source, earlier=[given])


def uses(explanation, key, lang="en"):
    """Whether this text is in the explanation, however its blanks are filled."""
    pieces = string.Formatter().parse(subject(lang, "errors")[key])
    pattern = "".join(re.escape(fixed) + (".+" if blank else "") for fixed, blank, _, _ in pieces)
    return bool(re.search(pattern, explanation or ""))


def test_each_beginners_error_gets_its_own_cause_in_every_language(folder):
    wrong = []
    for keys, words, source in beginner_errors():
        error, names = raised(source)
        for lang in languages():
            said = explain(error, Texts(lang), "", names, source=source)
            if not all(uses(said, key, lang) for key in keys) or (lang == "en" and words not in said):
                wrong.append(f"{source!r} needs {keys} {words}: {error!r}: {said}")
                break
    assert not wrong, "\n".join(wrong)


def test_every_cause_is_reached_by_a_snippet():
    reached = {key for keys, _, _ in beginner_errors() for key in keys} | set(WARNED)
    tested_apart = {"own_file_hides", "own_file_hidden", "finally_leaves"}
    causes = {key for key in subject("en", "errors") if not re.search("^kind_|^is_|title$|^mended$", key)}
    assert causes - reached == tested_apart


@pytest.mark.parametrize("key", WARNED)
def test_a_warning_of_the_compiler_is_explained(key):
    with warnings.catch_warnings(record=True, action="always") as caught:
        compile(WARNED[key], "<cell>", "exec")
    assert explain_warning(str(caught[0].message), Texts("tr")) == Texts("tr")(f"errors.{key}")


def test_a_warning_that_only_newer_pythons_give_is_explained_and_an_unknown_one_is_not():
    assert explain_warning("'return' in a 'finally' block", EN) == EN("errors.finally_leaves")
    assert explain_warning("something new", EN) is None


@pytest.mark.parametrize(
    "source",
    [
        "raise ValueError('my own words')",
        "raise KeyError('mine')",
        "assert x == 2",
        "class Odd(Exception):\n    def __str__(self):\n        return 1 / 0\nraise Odd",
    ],
)
def test_an_error_we_know_nothing_about_gets_no_explanation(source):
    assert explained(source) is None


@pytest.mark.parametrize(
    ("source", "false_words"),
    [
        ("i = 0\n[row[i] for i in range(9)]", "`0`"),
        ("age = input()\nage = 'old'\nage - 1", "input()"),
        ("name = input()\nprint(name + ' is ' + x)", "input()"),
        ("input = lambda: 'Ada'\nname = input()\nname + x", "input()"),
        ("pair = (3, 5)\npair + 1", "3.5"),
        ("print(Ali)", "`all`"),
        ("step = 3\nstep.append(1)", "set-up"),
        ("y = int(input() + 1", "can read it"),
    ],
)
def test_a_cause_is_not_named_without_evidence(source, false_words):
    assert false_words not in explained(source)


def test_a_value_is_traced_to_an_earlier_cell():
    assert uses(explained("age + 1", given=f"{GIVEN}age = input()"), "from_input")


@pytest.mark.parametrize(
    "line", ["spy + 1", "spy.loud[5]", "[spy][3]", "spy.missing", "[spy] + 1", "{1: spy}[2]"]
)
def test_explaining_calls_none_of_the_learners_code(line):
    given = """calls = []
class Spy:
    def __repr__(self): calls.append("repr"); return "spy"
    def __dir__(self): calls.append("dir"); return []
    def __len__(self): calls.append("len"); return 0
    @property
    def loud(self): calls.append("loud"); return []
spy = Spy()"""
    error, _ = raised(line, given)
    calls = error.__traceback__.tb_next.tb_frame.f_globals["calls"]
    calls.clear()
    assert explain(error, EN, source=line)
    assert calls == []


@pytest.mark.parametrize(
    "source",
    [
        "big = [[0] * 1000] * 10**5\nbig + 1",
        "big = 10**9999\nbig + 'a'",
        "loop = []\nloop.append(loop)\nloop + 1",
        "x = 1\n" * 5000 + "if x = 1:\n    pass",
        "x = [" + "1 " * 5000 + "]",
    ],
    ids=["list", "number", "loop", "cell", "line"],
)
def test_a_huge_value_or_cell_gets_a_short_explanation(source):
    assert 0 < len(explained(source)) < 500


@pytest.mark.parametrize(
    ("source", "key"), [("if x:\n    pass\nelif x > = 2:\n    pass", "split_sign"), ("[1][1]", "index")]
)
def test_the_failing_line_alone_is_enough_for_some(source, key):
    error, names = raised(source)
    assert uses(explain(error, EN, "", names), key)


def test_in_a_check_the_values_are_read_from_the_saved_source():
    guard = Guard()
    code = "def last(board):\n    for row in range(len(board) + 1):\n        gem = board[row][0]\n"
    last = guard.load(Source("last", code))["last"]
    said = failure(guard.run(lambda: last([[0], [1], [2]])), EN)[-1]
    assert "`board` is 3, so its indexes go from 0 to 2. `row` is a whole number, `3`." in said


def test_an_own_file_with_a_librarys_name_is_named(folder, monkeypatch):
    monkeypatch.syspath_prepend(folder)
    (folder / "random.py").write_text("def roll():\n    return 4\n", encoding="utf-8")
    assert uses(explained("import random\nrandom.roll()"), "own_file_hidden")
    assert uses(explained("import random\nrandom.randit(1, 6)"), "attribute_likely")
    monkeypatch.delitem(sys.modules, "random")
    assert uses(explained("import random\nrandom.randint(1, 6)"), "own_file_hides")
    assert uses(explained("from random import randint"), "own_file_hides")


def test_every_text_is_translated_and_closes_its_backticks():
    for key, english in subject("en", "errors").items():
        turkish = subject("tr", "errors")[key]
        assert turkish != english
        assert turkish.count("`") % 2 == english.count("`") % 2 == 0


def test_bad_input_is_translated_but_not_repeated():
    source = "import match3\nmatch3.parse_board('')"
    assert explained(source, "tr") == Texts("tr")("input.no_rows")
    assert explained(source, "en") is None


def test_explaining_needs_no_ipython():
    code = "import sys, match3.tutor.explain; sys.exit('IPython' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
