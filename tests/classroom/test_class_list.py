"""Class lists as schools save them, and whose work is whose."""

import io
from pathlib import Path, PurePosixPath

import openpyxl
import pytest

from match3.classroom.class_list import Entry, read_class_list
from match3.classroom.collecting import Found
from match3.classroom.hand_in import HandIn
from match3.classroom.matching import match
from match3.storage.progress import Progress
from match3.text import Texts
from tests.classroom.classes import (
    LISTED,
    ROWS,
    TITLE,
    as_csv,
    hand_in,
    make_report,
    usual_class,
    write_class,
)

WANTED = [" ".join(one) for one in LISTED]
XLS = Path(__file__).parents[1] / "fixtures/class_list.xls"


def as_xlsx(*sheets):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append([None, *(float(cell) if cell.isdigit() else cell for cell in row)])
    book.save(content)
    return content.getvalue()


def read(tmp_path, content):
    (tmp_path / "list.xls").write_bytes(content)
    return read_class_list(tmp_path / "list.xls", Texts("en"))


def in_one_column(heading):
    return [
        ["No", "Okul No", heading],
        *([str(at), no, f" {a}  {b}"] for at, (no, a, b) in enumerate(LISTED)),
    ]


FORMS = {
    "turkish_windows": as_csv(),
    "utf8": as_csv(encoding="utf-8-sig").replace(b";", b","),
    "unicode_text": as_csv(encoding="utf-8").decode().replace(";", "\t").encode("utf-16"),
    "xlsx": as_xlsx(ROWS),
    "xls": XLS.read_bytes(),
    "one_column": as_csv(in_one_column("ADI SOYADI")),
    "english": as_csv(in_one_column("Student's name")),
    "surname_first": as_csv([["SOYADI", "İSİM", "NUMARA"], *(one[::-1] for one in LISTED)]),
    "three_name_columns": as_csv(
        [
            ["No", "Öğr. No", "Student Name", "Last Name", "First Name"],
            *(["1", no, f"{a} {b}", b, a] for no, a, b in LISTED),
        ]
    ),
    "two_pages": as_csv([*ROWS[:5], [], ROWS[2], *ROWS[5:], [""] * 4]),
    "a_title_like_a_heading": as_csv([["Öğrenci"], *ROWS]),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_list_reads_the_same_however_it_was_saved(tmp_path, form):
    listed = read(tmp_path, FORMS[form])
    assert (list(map(str, listed.entries)), listed.remarks) == (WANTED, [])


def test_what_is_passed_over_is_named(tmp_path):
    rows = [*ROWS, ROWS[3], ["", "", "Kız Öğrenci Sayısı : 2"], ["", "", "TOPLAM"]]
    listed = read(tmp_path, as_xlsx(rows, ROWS))
    assert list(map(str, listed.entries)) == WANTED
    assert [remark[:12] for remark in listed.remarks] == [
        "The sheet Sh",
        "Row 9 repeat",
        "Row 10 holds",
        "Row 11 holds",
    ]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "no heading"),
        (as_csv([TITLE, *ROWS[3:]]), "no heading"),
        (as_csv(ROWS[:3]), "no names"),
        (as_csv(encoding="utf-8").decode().encode("latin-1", "replace"), "lost letters"),
        (b"<html><table><tr><td>Name", "web page"),
        (as_xlsx(ROWS)[:900], "could not be read"),
        (XLS.read_bytes()[:900], "could not be read"),
        (b"Name\n" + b"Ada\n" * 3000, "too big"),
        (bytes(3_000_000), "too big"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_list_that_cannot_be_read_is_refused_with_its_cause(tmp_path, content, said):
    with pytest.raises(ValueError, match=said):
        read(tmp_path, content)


def marks_in(out):
    sheet = openpyxl.load_workbook(out / "class_report.xlsx", data_only=True)["Marks"]
    return [(row[1], row[6], row[7] or "") for row in sheet.iter_rows(min_row=2, max_row=6, values_only=True)]


def test_marks_follow_the_list_and_the_page_names_the_absent_the_strangers_and_the_weak_ideas(tmp_path):
    usual_class(tmp_path)
    out = make_report(tmp_path)
    # Steps 1 and 2 count, with three questions each. The second pupil: 60% of 75, and 40% of one in six.
    assert marks_in(out) == [
        ("412", 100, 'Handed in as "Cagri Isik".'),
        ("87", 52, 'Handed in as "ayşe yıldız".'),
        ("1203", 30, 'Handed in as "Kaya Ali".'),
        ("55", None, "Handed nothing in."),
        ("9", None, "Handed nothing in."),
    ]
    page = (out / "class_report.html").read_text(encoding="utf-8")
    absent, strangers = (page.split(f'id="{key}"')[1].split("</div>")[0] for key in ("absent", "strangers"))
    assert "55 ALİ DEMİR" in absent and "9 İPEK ÖZ" in absent and "Zeynep Ak" in strangers
    assert "<td>Lists of lists</td><td><b>2</b></td>" in page.split('id="ideas"')[1].split("<tr>")[2]
    assert "liste.csv" not in page
    assert [mark for _, mark, _ in marks_in(make_report(tmp_path, "--steps", "1"))][:3] == [100, 73, 60]


@pytest.mark.parametrize(
    ("typed", "asked_about"),
    [
        ("Ali", ["KAYA", "DEMİR"]),
        ("İpek", ["ÖZ"]),
        ("İpek Özz", ["ÖZ"]),
        ("55 Ali", []),
        ("Ali Demir 9-A", []),
    ],
)
def test_a_doubt_is_asked_about_and_stays_open_without_an_answer(tmp_path, capsys, typed, asked_about):
    write_class(tmp_path, hand_in(typed, [1]))
    rows = marks_in(make_report(tmp_path))
    choices = [
        line.split()[-1] for line in capsys.readouterr().out.splitlines() if line[:4] in ("  1)", "  2)")
    ]
    assert choices == asked_about
    assert [number for number, mark, _ in rows if mark] == ([] if asked_about else ["55"])
    assert sum("may be theirs" in remark for *_, remark in rows) == len(asked_about)


def test_answers_are_remembered_and_two_copies_given_to_one_pupil_are_joined(tmp_path, monkeypatch):
    write_class(
        tmp_path,
        hand_in("Ali", [1]),
        hand_in("İpek Öz", [1], learner="a"),
        hand_in("İpek Öz", [2], learner="b"),
    )
    answers = ["7", " 2 ", "1", "1"]
    monkeypatch.setattr("builtins.input", lambda prompt: answers.pop(0))
    for _ in range(2):
        assert [mark for _, mark, _ in marks_in(make_report(tmp_path, "--steps", "1-2"))] == [None] * 3 + [
            30,
            60,
        ]
    assert answers == []


@pytest.mark.parametrize(
    ("typed", "owner"),
    [
        ("Ali Yılmaz 9-A", 0),
        ("Ali Yılmaz 9/Ç", 0),
        ("Ali 9A", None),
        ("9 Ali Yılmaz", None),
        ("Mehmet Yılmaz", 1),
    ],
)
def test_a_class_is_not_taken_for_a_school_number(tmp_path, typed, owner):
    entries = [Entry("Ali Yılmaz", "3"), Entry("Mehmet Ali Yılmaz", "9")]
    find = Found(PurePosixPath("a"), typed, HandIn(Progress(), {}))
    assert next(iter(match(entries, [find], lambda *_: None, tmp_path / "answers").owned), None) == owner


def test_the_answer_about_two_namesakes_without_numbers_is_remembered(tmp_path):
    entries, find = (
        [Entry("Ali Kaya"), Entry("Ali Kaya")],
        Found(PurePosixPath("a"), "Ali Kaya", HandIn(Progress(), {})),
    )
    for ask in (lambda find, choices: choices[1], None):
        assert list(match(entries, [find], ask, tmp_path / "answers").owned) == [1]
