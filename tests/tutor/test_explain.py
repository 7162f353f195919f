"""Every snippet here really runs and really fails; the explanation is of the error that Python raised."""

import os
import re
import string
import subprocess
import sys
import traceback

import pytest

from match3.notebook.cell_errors import STARTUP, install
from match3.text import Texts, languages, subject
from match3.tutor.explain import explain

GIVEN = "import numpy\nboard = [[0, 1], [2, 3]]\ncell = (0, 1)\nrow = col = x = 1\nmatches = set()"

# The text that a snippet must get, the snippet, and what must be filled in.
BROKEN = [
    ("tabs", "if x:\n\tx = 1\n        x = 2"),
    ("indent_missing", "def f():\nreturn 1"),
    ("indent_missing", "for r in board:\n    # later\n"),
    ("indent_extra", "x = 1\n  x = 2"),
    ("indent_uneven", "if x:\n    x = 1\n  x = 2"),
    ("curly_quote", "print(“AAB”)", "“"),
    ("curly_quote", "x = ‘A’", "‘"),
    ("odd_character", "x =\u00a01", "U+00A0"),
    ("odd_character", "x = 3 − 1", "U+2212"),
    ("open_string", 'print("AAB)'),
    ("open_string", 'x = """AAB'),
    ("open_string", "print('Ali'nin')"),
    ("open_bracket", "print(len(board)\nx = 1", "("),
    ("extra_bracket", "print(x))", ")"),
    ("wrong_bracket", "print(board[0)", "[", ")"),
    ("outside_function", "def f():\n    x = 1\nreturn x"),
    ("outside_loop", "if x:\n    break", "break"),
    ("outside_loop", "continue", "continue"),
    ("else_if", "if x:\n    pass\nelse if row:\n    pass"),
    ("else_condition", "if x:\n    pass\nelse x > 1:\n    pass"),
    ("and_or", "if row && col:\n    pass"),
    ("and_or", "x = row || col"),
    ("and_or", "if !x:\n    pass"),
    ("backwards_sign", "if x => 3:\n    pass", ">"),
    ("equals", "if x = 3:\n    pass"),
    ("equals", "if board[row][col] = 3:\n    pass"),
    ("equals", "while x < 2 and board[row][col] = 3:\n    pass"),
    ("equals", "def f():\n    return (row + col) % 2 = 0"),
    ("colon", "if x == 3\n    pass"),
    ("colon", "def f(a)\n    pass"),
    ("colon", "for r in board[1:]  # each row:\n    pass"),
    ("colon", "if x:\n    pass\nelse\n    pass"),
    ("colon", 'if x == "a && b!"\n    pass'),
    ("colon", "iş = 1\nif iş > 0\n    pass"),
    ("comma", "x = [1 2, 3]"),
    ("comma", "print(row col)"),
    ("lone_else", "if x:\n    pass\nx = 2\nelse:\n    pass"),
    ("syntax", "x = 3 +"),
    ("syntax", "x = Merhaba!"),
    ("syntax", "x = 'ıf' 3"),
    ("syntax", "if x == 1 2:\n    pass"),
    ("letter", "ıf x:\n    pass", "ıf", "if"),
    ("letter", "İf x:\n    pass", "İf", "if"),
    ("letter", "for r ın board:\n    pass", "ın", "in"),
    ("letter", "x = [r for r ın board]", "ın", "in"),
    ("letter", "för r in board:\n    pass", "för", "for"),
    ("letter", "prınt(x)", "prınt", "print"),
    ("letter", "board.ınsert(0, 1)", "ınsert", "insert"),
    ("set_up", "step.hint()", "step"),
    ("set_up", "match3.show(board)", "match3"),
    ("part", "find_matches(board)", "find_matches"),
    ("not_imported", "random.Random(1)", "random"),
    ("name", "print(merhaba)", "merhaba"),
    ("name_likely", "print(baord)", "baord", "board"),
    ("name_likely", "x = true", "true", "True"),
    ("name_likely", "x = none", "none", "None"),
    ("name_likely", "sayı = 1\nprint(sayi)", "sayi", "sayı"),
    ("name_likely", "def f(length):\n    return lenght\nf(1)", "lenght", "length"),
    ("attribute", "board.push(1)", "push"),
    ("attribute_likely", "board.apend(1)", "apend", "append"),
    ("dots", "gem = ...\ngem + 1"),
    ("dots", "board[...]"),
    ("dots", "for r in ...:\n    pass"),
    ("dots", "range(...)"),
    ("dots", "cells = ...\ncells.add(1)"),
    ("unset", "def f():\n    total += 1\nf()", "total"),
    ("index", "board[2]"),
    ("index", "board[0][2] = 1"),
    ("index", "numpy.zeros(2)[2]"),
    ("empty", "max([])"),
    ("empty", "[].pop()"),
    ("empty", "matches.pop()"),
    ("empty", "import random\nrandom.choice([])"),
    ("unhashable", "matches.add([row, col])", "list"),
    ("unhashable", "x = {[row, col]: 1}", "list"),
    ("unhashable", "matches.add({cell})", "set"),
    ("tuple_index", "board[row, col]"),
    ("tuple_index", "board[cell] = 1"),
    ("float", "board[2 / 2]"),
    ("float", "range(4 / 2)"),
    ("tuple_change", "cell[0] = 1"),
    ("tuple_change", "cell.append(1)"),
    ("none", "def f():\n    x = [1]\nf()[0]"),
    ("none", "board = board.append([1])\nboard.append([2])"),
    ("none", "def f():\n    pass\nrow, col = f()"),
    ("unpack_count", "row, col = 1, 2, 3", "2"),
    ("unpack_count", "row, col, x = cell", "3"),
    ("unpack_single", "row, col = 19"),
    ("self", "class A:\n    def over():\n        pass\nA().over()", "over"),
    ("method_arguments", "class A:\n    def add(points):\n        pass\nA().add(1)", "add"),
    ("many_arguments", "def f(cell):\n    pass\nf(1, 2)", "f"),
    ("many_arguments", "def g():\n    def inner():\n        pass\n    inner(1)\ng()", "inner"),
    ("few_arguments", "def swap(board, a, b):\n    pass\nswap(board)", "swap", "a"),
    ("one_argument", "matches.add(row, col)", "add"),
    ("call_list", "board(0)", "list"),
    ("call_value", "max = 3\nmax(1, 2)", "int"),
    ("index_number", "board[0][0][0]"),
    ("index_number", "x[0] = 1"),
    ("index_function", "len[board]"),
    ("index_function", "def f():\n    pass\nf[0]"),
    ("index_set", "matches[0]"),
    ("loop_number", "for r in len(board):\n    pass"),
    ("not_collection", "len(x)"),
    ("not_collection", "sum(x)"),
    ("range_list", "range(board)"),
    ("text_and_number", '"Score: " + x'),
    ("text_and_number", 'x += "1"'),
    ("not_called", "def best():\n    pass\nx > best"),
    ("mixed_kinds", "board % 2", "%", "list", "int"),
    ("mixed_kinds", "cell < 1", "<", "tuple", "int"),
    ("set_append", "matches.append(cell)"),
    ("list_add", "board.add(cell)"),
    ("dict_add", "matches = {}\nmatches.add(cell)"),
    ("key", '{"fall": 1}["flash"]', "'flash'"),
    ("zero", "x % 0"),
    ("recursion", "def f():\n    f()\nf()"),
    ("file", 'open("no such best.txt")', "no such best.txt"),
    ("not_a_number", 'int("")', "''"),
    ("array_truth", "numpy.ones(2) and numpy.ones(2)"),
    ("array_shapes", "numpy.ones((8, 7)) == numpy.ones((8, 6))", "(8,7)", "(8,6)"),
    ("array_shapes", "numpy.ones(3)[:] = numpy.ones(2)", "(2,)", "(3,)"),
    ("interrupted", "import signal\nsignal.default_int_handler(signal.SIGINT, None)"),
]


def explained(source, lang):
    scope = {}
    exec(GIVEN, scope)
    with pytest.raises((Exception, KeyboardInterrupt)) as caught:
        exec(compile(source, "<cell>", "exec"), scope)
    line, names = "", set(scope)
    if isinstance(caught.value, SyntaxError):
        line = source.split("\n")[caught.value.lineno - 1]
    for frame, number in traceback.walk_tb(caught.tb):
        if frame.f_globals is scope:
            line, names = source.split("\n")[number - 1], {*scope, *frame.f_locals}
    return explain(caught.value, Texts(lang), line, names)


def blanks(text):
    return list(dict.fromkeys(name for _, name, _, _ in string.Formatter().parse(text) if name))


@pytest.mark.parametrize("case", BROKEN, ids=lambda case: case[0])
def test_a_broken_snippet_gets_its_own_explanation_in_every_language(case):
    key, source, *values = case
    details = dict(zip(blanks(subject("en", "errors")[key]), values, strict=True))
    for lang in languages():
        assert explained(source, lang) == Texts(lang)(f"errors.{key}", **details)


def test_every_text_is_reached_by_a_snippet():
    assert {case[0] for case in BROKEN} == set(subject("en", "errors")) - {"title"}


def test_every_text_is_translated_with_the_same_blanks():
    for key, english in subject("en", "errors").items():
        turkish = subject("tr", "errors")[key]
        assert turkish != english
        assert set(blanks(turkish)) == set(blanks(english))
        assert turkish.count("`") % 2 == english.count("`") % 2 == 0


@pytest.mark.parametrize(
    "source",
    [
        "raise ValueError('my own words')",
        "assert x == 2",
        "class Odd(Exception):\n    def __str__(self):\n        return 1 / 0\nraise Odd",
    ],
)
def test_an_error_we_know_nothing_about_gets_no_explanation(source):
    assert explained(source, "en") is None


def test_bad_input_is_translated_but_not_repeated():
    source = "import match3\nmatch3.parse_board('')"
    assert explained(source, "tr") == Texts("tr")("input.no_rows")
    assert explained(source, "en") is None


def test_explaining_needs_no_ipython():
    code = "import sys, match3.tutor.explain; sys.exit('IPython' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_outside_ipython_the_hooks_do_nothing(capsys):
    install(Texts("tr"))
    exec(STARTUP, {})
    assert capsys.readouterr() == ("", "")


def outputs_in_kernel(tmp_path, folder, lang, *sources, startup=STARTUP):
    """Run cells in a fresh kernel that has only the start-up file to go by."""
    import nbformat
    from nbclient import NotebookClient

    home = tmp_path / "Çağrı Işık"
    (home / folder).mkdir(parents=True)
    (home / "startup.py").write_text(startup, encoding="utf-8")
    env = os.environ | {"PYTHONSTARTUP": str(home / "startup.py"), "MATCH3_LANG": lang}
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source) for source in sources])
    NotebookClient(notebook, allow_errors=True, timeout=60).execute(cwd=str(home / folder), env=env)
    return [cell.outputs for cell in notebook.cells]


def test_in_a_kernel_the_traceback_stays_and_the_explanation_follows(tmp_path):
    fresh, syntax, indent, local, markup, bad_input, fine, english = outputs_in_kernel(
        tmp_path,
        "tr",
        "en",
        "match3.show([[0]])",
        "x = 1\nif x = 1:\n    pass",
        "if True:\n    x = 1\n  x = 2",
        "def f(count):\n    for n in count:\n        pass\nf(3)",
        "{}['<img src=x>']",
        "import match3\nmatch3.Game(rows=0)",
        "from match3.text import Texts\nfrom match3.notebook.cell_errors import install\ninstall(Texts('en'))",
        "1 / 0",
    )
    tr = Texts("tr")
    for outputs, kind, text in [
        (fresh, "NameError", tr("errors.set_up", name="match3")),
        (syntax, "SyntaxError", tr("errors.equals")),
        (indent, "IndentationError", tr("errors.indent_uneven")),
        (local, "TypeError", tr("errors.loop_number")),
        (markup, "KeyError", tr("errors.key", key="'<img src=x>'")),
        (bad_input, "BadInput", "Verilen değer: 0"),
        (english, "ZeroDivisionError", Texts("en")("errors.zero")),
    ]:
        error, explanation = outputs
        assert error.ename == kind
        assert kind in error.traceback[-1]
        assert explanation.data["text/plain"].endswith(text)
        assert 'class="match3-explained"' in explanation.data["text/html"]
    assert fine == []
    assert "&lt;img src=x&gt;" in markup[1].data["text/html"]
    assert not re.search(r"game\.py|board\.py", "".join(bad_input[0].traceback))


@pytest.mark.parametrize(("setting", "lang"), [("Türkçe", "tr"), ("Klingon", "en")])
def test_outside_a_language_folder_the_environment_decides(tmp_path, setting, lang):
    [[_, explanation]] = outputs_in_kernel(tmp_path, "scratch", setting, "1 / 0")
    assert explanation.data["text/plain"].endswith(Texts(lang)("errors.zero"))


def test_the_start_up_file_of_an_existing_folder_still_loads(tmp_path):
    old = 'get_ipython().extension_manager.load_extension("match3.tutor.cell_errors")'
    [[_, explanation]] = outputs_in_kernel(tmp_path, "tr", "tr", "1 / 0", startup=old)
    assert explanation.data["text/plain"].endswith(Texts("tr")("errors.zero"))
