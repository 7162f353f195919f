"""The thread that stops code which does not tick."""

import time
from threading import Event

from match3.runner import supervisor
from match3.runner.budget import NO_BUDGET, Budget, Limits, current
from match3.runner.guard import Guard
from match3.runner.source import Source


def test_code_that_ends_while_the_thread_looks_at_it_leaves_no_stop_and_no_budget_behind():
    seen, ended = Event(), Event()

    def work():
        budget.reason = "time"
        assert seen.wait(60)

    def owns(frame):
        if frame.f_code is not work.__code__:
            return False
        seen.set()
        ended.wait(60)
        time.sleep(0.05)  # for the other thread to get into `end`
        return True

    budget = Budget(Limits(), owns=owns)
    supervisor.begin(budget)
    work()
    ended.set()
    supervisor.end(budget)
    assert current() is NO_BUDGET


def test_a_second_stop_that_arrives_after_the_code_has_unwound_leaves_no_budget_behind():
    """`in` waits as `with` does for a file to close: Python delivers no stop until the next call."""
    guard = Guard()
    code = "def f(slow):\n    try:\n        while True: pass\n    finally:\n        0 in slow"
    endless = guard.load(Source("f", code))["f"]
    outcome = guard.run(lambda: endless(map(time.sleep, [0.2])), steps=1000)
    assert (outcome.status, outcome.reason) == ("endless", "steps")
    assert current() is NO_BUDGET
