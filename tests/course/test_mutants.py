"""A seeded share of the run in tests/mutation.py."""

from dataclasses import replace
from random import Random

import pytest

from match3.course.loader import COURSE
from match3.runner.source import model_source
from match3.tutor.tester import AnswerTester
from tests.mutation import fate, mutants

SHARE = 4  # mutants of each function


@pytest.mark.parametrize("number", COURSE.numbers, ids=lambda number: f"s{number:02}")
def test_no_mutant_that_changes_behaviour_passes(number):
    for task in COURSE.exercise(number).tasks:
        tester, every = AnswerTester(task), mutants(model_source(task.model).text)
        for mutant in Random(number).sample(every, min(SHARE, len(every))):
            assert fate(tester, mutant) != "passes", mutant


def test_the_run_would_expose_a_weak_check():
    (task,) = COURSE.exercise(10).tasks
    weak = AnswerTester(replace(task, cases=task.cases[:3], random_count=0))
    assert fate(weak, model_source(task.model).text.replace(">= 3", "== 3")) == "passes"
