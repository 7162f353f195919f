import threading

import pytest

from match3.runner import budget, machine
from match3.runner.guard import MOST_PRINTED, AskedForInput, Guard
from match3.runner.source import Source


def run(code, **allowed):
    guard = Guard()
    function = guard.load(Source("f", code))["f"]
    return guard.run(function, **({"steps": 20_000, "seconds": 60} | allowed))


@pytest.mark.parametrize(
    ("body", "line"),
    [
        ("while True: pass", 2),
        ("while True:\n        print('again')", 2),
        ("while True:\n        try:\n            while True: pass\n        except:\n            pass", 4),
        ("try:\n        while True: pass\n    except BaseException:\n        return 1", 3),
        ("try:\n        while True: pass\n    finally:\n        return 1", 3),
        ("xs = [1]\n    for x in xs:\n        xs.append(x)", 3),
        ("import itertools\n    return [n for n in itertools.count()]", 3),
        ("return list(iter(lambda: 0, 1))", None),
        ("for row in range(8):\n        while row < 8:\n            for col in range(3): pass", 3),
    ],
)
def test_an_endless_loop_is_stopped_and_its_head_is_named(body, line):
    outcome = run(f"def f():\n    {body}")
    assert outcome.status == "endless"
    assert line is None or outcome.place.number == line
    assert len(outcome.printed) < MOST_PRINTED + 10


def test_the_endless_loop_is_blamed_and_not_the_innocent_function_that_it_calls():
    code = "def count():\n    for n in range(50): pass\ndef f():\n    while True:\n        count()"
    assert (run(code).place.function, run(code).place.number) == ("f", 4)
    code = "def spin():\n    while True: pass\ndef f():\n    while True:\n        spin()"
    assert (run(code).place.function, run(code).place.number) == ("spin", 2)


@pytest.mark.parametrize(("slow_turn", "measuring"), [(0.25, 0), (0, 0.25)])
def test_a_delay_just_before_time_is_up_does_not_put_the_blame_on_the_inner_loop(
    monkeypatch, slow_turn, measuring
):
    now, turns = 0, 0

    def turn():
        nonlocal now, turns
        turns += 1
        now += 0.0005 + (slow_turn if turns == 1725 else 0)

    def slowness():
        nonlocal now
        now += measuring
        return 1

    for clock in ("perf_counter", "process_time"):
        monkeypatch.setattr(budget, clock, lambda: now)
    monkeypatch.setattr(machine, "slowness", slowness)
    guard = Guard()
    code = "def f(turn):\n    while True:\n        for n in range(70): turn()"
    endless = guard.load(Source("f", code))["f"]
    outcome = guard.run(lambda: endless(turn), steps=10**9, seconds=1)
    assert (outcome.reason, outcome.place.number) == ("time", 2)


def test_a_function_that_ends_is_not_blamed_for_the_librarys_loop_that_calls_it():
    guard = Guard()
    finite = guard.load(Source("f", "def f():\n    for n in range(3): pass"))["f"]

    def library():
        while True:
            finite()

    for steps in range(1000, 1010):
        assert guard.run(library, steps, seconds=60).place is None


def test_a_loop_of_slow_turns_runs_out_of_time():
    code = "import time\ndef f():\n    while True:\n        time.sleep(0.01)"
    assert run(code, steps=10**9, seconds=0.1).status == "endless"


def test_it_works_off_the_main_thread():
    outcomes = []
    thread = threading.Thread(target=lambda: outcomes.append(run("def f():\n    while True: pass")))
    thread.start()
    thread.join()
    assert outcomes[0].status == "endless"


def test_a_crash_names_the_learners_innermost_line():
    outcome = run(
        "import random\ndef pick():\n    return random.choice([])\ndef f():\n    print('hi')\n    pick()"
    )
    assert (outcome.status, outcome.place.function, outcome.place.number) == ("crashed", "pick", 3)
    assert outcome.printed == "hi\n"


@pytest.mark.parametrize(
    ("body", "error"), [("input()", AskedForInput), ("raise SystemExit", SystemExit), ("f()", RecursionError)]
)
def test_input_exit_and_endless_recursion_are_crashes(body, error):
    assert isinstance(run(f"def f():\n    {body}").error, error)


def test_an_interrupt_is_let_through():
    with pytest.raises(KeyboardInterrupt):
        run("def f():\n    raise KeyboardInterrupt")


def test_outside_a_run_there_is_no_budget():
    guard = Guard()
    function = guard.load(Source("f", "def f():\n    return sum(n for n in range(5000))"))["f"]
    assert guard.run(function, steps=100).status == "endless"
    assert function() == sum(range(5000))
