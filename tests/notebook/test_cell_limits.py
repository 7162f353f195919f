"""Runaway code in a real kernel: first one that only imports match3, then the same one as the workshop starts it."""

import sys
import time
from dataclasses import dataclass, field

import pytest
from jupyter_client.manager import run_kernel

from match3.notebook.cell_errors import STARTUP
from match3.notebook.cell_output import MOST_CHARACTERS, MOST_DISPLAYS, MOST_LINES
from match3.text import Texts

TEXTS = Texts("tr")
SET_UP = """import itertools, logging, random, sys, time, match3
step = match3.step(1, "tr")"""
LIMIT = """match3.lift_limits()  # the last test's may be too tight for this cell
from dataclasses import replace
from match3.notebook import cell_limits
from match3.text import Texts
cell_limits.install(Texts("tr"), replace(cell_limits.LIMITS, {}))"""


@dataclass
class Ran:
    error: str = ""
    traceback: str = ""
    printed: str = ""
    shown: list[str] = field(default_factory=list)
    prompts: list[str] = field(default_factory=list)
    widgets: int = 0


class Kernel:
    def __init__(self, client):
        self.client = client

    def run(self, code, answers=(), thinking=0):
        ran, answers = Ran(), iter(answers)

        def hear(message):
            content = message["content"]
            ran.printed += content.get("text", "")
            ran.widgets += message["msg_type"] == "comm_open"
            if message["msg_type"] in ("display_data", "execute_result"):
                ran.shown.append(content["data"]["text/plain"])
            elif message["msg_type"] == "error":
                ran.error, ran.traceback = content["ename"], "\n".join(content["traceback"])

        def answer(message):
            ran.prompts.append(message["content"]["prompt"])
            time.sleep(thinking)
            self.client.input(next(answers))

        self.client.execute_interactive(
            code, timeout=120, output_hook=hear, stdin_hook=answer, allow_stdin=True, stop_on_error=False
        )
        return ran

    def limit(self, changes=""):
        assert not self.run(LIMIT.format(changes)).error


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    """The kernel, and what cells did in it before the start-up file ran."""
    home = tmp_path_factory.mktemp("home")
    with run_kernel(cwd=home) as client:
        kernel = Kernel(client)
        kernel.run(f"import os; os.environ['MATCH3_HOME'] = {str(home)!r}\n{SET_UP}")
        before = {
            "cell": kernel.run("print('a' * 100_000); type(range(10**10)).__name__, len(bytes(2**29))"),
            "check": kernel.run(
                "def make_row(gem, length):\n    while True: display(gem)\nstep.check(make_row)"
            ),
        }
        kernel.run(STARTUP)
        before["started"] = kernel.run("[0] * 10**10")
        yield kernel, before


@pytest.fixture
def kernel(started):
    started[0].limit()
    return started[0]


def assert_stopped(ran, reason, line):
    assert ran.traceback == TEXTS("limits.stopped")
    assert ran.shown[-1].startswith(TEXTS(f"limits.{reason}"))
    assert f"\n    {line}\n" in ran.shown[-1]
    assert ran.shown[-1].endswith("\n    match3.lift_limits()")


def test_only_the_start_up_file_limits_cells_but_a_check_is_always_limited(started):
    before = started[1]
    assert (len(before["cell"].printed), before["cell"].shown) == (100_001, [f"('range', {2**29})"])
    [verdict] = before["check"].shown
    assert TEXTS("check.endless", name="make_row") in verdict
    assert before["started"].error == "Stopped"


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("while True:\n    for n in range(3): pass", "while True:"),
        (
            "while 1:\n    try:\n        while True: pass\n    except:\n        print('caught')",
            "while True: pass",
        ),
        ("sum(range(10**10))", "sum(range(10**10))"),
        ("max(itertools.count())", "max(itertools.count())"),
        ("%%time\nwhile True: pass", None),
        ("%%capture\nwhile True: pass", None),
        ("match3.new_board(8, 8, 1, random.Random())", "match3.new_board(8, 8, 1, random.Random())"),
        ("deal = step.parts('new_board')\ndeal(8, 8, 1, random.Random())", "deal(8, 8, 1, random.Random())"),
        ("while True: match3.simulate(1)", "while True: match3.simulate(1)"),
    ],
)
def test_a_cell_that_runs_on_is_stopped(kernel, code, line):
    kernel.limit("seconds=0.1")
    ran = kernel.run(code)
    assert TEXTS("limits.time") in ran.shown[-1] and "caught" not in ran.printed
    if line:
        assert_stopped(ran, "time", line)
    assert kernel.run("6 * 7").shown == ["42"]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("'a' * 10**10", "memory"),
        ("10**10**10", "number"),
        ("time.sleep(3600)", "sleep"),
        pytest.param(
            "bytearray(10**9)",
            "memory",
            marks=pytest.mark.skipif(sys.platform == "darwin", reason="no ceiling"),
        ),
    ],
)
def test_one_line_that_asks_too_much_is_stopped(kernel, line, reason):
    assert_stopped(kernel.run(line), reason, line)


def test_a_function_that_eats_memory_is_stopped_and_what_it_made_is_let_go(kernel):
    kernel.run(
        "import weakref\ndef grow():\n    global made\n    row = [set()]; made = weakref.ref(row[0])\n"
        "    while True: row = row + row"
    )
    ran = kernel.run("grow()")
    assert_stopped(ran, "memory", "while True: row = row + row")
    assert TEXTS("limits.line_in_function", function="grow", line=5) in ran.shown[-1]
    assert kernel.run("made() is None").shown == ["True"]


def test_a_variable_that_ate_the_memory_is_removed_and_no_other(kernel):
    kernel.limit("memory=2**24")
    kernel.run("earlier = [0] * 5000")
    ran = kernel.run("short = [1]\nrows = [0]\nwhile True: rows = rows + rows")
    assert TEXTS("limits.removed", names="`rows`") in ran.shown[-1]
    assert kernel.run("'rows' in globals(), short, len(earlier)").shown == ["(False, [1], 5000)"]


def test_a_cell_that_makes_widgets_without_end_is_stopped(kernel):
    kernel.limit("widgets=20")
    ran = kernel.run("from ipywidgets import Button\nwhile True: Button()")
    assert_stopped(ran, "widgets", "while True: Button()")
    assert ran.widgets == 20


@pytest.mark.parametrize(
    "line", ["print(n)", "print('gem' * 99, end='')", "sys.stderr.write('gem\\n')", "logging.warning(n)"]
)
def test_printing_is_cut_short_and_the_cell_goes_on(kernel, line):
    ran = kernel.run(f"for n in range(1500): {line}\nn")
    assert len(ran.printed) == MOST_CHARACTERS or ran.printed.count("\n") == MOST_LINES
    assert ran.shown == [f"{TEXTS('limits.output_cut')}\n    match3.lift_limits()", "1499"]


def test_pictures_and_a_last_lines_value_are_cut_short(kernel):
    shown = kernel.run("for n in range(300): display(match3.show([[0]]))").shown
    assert len(shown) == MOST_DISPLAYS + 1 and shown[-1].startswith(TEXTS("limits.output_cut"))
    assert len(kernel.run("'a' * 10**6").shown[-1]) == MOST_CHARACTERS + len("...")


def test_one_line_lifts_the_limits_of_its_own_cell(kernel):
    kernel.limit("sleep=0.01")
    code = "time.sleep(0.02); print('a' * 100_000); len(bytes(2**29))"
    ran = kernel.run(f"match3.lift_limits()\n{code}")
    assert (ran.error, len(ran.printed), ran.shown) == ("", 100_001, [str(2**29)])
    assert_stopped(kernel.run(code), "sleep", code)


def test_a_long_simulation_is_not_a_runaway(kernel):
    kernel.run("match3.simulate(1)")
    kernel.limit("seconds=0.05")
    assert kernel.run("len(match3.simulate(3000, seed=1).scores)").shown == ["3000"]


def test_each_answer_starts_a_text_game_afresh(kernel):
    kernel.limit("seconds=0.05, sleep=0.03")
    code = "while input('Move? ') != 'q':\n    time.sleep(0.02); print('gem\\n' * 599)"
    ran = kernel.run(code, "abcq", thinking=0.2)
    assert (ran.error, ran.shown, ran.prompts, ran.printed.count("\n")) == ("", [], ["Move? "] * 4, 1800)


def test_an_input_box_says_what_is_waiting(kernel):
    assert kernel.run("input()", "a").prompts == [TEXTS("limits.input_label")]
    ran = kernel.run("def ask():\n    return input() + input('More? ')\nask()", "ab")
    assert ran.prompts == [TEXTS("limits.input_label_in_function", function="ask"), "More? "]
    assert ran.shown == [TEXTS("limits.input_in_function", function="ask", line=2), "'ab'"]


def test_a_bare_except_does_not_swallow_the_stop_button_but_a_named_one_may(kernel):
    code = "try:\n    raise KeyboardInterrupt\nexcept {}:\n    pass"
    assert kernel.run(code.format("")).error == "KeyboardInterrupt"
    assert kernel.run(code.format("KeyboardInterrupt")).error == ""


def test_ordinary_cells_and_their_errors_look_as_ever(kernel):
    assert kernel.run("import math").shown == []
    ran = kernel.run("[0] * (8 / 2)")
    assert ran.error == "TypeError" and "runner" not in ran.traceback


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("while True: Button()", "widgets"),
        ("match3.lift_limits(); time.sleep(60)", "sleep"),
        ("display(Button()); plt.figure(); clear_output(); time.sleep(60)", "sleep"),
    ],
)
def test_a_check_shows_only_its_verdict(kernel, body, reason):
    kernel.run(
        "import matplotlib.pyplot as plt\nfrom IPython.display import clear_output\n"
        f"from ipywidgets import Button\ndef make_row(gem, length):\n    {body}"
    )
    ran = kernel.run("step.check(make_row)")
    assert (len(ran.shown), ran.printed, ran.widgets) == (1, "", 0)
    assert TEXTS(f"limits.{reason}") in ran.shown[0]


def test_a_runaway_bot_is_stopped_for_its_own_reason(kernel):
    ran = kernel.run("def bot(board, rng):\n    time.sleep(60)\nmatch3.simulate(5, bot, lang='tr')")
    assert ran.error == "BotFailed" and TEXTS("limits.sleep") in ran.traceback
