"""Memory, sleep, output and long calls are bounded like loops, and a slow computer is not the code's fault."""

import logging
import subprocess
import sys
import threading
import warnings
import weakref

import pytest

from match3.runner import machine
from match3.runner.budget import MB
from match3.runner.guard import MOST_PRINTED, Guard
from match3.runner.linking import load
from match3.runner.source import Source
from match3.text import Texts, languages
from match3.tutor.feedback import failure
from match3.tutor.trace import record

IMPORTS = "import itertools, logging, sys, time, warnings, match3; from time import sleep as wait\n"
with_a_ceiling = pytest.mark.skipif(
    sys.platform not in ("linux", "win32"), reason="the system has no ceiling"
)


def source(body):
    return Source("f", f"{IMPORTS}def f(given=None):\n    {body}\n")


def run(body, given=None, steps=20_000, seconds=60):
    guard = Guard()
    function = guard.load(source(body))["f"]
    return guard.run(lambda: function(given), steps, seconds)


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("while True: pass", "steps"),
        ("sum(range(10**10))", "steps"),
        ("sum(reversed(range(10**10)))", "steps"),
        ("0.5 in range(10**10)", "steps"),
        ("numbers = range(10**30); max(numbers)", "steps"),
        ("list(itertools.count())", "steps"),
        ("sum(itertools.cycle([1]))", "steps"),
        ("from itertools import repeat as again; all(again(1))", "steps"),
        ("max(itertools.permutations(range(20)))", "steps"),
        ("sum(iter(int, 1))", "steps"),
        ("for row in itertools.accumulate(itertools.repeat(0)): pass", "steps"),
        ("[0] * 10**10", "memory"),
        ("10**10 * 'a'", "memory"),
        ("row = [0]; row *= 10**30", "memory"),
        ("for n in range(40): given = (given or [0]) + (given or [0])", "memory"),
        ("for n in range(40): given = f'{given}{given}'", "memory"),
        pytest.param("bytearray(10**9)", "memory", marks=with_a_ceiling),
        pytest.param("import numpy; numpy.ones(10**8)", "memory", marks=with_a_ceiling),
        ("10**10**10", "number"),
        ("pow(10, 10**10)", "number"),
        ("1 << 10**10", "number"),
        ("n = 1 << 3_000_000; n *= n", "number"),
        ("time.sleep(60)", "sleep"),
        ("wait(60)", "sleep"),
        ("while True: wait(1)", "sleep"),
    ],
)
def test_a_runaway_is_stopped_on_its_line_for_its_true_reason(body, reason):
    outcome = run(body)
    assert (outcome.status, outcome.reason, outcome.place.number) == ("endless", reason, 3)
    for lang in languages():
        assert failure(outcome, Texts(lang))[-1] == Texts(lang)(f"limits.{reason}")


@pytest.mark.parametrize(
    "expression",
    [
        "[0] * 3, 3 * 'ab', 7 * -6, 2**-1, (-2) ** 3, 1**10**10, 0 << 10**10, [] * 10**10, pow(3, 10**10, 7)",
        "len(range(10**10)), range(10**10)[-1], 5 in range(10**10), range(10**10)[2:5], repr(range(10**10))",
        "range(10**10) == range(10**10), range(10**10).stop, isinstance(range(3), range)",
        "sum(range(1_000_050)), sum(range(3_000_200, 0, -3)), next(reversed(range(10**10)))",
        "list(zip('ab', itertools.count(5))), list(itertools.product('ab', [0, 1])), [1, 1].count(1)",
    ],
)
def test_code_that_ends_computes_what_python_does(expression):
    plain = {}
    exec(source(f"return {expression}").text, plain)
    assert run(f"return {expression}", steps=50_000).result == plain["f"]()


def test_multiplying_in_place_stays_in_place_and_a_docstring_stays_one():
    assert run('"Twice."\n    row = given\n    row *= 3\n    return given, f.__doc__', [1]).result == (
        [1, 1, 1],
        "Twice.",
    )


def test_a_short_sleep_is_no_fault():
    assert run("for n in range(4): wait(1)\n    return 1").result == 1


@pytest.mark.parametrize("catch", ["except:", "except BaseException:", "finally:"])
def test_catching_the_stop_does_not_undo_it(catch):
    assert run(f"try:\n        wait(60)\n    {catch}\n        return 1").reason == "sleep"


def test_a_loop_in_code_that_has_no_counter_is_stopped():
    outcome = run("import random; match3.new_board(8, 8, 1, random.Random(1))", seconds=0.05)
    assert (outcome.reason, outcome.place.number) == ("time", 3)


def test_a_loop_of_waits_runs_out_of_time():
    assert run("while True: given.wait(0.01)", threading.Event(), seconds=0.01).reason == "time"


def test_a_stall_longer_than_the_whole_budget_is_not_the_codes_fault():
    body = "for n in range(3):\n        given.wait(0.2 * (n == 1))\n    return 1"
    assert run(body, threading.Event(), seconds=0.1).result == 1


def test_a_slow_computer_gets_more_time(monkeypatch):
    body = "end = time.process_time() + 0.1\n    while time.process_time() < end: pass\n    return 1"
    monkeypatch.setattr(machine, "slowness", lambda: 1)
    assert run(body, steps=10**9, seconds=0.02).reason == "time"
    monkeypatch.setattr(machine, "slowness", lambda: 50)
    assert run(body, steps=10**9, seconds=0.02).result == 1


@pytest.mark.parametrize("ending", ["while True: rows = rows + rows", "while True: pass"])
def test_the_outcome_of_a_stop_holds_nothing_that_the_code_made(ending):
    made = []
    body = f"rows = [set()]; given(rows[0])\n    {ending}"
    outcome = run(body, lambda thing: made.append(weakref.ref(thing)))
    assert outcome.status == "endless"
    assert made[0]() is None


def test_memory_that_is_kept_from_run_to_run_adds_up_and_memory_that_is_freed_does_not():
    guard, kept = Guard(), []
    function = guard.load(source("given.append(b'a' * 35 * 2**20)"))["f"]
    assert [guard.run(lambda: function([])).reason for _ in range(3)] == [None, None, None]
    assert [guard.run(lambda: function(kept)).reason for _ in range(3)] == [None, None, "memory"]


def test_after_a_run_there_is_no_ceiling():
    assert run("[0] * 10**10").reason == "memory"
    assert len(bytes(500 * MB)) == 500 * MB


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS does not count what is written")
def test_a_file_written_without_end_is_stopped(tmp_path):
    body = "with open(given, 'w') as file:\n        while True: file.write('gem' * 10_000)"
    assert run(body, tmp_path / "log.txt").reason == "files"
    assert (tmp_path / "log.txt").stat().st_size < 300 * MB


@pytest.mark.parametrize(
    "line",
    [
        "print('again', file=sys.stderr, flush=True)",
        "sys.stderr.write('again')",
        "sys.stdout.writelines(['again'])",
        "given.warning('again')",
        "warnings.warn('again')",
    ],
)
def test_every_kind_of_text_is_kept_short_and_shown_nowhere(line, capsys):
    logger = logging.Logger("made before the run")
    logger.addHandler(logging.StreamHandler(sys.stderr))
    with warnings.catch_warnings(action="always"):
        warnings.showwarning = lambda message, *where: sys.stderr.write(str(message))  # not pytest's list
        outcome = run(f"while True: {line}", logger, steps=1000)
    assert outcome.printed.startswith("again") and len(outcome.printed) < MOST_PRINTED + 10
    logger.warning("afterwards")
    assert capsys.readouterr() == ("", "afterwards\n")


@pytest.mark.parametrize(("line", "reason"), [("[0] * 10**10", "memory"), ("wait(60)", "sleep")])
def test_the_top_of_a_saved_part_and_a_replay_are_bounded_too(line, reason):
    saved = Source("points", f"{IMPORTS}{line}\ndef points(count, chain=1): return 0\n", "saved")
    assert load([saved]).broken["points"].reason == reason
    assert record(source(line), lambda function: function()).outcome.reason == reason


def test_with_no_threads_no_psutil_and_no_ceiling_it_does_what_it_can():
    code = """import sys, threading, time
sys.platform = "emscripten"
sys.modules.update(psutil=None, resource=None)
def refuse(thread): raise RuntimeError("can't start new thread")
threading.Thread.start = refuse
from match3.runner.guard import Guard
from match3.runner.source import Source
for body in ["while True: pass", "[0] * 10**10", "time.sleep(60)", "sum(range(10**10))", "pass"]:
    guard = Guard()
    print(guard.run(guard.load(Source("f", f"import time\\ndef f():\\n {body}"))["f"], 200, 60).reason)"""
    said = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert said.split() == ["steps", "memory", "sleep", "steps", "None"]
