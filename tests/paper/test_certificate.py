"""The certificate says what the learner wrote, on one page."""

import io

import pytest
from pypdf import PdfReader

import match3
from match3.classroom.hand_in import HandIn
from match3.game.parts import LIBRARY
from match3.paper.certificate import certificate
from match3.storage.progress import Progress, StepRecord
from match3.text import Texts, languages
from tests.classroom.pupils import Computer


def text_of(pdf):
    (page,) = PdfReader(io.BytesIO(pdf)).pages
    return " ".join(page.extract_text().split())


def press(computer, name, lang):
    computer.sit()
    form = match3.certificate(lang)
    form.name.value = name
    form.button.click()
    return form


def test_it_lists_saved_parts_only_and_marks_an_answer_read_before_passing(tmp_path):
    computer = Computer(tmp_path)
    computer.step(3).solution()
    computer.passes(1).passes(3).slips(2, "shared_row").step(1).solution()
    pdf = press(computer, "Çağrı Işık", "tr").file[1]
    assert (computer.game / "Basari_Belgesi_Cagri_Isik.pdf").read_bytes() == pdf
    text = text_of(pdf)
    assert "Çağrı Işık" in text and "29 adımdan 2 tanesini" in text
    assert [name for name in LIBRARY if name in text] == ["make_row", "is_dark"]
    assert "Damalı tahta *" in text and text.count("*") == 2


def test_there_is_no_certificate_before_the_first_part(tmp_path):
    assert "Pass one step" in repr(press(Computer(tmp_path), "Ali", "en").card)
    assert not list(tmp_path.rglob("*.pdf"))


@pytest.mark.parametrize("lang", languages())
def test_the_whole_course_and_a_long_name_that_looks_like_typst_fit_one_page_as_text(lang):
    name = '#panic("x") *b* $y$ ' + "W" * 60
    steps = {str(number): StepRecord(solution=True) for number in range(1, 30)}
    everything = HandIn(Progress(name=name, steps=steps), dict.fromkeys(LIBRARY, ""))
    text = text_of(certificate(everything, Texts(lang)))
    assert name.replace(" ", "") in text.replace(" ", "")
    assert all(part in text for part in LIBRARY)
    assert Texts(lang)("handin.certificate_all", count=29) in text
