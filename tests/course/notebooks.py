"""What the tests of the course's notebooks share."""

import re
from functools import cache

import pytest

from match3.course.loader import COURSE
from match3.course.notebooks import notebook
from match3.text import languages


def short_name(number):
    return COURSE.folders[number].name.split("_")[0]


each_step = pytest.mark.parametrize("number", COURSE.numbers, ids=short_name)
each_notebook = pytest.mark.parametrize("number", COURSE.taught, ids=short_name)
each_language = pytest.mark.parametrize("lang", languages())


@cache
def code_cells(number, lang, solved=False):
    return [cell for cell in notebook(number, lang, solved).cells if cell.kind == "code"]


def python_in(cell):
    return re.sub(r"\A%%program.*", "", cell.source)


def outline(value):
    if isinstance(value, dict):
        return {key: outline(item) for key, item in value.items()}
    return (
        [outline(item) for item in value]
        if isinstance(value, list)
        else ""
        if isinstance(value, str)
        else value
    )
