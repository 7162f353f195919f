import pytest

from match3.cli import main
from match3.course.loader import COURSE
from match3.paper import slides
from match3.paper.pdf import render
from match3.text import languages
from tests.paper.reading import agrees, check_key, compiler, gives, pages, squeezed, words_on

USUAL_WIDTH = 960  # points


@pytest.mark.parametrize("lang", languages())
def test_every_step_has_slides_that_read_from_the_back_with_each_answer_after_its_question(lang):
    too_small = {}
    for number, document in zip(COURSE.taught, slides.documents(lang).values(), strict=True):
        shown, problem = pages(render(document, compiler())), document["problem"]
        assert 6 <= len(shown) <= 10
        for at, page in enumerate(shown):
            words = words_on(page)
            least = min(size for size, *_ in words) * USUAL_WIDTH / float(page.mediabox.width)
            if least < 16 or min(y for _, _, y, _ in words) < 4:
                too_small[number, at + 1] = round(least)
        texts = [squeezed(page.extract_text()) for page in shown]
        for answer, first in (document["prediction"]["why"], 4), (problem["exit_answer"], 9):
            assert [squeezed(answer) in text for text in texts].index(True) == first, number
        check_key(problem["trace"])
        assert agrees(problem["evidence"][2], gives(problem["wrong"], problem["evidence"][0]))
    assert too_small == {}


def test_the_command_writes_a_file_for_each_step(tmp_path):
    assert main(["slides", "--out", str(tmp_path), "--lang", "tr", "--steps", "b7-1"]) == 0
    assert [path.name[:4] for path in sorted(tmp_path.glob("*_sunum.pdf"))] == ["00b7", "01_b"]
