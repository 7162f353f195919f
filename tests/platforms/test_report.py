"""The marks in LibreOffice, and the page in a narrow browser."""

import re

import openpyxl
from playwright.sync_api import expect

from tests.classroom.classes import make_report, usual_class
from tests.platforms.tools import call, program


def recalculated(book, folder):
    """openpyxl saves formulas without their values, so these are LibreOffice's own."""
    book.save(folder / "changed.xlsx")
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    call(
        program("soffice"),
        profile,
        "--headless",
        "--convert-to",
        "xlsx",
        "--outdir",
        folder / "done",
        folder / "changed.xlsx",
    )
    sheet = openpyxl.load_workbook(folder / "done/changed.xlsx", data_only=True).worksheets[0]
    return [row[6] for row in sheet.iter_rows(min_row=2, max_row=6, values_only=True)]


def test_libreoffice_works_out_the_pages_marks_and_follows_the_weights(tmp_path):
    usual_class(tmp_path)
    for lang in ("en", "tr"):
        out = make_report(tmp_path, "--lang", lang)
        section = (
            (out / "class_report.html").read_text(encoding="utf-8").split('id="marks"')[1].split("<h2")[0]
        )
        book = openpyxl.load_workbook(out / "class_report.xlsx")
        assert recalculated(book, tmp_path) == [*map(int, re.findall(r"<b>(\d+)</b>", section)), None, None]
    marks, weights = book.worksheets[:2]
    weights["B2"], weights["B3"], weights["B4"], weights["B5"], marks["F4"] = 50, 0, 50, 100, 90
    weights["B18"] = 1  # step 3
    assert recalculated(book, tmp_path) == [100, 67, 62, None, None]


def test_the_page_fits_a_phone_and_its_tables_sort(chromium, tmp_path):
    usual_class(tmp_path)
    with chromium.new_context(viewport={"width": 360, "height": 700}) as context:
        (page := context.new_page()).goto((make_report(tmp_path) / "class_report.html").as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        table = page.locator("table.marks")
        for order in (["30", "52", "100"], ["100", "52", "30"]):
            table.get_by_role("button", name=re.compile("^Mark")).click()
            expect(table.locator("td b")).to_have_text(order)
        assert table.locator("td b").first.bounding_box()["x"] < 340
        page.locator(".map").get_by_role("button", name="Learner").click()
        expect(page.locator(".map tbody th")).to_have_text(
            ["ALİ KAYA", "AYŞE NUR YILDIZ", "ÇAĞRI IŞIK", "Zeynep Ak"]
        )
