"""The contract that every problem for paper keeps."""

import os
import re
from dataclasses import asdict
from random import Random

import pytest

from match3.course.loader import COURSE
from match3.course.questions.orders import working_orders
from match3.course.questions.problems import ASKS_AGAIN, ENDLESS, Snippet, result, turns
from match3.paper.problem_tasks import for_groups, with_slip
from match3.text import Texts, languages
from tests.course.notebooks import each_language, each_notebook, outline, short_name

SEEDS = int(os.environ.get("MATCH3_SEEDS", 3))  # take 50 for a new problem
USES = ("exam", "bug", "order", "write", "slide")
PROBLEMS = [(number, problem) for number in COURSE.taught for problem in COURSE.problems(number, *USES)]
each_problem = pytest.mark.parametrize(
    ("number", "problem"), PROBLEMS, ids=[f"{short_name(number)}.{one.name}" for number, one in PROBLEMS]
)


def dealt(number, problem, lang="en", seed=0):
    return problem.deal(Random(seed)).translated(COURSE.problem_wording(number, problem.name, lang))


def kinds_of(number, problem):
    if problem.use != "exam":
        return [problem.use] if problem.use != "slide" else []
    return ["trace", "bug", "write", *(["order"] if working_orders(dealt(number, problem)) else [])]


@each_notebook
def test_a_notebook_has_problems_for_exams_its_sheet_and_its_slides(number):
    own_tasks = COURSE.names_in(number, "paper").get("TASKS", {})
    counts = [
        len(COURSE.problems(number, *uses)) for uses in (["exam"], ["write"], ["bug", "order"], ["slide"])
    ]
    assert counts == [2, 1, len(own_tasks) < 3, 1] and all(map(callable, own_tasks.values()))
    assert any("order" in kinds_of(number, problem) for problem in COURSE.problems(number, "exam"))
    assert len({problem.outcome for problem in COURSE.problems(number, "exam")}) == 2
    assert COURSE.names_in(number, "paper")["PICTURE"]
    for lang in languages():
        assert set(COURSE.lesson(number, lang).paper) >= {"picture", *own_tasks}


def test_no_problem_shares_its_name_with_another_or_with_a_notebooks_question():
    names = [problem.name for _, problem in PROBLEMS]
    practised = {question.name for number in COURSE.taught for question in COURSE.questions(number)}
    assert [name for name in names if names.count(name) > 1 or name in practised | set(COURSE.models)] == []


@each_problem
@each_language
def test_no_text_of_a_problem_is_missing(number, problem, lang):
    wording, snippet = COURSE.problem_wording(number, problem.name, lang), dealt(number, problem, lang)
    assert outline(asdict(wording)) == outline(asdict(COURSE.problem_wording(number, problem.name, "en")))
    assert len(wording.criteria) == (3 if problem.use in ("exam", "write") else 0)
    of_slides = [wording.mistake, wording.exit, wording.exit_answer] if problem.use == "slide" else []
    for text in (wording.text, *wording.criteria, *of_slides):
        assert (
            text
            and text.count("`") % 2 == 0
            and not re.search(r"«|\{[a-z_]+\}", wording.filled(text, snippet))
        )
    assert COURSE.lesson(number, lang).teach["outcomes"][problem.outcome]


@each_problem
def test_in_every_deal_the_code_works_and_each_slip_shows(number, problem):
    for seed in range(SEEDS):
        snippet = dealt(number, problem, languages()[seed % len(languages())], seed)
        right = [result(snippet.lines, run) for run in snippet.runs]
        assert len(right) >= 4 and len(set(right)) > 1 and {ENDLESS, ASKS_AGAIN, ""}.isdisjoint(right), (
            seed,
            right,
        )
        assert not [one for one in right if one.endswith("Error") and f"raise {one}" not in snippet.code], (
            seed
        )
        assert len(snippet.lines) <= 10 and max(map(len, snippet.lines)) <= 60, seed
        assert snippet.slips or problem.use in ("order", "write")
        for slip in snippet.slips:
            wrong = with_slip(snippet, slip)[1]
            assert any(result(wrong, run) != one for run, one in zip(snippet.runs, right, strict=True)), (
                seed,
                slip,
            )
        if snippet.trace:
            assert 3 <= len(turns(snippet, snippet.runs[0])) <= 6, seed
        else:
            assert problem.use not in ("exam", "slide") or not re.search(
                r"^ *(for|while) ", snippet.code, re.M
            )


@each_problem
def test_four_groups_get_tasks_of_their_own(number, problem):
    for seed, kind in enumerate(kinds_of(number, problem) * (1 + SEEDS // 10)):
        tasks = for_groups(
            number, problem, kind, 4, Random(seed), Texts(languages()[seed % len(languages())])
        )
        assert len({str(task["key"]) for task in tasks}) == 4


def test_every_order_that_works_is_found():
    code = """def mean(marks):
    total = 0
    count = len(marks)
    total = total + sum(marks)
    return total / count"""
    orders = working_orders(Snippet(code, ["mean([1, 2])", "mean([4])"]))
    assert sorted(order.index("    count = len(marks)") for order in orders) == [1, 2, 3]
    assert working_orders(Snippet("a = 1\nb = 2\nc = 3\nprint(a + b + c)", [[]])) == []
