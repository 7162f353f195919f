"""Nothing is used before it is taught, and what a first course needs is met often and written by the learner."""

import re
from collections import Counter
from functools import cache
from random import Random

import pytest

from match3.course.loader import COURSE
from match3.course.questions.reading import Reading
from tests.course.constructs import constructs
from tests.course.notebooks import code_cells, each_notebook, python_in

FIRST_COURSE = [
    "input()", "print()", "type()", "int()", "float()", "**", "%", "//", "f-string", "string method", "slice",
    "if", "elif", "and or", "not", "for", "while", "break", "list", "tuple", "dict", "loop over a dict", "def",
    "scope", "recursion", "try", "class", "open()",
]  # fmt: skip


def taught_in(number):
    return COURSE.names_in(number, "practice").get("TEACHES", [])


def in_a_reading(task):
    reading = Reading(**(task(Random(0)) if callable(task) else task))
    return [reading.code, *reading.ask, *reading.draw, *reading.fill, *reading.trace]


def in_practice(number):
    for question in COURSE.questions(number):
        pieces = in_a_reading(question.deal) if question.kind == "predict" else [question.answer]
        yield from map(COURSE.lesson(number, "en").wording(question.name).translated, pieces)


@cache
def in_notebook(number):
    """The set-up cell is supplied too."""
    cells = [cell for solved in (False, True) for cell in code_cells(number, "en", solved)]
    own = [python_in(cell) for cell in cells if not {"supplied", "setup", "exercise"} & set(cell.tags)]
    return {name for code in (*own, *in_practice(number)) for name in constructs(code)}


def on_sheet(number):
    tasks = COURSE.names_in(number, "paper").get("TASKS", {}).values()
    codes = [code for task in tasks for code in in_a_reading(task)]
    for problem in COURSE.problems(number, "exam", "bug", "order", "write", "slide"):
        snippet = problem.deal(Random(0)).translated(COURSE.problem_wording(number, problem.name, "en"))
        codes += [snippet.code, *(run for run in snippet.runs if isinstance(run, str))]
    return {name for code in codes for name in constructs(code)}


@cache
def written():
    """For each construct, how many tasks have the learner type it: the answer has it more often than the starter."""
    pairs = []
    for number in COURSE.taught:
        lesson = COURSE.lesson(number, "en")
        if number in COURSE.numbers:
            answers = [task.answer.text for task in COURSE.exercise(number).tasks]
            pairs.append(("\n".join(answers), "\n".join(lesson.starters)))
        for question in COURSE.questions(number):
            if question.kind == "write":
                pairs.append(lesson.wording(question.name).translated((question.answer, question.starter)))
    return Counter(
        name for pair in pairs for name in Counter(constructs(pair[0])) - Counter(constructs(pair[1]))
    )


@each_notebook
def test_nothing_is_used_before_it_is_taught(number):
    earlier = COURSE.taught[: COURSE.taught.index(number) + 1]
    known = {name for other in earlier for name in taught_in(other)}
    assert in_notebook(number) - known == set()
    assert on_sheet(number) - known == set()


@each_notebook
def test_a_notebook_shows_what_it_claims_to_teach_and_is_the_first_to(number):
    earlier = {name for other in COURSE.taught[: COURSE.taught.index(number)] for name in taught_in(other)}
    assert set(taught_in(number)) - in_notebook(number) == set()
    assert set(taught_in(number)) & earlier == set()


@each_notebook
def test_a_supplied_cell_says_so_to_the_learner(number):
    for cell in code_cells(number, "en"):
        assert ("supplied" in cell.tags) == bool(re.search(r"^# Supplied", cell.source, re.M))


@pytest.mark.parametrize("name", FIRST_COURSE)
def test_a_construct_of_a_first_course_is_in_three_notebooks_and_written_twice(name):
    assert sum(name in in_notebook(number) for number in COURSE.taught) >= 3
    assert written()[name] >= 2


def test_the_course_ends_with_a_program_in_a_file_from_nothing():
    last = COURSE.questions(COURSE.numbers[-1])[-1]
    assert last.kind == "write" and last.in_file and last.is_program and not last.starter


@pytest.mark.parametrize(
    ("code", "name", "is_there"),
    [
        ("if a:\n    pass\nelif b:\n    pass", "elif", True),
        ("if a:\n    pass\nelse:\n    if b:\n        pass", "elif", False),
        ("def f(n):\n    return f(n - 1)", "recursion", True),
        ("n = 1\ndef f():\n    return n", "scope", True),
        ("n = 1\ndef f(n):\n    return n", "scope", False),
        ("word.upper()", "string method", True),
        ("row.count(1)", "string method", False),
    ],
)
def test_constructs_are_told_apart(code, name, is_there):
    assert (name in constructs(code)) == is_there
