"""A seeded share of the run in tests/mutation.py."""

from dataclasses import replace
from random import Random

from match3.course.loader import COURSE
from match3.tutor.tester import AnswerTester
from tests.course.notebooks import each_notebook
from tests.mutation import fate, mutants, tasks_of

SHARE = 4  # mutants of each function


@each_notebook
def test_no_mutant_that_changes_behaviour_passes(number):
    for task in tasks_of(number):
        tester, every = AnswerTester(task), mutants(task.answer.text)
        for mutant in Random(number).sample(every, min(SHARE, len(every))):
            assert fate(tester, mutant) != "passes", mutant


def test_the_run_would_expose_a_weak_check():
    (task,) = COURSE.exercise(10).tasks
    weak = AnswerTester(replace(task, cases=task.cases[:3], random_count=0))
    assert fate(weak, task.answer.text.replace(">= 3", "== 3")) == "passes"
