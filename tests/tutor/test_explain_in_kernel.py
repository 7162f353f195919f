"""The explanations as a real kernel shows them, under its tracebacks."""

import os
import re

import pytest

from match3.notebook.cell_errors import STARTUP, install
from match3.text import Texts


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
    if startup == STARTUP:  # which a learner's own files must not disturb
        for name in ("match3", "yaml"):
            (home / folder / f"{name}.py").write_text("mine = 1", encoding="utf-8")
    env = os.environ | {"PYTHONSTARTUP": str(home / "startup.py"), "MATCH3_LANG": lang}
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source) for source in sources])
    NotebookClient(notebook, allow_errors=True, timeout=60).execute(cwd=str(home / folder), env=env)
    return [cell.outputs for cell in notebook.cells]


def test_in_a_kernel_the_traceback_stays_and_the_explanation_follows(tmp_path):
    tr = Texts("tr")
    cells = {
        "match3.show([[0]])": tr("errors.set_up", name="match3"),
        "\n%env A=1\nif x = 1:\n    pass": tr("errors.mended", line="if x == 1:"),
        "if True:\n    x = 1\n  x = 2": tr("errors.indent_uneven"),
        "// a note\nx = 1 2": tr("errors.mended", line="# a note"),
        "for n in range(3):": tr("errors.indent_missing"),
        "print(len([1])": tr("errors.mended", line="print(len([1]))"),
        "def f(count):\n    for n in count:\n        pass\nf(3)": tr("errors.loop_number", code="count"),
        "def g():\n    print(end='')\nresult = g()\n{}['<img src=x>']": tr("errors.key", key="'<img src=x>'"),
        "result + 1": tr("errors.none_no_return", name="g"),
        "[0, 1] + 2(3)": tr("errors.times"),
        "print = ('Hello')\nprint('Hello')": tr("errors.took_builtin", name="print"),
        "del print\nimport match3\nmatch3.mine": tr("errors.own_file_hidden", name="match3"),
        "for step in range(3):\n    pass\nstep.check(f)": tr("errors.took_set_up", name="step"),
        "match3.Game(rows=0)": "Verilen değer: 0",
    }
    own_words = "class Own(ZeroDivisionError):\n    def _render_traceback_(self):\n        return ['own']\n"
    *failed, warned, own, fine, english = outputs_in_kernel(
        tmp_path,
        "tr",
        "en",
        *cells,
        "def make_row(gem, length):\n    return ... [gem] * length",
        f"{own_words}(n for n in ()).throw(Own())",
        "from match3.text import Texts\nfrom match3.notebook.cell_errors import install\ninstall(Texts('en'))",
        "1 / 0",
    )
    for (error, explanation), text in zip(
        [*failed, english], [*cells.values(), Texts("en")("errors.zero")], strict=True
    ):
        assert error.ename in error.traceback[-1]
        assert explanation.data["text/plain"].endswith(text)
        assert 'class="match3-explained"' in explanation.data["text/html"]
    assert [output.data["text/plain"] for output in warned] == [
        f"{tr('errors.warning_title')}\n`return ... [gem] * length` — {tr('errors.dots_left')}"
    ]
    assert [output.traceback for output in own] == [["own"]]
    assert fine == []
    assert "&lt;img src=x&gt;" in failed[7][1].data["text/html"]
    assert not re.search(r"game\.py|board\.py", "".join(failed[-1][0].traceback))


@pytest.mark.parametrize(("setting", "lang"), [("Türkçe", "tr"), ("Klingon", "en")])
def test_outside_a_language_folder_the_environment_decides(tmp_path, setting, lang):
    [[_, explanation]] = outputs_in_kernel(tmp_path, "scratch", setting, "1 / 0")
    assert explanation.data["text/plain"].endswith(Texts(lang)("errors.zero"))


def test_the_start_up_file_of_an_existing_folder_still_loads(tmp_path):
    old = 'get_ipython().extension_manager.load_extension("match3.tutor.cell_errors")'
    [[_, explanation]] = outputs_in_kernel(tmp_path, "tr", "tr", "1 / 0", startup=old)
    assert explanation.data["text/plain"].endswith(Texts("tr")("errors.zero"))
