"""A check, a board and a simulation run what the learner last ran, or say why not. In a real kernel."""

import re
import subprocess
import sys

import pytest
from jupyter_client.manager import run_kernel

import match3
from match3.course.loader import COURSE
from match3.course.notebooks import notebook as lesson_notebook
from match3.runner.cell_history import check_is_latest
from match3.runner.source import model_source
from match3.text import Texts

TEXTS = Texts("en")
RIGHT = "def make_row(gem, length):\n    return [gem] * length"
TRY_SWAP = """
def try_swap(board, a, b):
    if not on_board(board, a) or not on_board(board, b) or not are_neighbours(a, b):
        return False
    tried = swap(board, a, b)
    if not find_matches(tried):
        return False
    board[:] = tried
    return True"""


class Notebook:
    """Sends cells with their ids, as JupyterLab does."""

    def __init__(self, client, folder, number):
        self.client, self.folder = client, folder
        self.run("import gc; gc.freeze(); get_ipython().run_line_magic('reset', '-f')")
        self.run(
            f"import importlib, os, sys, match3\nos.chdir({str(folder)!r})\n"
            f"os.environ['MATCH3_HOME'] = {str(folder)!r}\n"
            "sys.modules.pop('helper', None); sys.path_importer_cache.clear()\n"
            f"step = match3.step({number}, 'en')"
        )

    def run(self, code, cell=None):
        """All that the cell showed, as text."""
        content = {"code": code, "silent": False, "store_history": True, "stop_on_error": False}
        request = self.client.session.msg("execute_request", content, metadata={"cellId": cell})
        self.client.shell_channel.send(request)
        shown = []
        while True:
            message = self.client.get_iopub_msg(timeout=120)
            if message["parent_header"].get("msg_id") != request["header"]["msg_id"]:
                continue
            said = message["content"]
            if said.get("execution_state") == "idle":
                return "\n".join(filter(None, shown))
            shown += [said.get("text"), said.get("data", {}).get("text/plain"), *said.get("traceback", ())]

    def check(self, *cells, name="make_row"):
        for code in cells:
            self.run(code)
        return self.run(f"step.check({name})")

    def saved(self, name="make_row"):
        return self.folder / "my_game" / f"{name}.py"

    def in_a_new_process(self, expression):
        """From another folder, as on another computer."""
        code = f"{self.saved().read_text(encoding='utf-8')}\nprint({expression})"
        return subprocess.run(
            [sys.executable, "-I", "-c", code], capture_output=True, text=True
        ).stdout.strip()


@pytest.fixture(scope="module")
def client():
    with run_kernel() as client:
        yield client


@pytest.fixture
def open_step(client, tmp_path):
    return lambda number: Notebook(client, tmp_path, number)


@pytest.fixture
def notebook(open_step):
    return open_step(1)


def refusal(reason, name="make_row", other=""):
    return TEXTS(f"draft.{reason}", name=name, other=other)


@pytest.mark.parametrize("other", ["make_rov", "makerow", "Make_row", "make_rows", "make_röw"])
@pytest.mark.parametrize("earlier", [RIGHT, COURSE.lesson(1, "en").starters[0]], ids=["pass", "starter"])
def test_a_misspelt_def_is_named(notebook, earlier, other):
    assert refusal("misspelt", other=other) in notebook.check(earlier, RIGHT.replace("make_row", other))
    assert not notebook.saved().exists()
    assert "Passed" in notebook.check(RIGHT)


@pytest.mark.parametrize("other", ["make_row2", "make_row_slowly", "my_make_row", "make_board", "show_row"])
def test_another_function_is_no_misspelling(notebook, other):
    assert "Passed" in notebook.check(RIGHT, RIGHT.replace("make_row", other))


@pytest.mark.parametrize("lang", ["en", "tr"])
def test_no_function_of_a_lessons_own_is_taken_for_a_misspelling(lang):
    for number in COURSE.numbers:
        cells = [cell.source for cell in lesson_notebook(number, lang).cells if cell.kind == "code"]
        for name in COURSE.exercise(number).names:
            starter = next(cell for cell in cells if re.search(rf"^(def|class) {name}\b", cell, re.M))
            others = [cell for cell in cells if cell != starter]
            check_is_latest(name, starter, {"_ih": [starter, *others]}, is_answer=True)  # raises if one is


@pytest.mark.parametrize("magic", ["%%time", "%%timeit -n1 -r1", "%%writefile answer.py"])
def test_a_magic_above_the_def_is_named(notebook, magic):
    said = notebook.check(COURSE.lesson(1, "en").starters[0], f"{magic}\n{RIGHT}")
    assert refusal("magic", other=magic.split()[0]) in said


@pytest.mark.parametrize(
    "broken",
    [
        RIGHT.replace("return [gem] * length", "retrun 5"),
        RIGHT.replace("def", "deff"),
        RIGHT.replace("    ", ""),
        f"1 / 0\n{RIGHT}",
        "".join(f"# {line}\n" for line in RIGHT.splitlines()) + "pass",
        RIGHT.replace("make_row", "something_else"),
    ],
)
def test_an_older_version_never_passes_plays_or_replays(notebook, broken):
    notebook.run(RIGHT, cell="exercise")
    assert "Passed" in notebook.check()
    notebook.run(broken, cell="exercise")
    said = notebook.check()
    assert refusal("older") in said
    assert "Passed" not in said
    assert refusal("older") in notebook.run("step.watch(make_row)")
    assert refusal("older") in notebook.run("step.play(make_row).console")
    notebook.run(RIGHT, cell="exercise")
    assert "Passed" in notebook.check()


def test_an_older_version_of_a_helper_never_passes(notebook):
    answer = "def make_row(gem, length):\n    return repeat(gem, length)"
    helper = RIGHT.replace("make_row", "repeat")
    assert refusal("older", "repeat") in notebook.check(
        helper, answer, helper.replace("return", "retrun 5 +")
    )


def test_the_learners_own_helper_is_used_though_the_library_has_its_name(open_step):
    notebook = open_step(11)
    own_swap = """from match3 import on_board, are_neighbours, find_matches
def swap(board, a, b):
    copy = [row[:] for row in board]
    copy[a[0]][a[1]], copy[b[0]][b[1]] = copy[b[0]][b[1]], copy[a[0]][a[1]]
    return copy"""
    assert "Passed" in notebook.check(own_swap, TRY_SWAP, name="try_swap")
    assert "return copy" in notebook.saved("try_swap").read_text(encoding="utf-8")


def test_a_part_that_the_notebook_lacks_is_said_to_be_the_librarys(open_step):
    said = open_step(11).check(
        model_source(match3.try_swap).text.replace("from match3", "# "), name="try_swap"
    )
    assert "Passed" in said
    assert "the check used the library's version" in said


def test_a_simulation_runs_the_bots_own_helper_and_its_latest_version(open_step):
    notebook = open_step(28)
    bot = "def bot(board, rng):\n    return best_move(board)"
    notebook.run(
        "calls = []\ndef best_move(board):\n    calls.append(1)\n    return match3.legal_moves(board)[0]"
    )
    notebook.run(bot)
    assert notebook.run("match3.simulate(2, bot, seed=1, moves=3); print(len(calls))").strip().endswith("6")
    notebook.run(bot.replace("return", "retrun"))
    assert refusal("older", "bot") in notebook.run("match3.simulate(2, bot, lang='en')")


@pytest.mark.parametrize(
    "cells",
    [
        ["import numpy as np\nT = np.zeros(3, int)", "T[0] = 10", f"{RIGHT} if T[0] == 10 else []"],
        ["T = {}\nfor n in range(3):\n    T[n] = n", f"{RIGHT} if len(T) == 3 else []"],
        [
            "from collections import Counter\nT = Counter()",
            "T.update('aa')",
            f"{RIGHT} if T['a'] == 2 else []",
        ],
        [
            "one, many = lambda gem: [gem], lambda row, n: row * n",
            RIGHT.replace("[gem] * length", "many(one(gem), length)"),
        ],
        ["other, make_row = lambda a, b: None, lambda gem, length: [gem] * length"],
        [
            "extra = 0\ndef make_row(gem, length, more=extra):\n    return [gem] * (length + more)",
            "extra = 5",
        ],
        ["import xml.dom.minidom", f"{RIGHT} if xml.dom.minidom.parseString('<a/>') else []"],
        [
            "def times(n):\n    def make_row(gem, length):\n        return [gem] * length * n\n    return make_row",
            "make_row = times(1)",
        ],
        [
            "def noted(f):\n    def inner(*given):\n        return f(*given)\n    return inner",
            f"@noted\n{RIGHT}",
        ],
    ],
)
def test_right_code_passes_and_runs_elsewhere(notebook, cells):
    assert "Passed" in notebook.check(*cells)
    assert notebook.in_a_new_process("make_row(2, 3)") == "[2, 2, 2]"


def test_a_value_that_cannot_be_made_again_is_refused_and_the_code_not_called_wrong(notebook):
    said = notebook.check(
        "from collections import Counter\nT = Counter()\ndef fill():\n    T['a'] = 2\nfill()",
        f"{RIGHT} if T['a'] == 2 else []",
    )
    assert refusal("not_rebuilt", "T") in said
    assert "Not yet" not in said


def test_a_file_of_the_learners_is_saved_with_the_part_or_refused_now(notebook):
    helper = notebook.folder / "helper.py"
    helper.write_text(RIGHT.replace("make_row", "repeat"), encoding="utf-8")
    answer = "def make_row(gem, length):\n    return {}repeat(gem, length)"
    assert refusal("own_module", other="helper") in notebook.check("import helper", answer.format("helper."))
    assert not notebook.saved().exists()
    assert "Passed" in notebook.check("from helper import repeat", answer.format(""))
    assert notebook.in_a_new_process("make_row(2, 3)") == "[2, 2, 2]"
    helper.write_text("def repeat(gem, length):\n    return 'an edit'", encoding="utf-8")
    assert refusal("edited_file", "repeat", "helper") in notebook.check("from helper import repeat")


@pytest.mark.parametrize("big", ["[match3.empty_board(8, 8) for _ in range(10_000)]", "'a' * 10**6"])
def test_what_is_too_big_to_hand_in_is_refused_when_saving(notebook, big):
    assert refusal("too_big", "seen") in notebook.check(f"seen = {big}", f"{RIGHT} if seen else []")
    assert not notebook.saved().exists()
