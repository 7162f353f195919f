"""The overview's hand-in, restore and certificate buttons, in real JupyterLab."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from match3.course.lesson import OVERVIEW
from match3.course.loader import COURSE
from match3.text import Texts

TEXTS = Texts("tr")
HAND_IN = Path(__file__).parents[1] / "fixtures/format1/hand_in.json"


@pytest.fixture
def overview(open_notebook):
    with open_notebook(f"tr/{COURSE.lesson(OVERVIEW, 'tr').file_name}") as notebook:
        yield notebook


def press(form, key):
    form.get_by_role("button", name=TEXTS(f"handin.{key}_button")).click()


def download(form):
    with form.page.expect_download() as started:
        form.get_by_role("link", name=TEXTS("handin.download")).click()
    return started.value.suggested_filename, started.value.path().read_bytes()


def test_a_pupil_hands_in_then_another_restores_and_gets_a_certificate(overview):
    form = overview.run("match3.hand_in")
    form.get_by_role("textbox").press_sequentially("Ayşe dd Yıldız")
    press(form, "hand_in")
    name, content = download(form)
    assert name.startswith("match3_Ayse_dd_Yildiz_")
    assert json.loads(content)["progress"]["name"] == "Ayşe dd Yıldız"

    for answer, said in (("not_mine", "restored"), (None, "same")):
        with overview.page.expect_file_chooser() as chooser:
            press(form, "restore")
        chooser.value.set_files(HAND_IN)
        if answer:
            press(form, answer)
        expect(form).to_contain_text(TEXTS(f"handin.{said}", names="make_row, is_dark"))
    expect(form.get_by_role("textbox")).to_have_value("Çağrı Işık")
    expect(overview.run("match3.overview")).to_contain_text("2 / 29")

    form = overview.run("match3.certificate")
    press(form, "certificate")
    name, content = download(form)
    assert (name, content[:4]) == ("Basari_Belgesi_Cagri_Isik.pdf", b"%PDF")
