"""The keys of exams and sheets over fifty seeds, which takes too long for the everyday tests."""

import pytest

from match3.course.loader import COURSE
from match3.paper.tasks import deal
from match3.text import languages
from tests.paper.reading import check_key
from tests.paper.test_exams import RANGES, check_paper


@pytest.mark.parametrize("seed", range(50))
def test_every_key_is_what_the_printed_code_gives(seed):
    lang = languages()[seed % len(languages())]
    for steps in RANGES:
        check_paper(steps, seed, lang)
    check_paper(RANGES[seed % len(RANGES)], seed, lang, quiz=True)
    for number in COURSE.taught:
        for task in deal(number, 1, seed, lang)[0]:
            if task["kind"] != "read":
                check_key(task)
