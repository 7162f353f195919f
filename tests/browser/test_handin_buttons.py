"""The overview's hand-in, restore and certificate buttons, in real JupyterLab."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from match3.course.lesson import OVERVIEW
from match3.course.loader import COURSE
from match3.text import Texts
from tests.classroom.pupils import Computer

TEXTS = Texts("tr")
HAND_IN = Path(__file__).parents[1] / "fixtures/format1/hand_in.json"


@pytest.fixture
def overview(open_notebook):
    with open_notebook(f"tr/{COURSE.lesson(OVERVIEW, 'tr').file_name}") as notebook:
        yield notebook


def press(form, key):
    form.get_by_role("button", name=TEXTS(f"handin.{key}_button")).click()


def download(form, key):
    with form.page.expect_download() as started:
        press(form, key)
    return started.value.suggested_filename, started.value.path().read_bytes()


def test_each_press_downloads_the_work_as_it_is_and_another_pupils_file_gets_a_folder(overview, lab):
    form = overview.run("match3.hand_in")
    form.get_by_role("textbox").press_sequentially("Ayşe dd Yıldız")
    name, content = download(form, "hand_in")
    assert name.startswith("match3_Ayse_dd_Yildiz_")
    assert (json.loads(content)["progress"]["name"], json.loads(content)["parts"]) == ("Ayşe dd Yıldız", {})
    Computer(lab.folder).passes(1)
    assert list(json.loads(download(form, "hand_in")[1])["parts"]) == ["make_row"]

    with overview.page.expect_file_chooser() as chooser:
        press(form, "restore")
    chooser.value.set_files(HAND_IN)
    expect(form.get_by_role("link")).to_contain_text("pupils/Cagri_Isik")
    expect(form.get_by_role("textbox")).to_have_value("Ayşe dd Yıldız")
    expect(overview.run("match3.overview")).to_contain_text("1 / 29")

    name, content = download(overview.run("match3.certificate"), "certificate")
    assert (name, content[:4]) == ("Basari_Belgesi_Ayse_dd_Yildiz.pdf", b"%PDF")
