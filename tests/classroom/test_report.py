"""The class report, on work made through the real check and hand-in path."""

import io
import json
import os
import re
import shutil
import zipfile
from collections import Counter
from html import escape, unescape
from pathlib import Path
from random import Random

import openpyxl
import pytest

from match3.classroom import collecting, names
from match3.classroom.copies import read_class
from match3.cli import main
from match3.course.loader import COURSE
from tests.classroom.pupils import Computer

GOOD = (Path(__file__).parents[1] / "fixtures/format1/hand_in.json").read_bytes()
IN_TURKISH_ORDER = [
    "Ada", "Ahmet", "Âlim", "Aslı", "Ayşe", "Berk", "Can", "Cem", "Çağrı", "Çiğdem", "Deniz", "Ece", "Gül",
    "Hakan", "Ilgaz", "IŞIL", "İbrahim", "ipek", "Kaan", "Oya", "Ozan", "Ömer", "Selin", "Suna", "Şule",
    "Ufuk", "Uğur", "Ümit", "Yağmur", "Zeynep",
]  # fmt: skip
SLIPS = {1: ["swapped", "prints"], 3: ["inverted", "divides"], 12: ["zero_for_empty"], 13: ["chain_added"]}


def zipped(entries, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return content.getvalue()


def put(folder, entries):
    for name, content in entries.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def report(folder, out, lang="en"):
    assert main(["report", str(folder), "--out", str(out), "--lang", lang]) == 0
    return (out / "class_report.html").read_text("utf-8"), openpyxl.load_workbook(out / "class_report.xlsx")


def rows(sheet):
    return list(sheet.iter_rows(min_row=2, values_only=True))


def found(folder):
    pupils, notes = read_class(folder)
    return [pupil.name for pupil in pupils], {note.place.name: note.cause.split(".")[1] for note in notes}


@pytest.fixture(scope="module")
def thirty(tmp_path_factory):
    """The folder that a teacher gets, and a diary of what each pupil did: (name, step) -> slips, hints..."""
    root, rng, diary = tmp_path_factory.mktemp("thirty"), Random(6), {}
    for number, name in enumerate(rng.sample(IN_TURKISH_ORDER, 30)):
        computer = Computer(root / "lab" / str(number))
        computer.hands_in(name)
        for step, known in SLIPS.items():
            slips, hints = rng.choices(known, k=rng.choice([0, 0, 1, 2])), rng.choice([0, 0, 1, 2])
            read, passed = rng.random() < 0.2, not slips or rng.random() < 0.6
            lesson_open = computer.step(step)
            for slip in slips:
                computer.slips(step, slip)
            for ask in [lesson_open.hint] * hints + [lesson_open.solution] * read:
                ask()
            diary[name, step] = slips, hints, read, passed
            if not passed:
                break
            computer.passes(step, f"by {name}")
        content = computer.hands_in(name)
        if number % 3 == 0:
            shutil.copytree(computer.home, root / "9-A" / "folders" / str(number))
        sent = (
            {f"{number}.zip": zipped({"a/b.json": content})} if number % 2 else {f"x/{number}.txt": content}
        )
        put(root / "9-A", sent)
    return root / "9-A", diary


def test_the_spreadsheet_of_a_class_of_30_says_what_each_pupil_did(thirty, tmp_path):
    folder, diary = thirty
    _, book = report(folder, tmp_path)
    passed = Counter(name for (name, _), did in diary.items() if did[3])
    assert [row[:2] for row in rows(book["Class"])[:30]] == [
        (name, passed[name]) for name in IN_TURKISH_ORDER
    ]
    assert {row[:2]: row[2:7] for row in rows(book["Steps"])} == {
        key: ("passed" if passed else "stuck", len(slips) + passed, hints, 0, read)
        for key, (slips, hints, read, passed) in diary.items()
    }
    times = Counter((step, slip) for (_, step), did in diary.items() for slip in did[0])
    pupils = Counter((step, slip) for (_, step), did in diary.items() for slip in set(did[0]))
    texts = {(step, slip): COURSE.lesson(step, "en").mistakes[slip] for step, slip in times}
    assert {row[:4] for row in rows(book["Mistakes"])} == {
        (step, pupils[step, slip], count, texts[step, slip].get("seen") or texts[step, slip]["say"])
        for (step, slip), count in times.items()
    }
    assert [row[1] for row in rows(book["Mistakes"])] == sorted(pupils.values(), reverse=True)
    code = {row[:2]: row[3] for row in rows(book["Code"])}
    assert all((f"# by {key[0]}\n" in code[key]) == did[3] for key, did in diary.items())
    assert len(rows(book["Files"])) == 10 and all("duplicate" in row[1] for row in rows(book["Files"]))


@pytest.mark.parametrize(("lang", "hint", "answer"), [("en", "h", "A"), ("tr", "i", "Ç")])
def test_the_page_of_a_class_of_30_says_the_same_without_colour(thirty, tmp_path, lang, hint, answer):
    folder, diary = thirty
    page, _ = report(folder, tmp_path, lang)

    def table(html):
        cells = (re.findall(r"<t[dh]\b.*?</t[dh]>", row) for row in html.split("<tr")[2:])
        return [[unescape(re.sub("<.*?>", "", cell)) for cell in row] for row in cells]

    heat, stuck, mistakes, *_ = page.split("<h2")
    assert [row[0] for row in table(heat)[:-1]] == IN_TURKISH_ORDER
    signs = {(row[0], step): row[step] for row in table(heat)[:-1] for step in range(1, 30) if row[step]}
    assert signs == {
        key: "!" * (not passed) + str(len(slips) + passed) + (answer if read else hint * bool(hints))
        for key, (slips, hints, read, passed) in diary.items()
    }
    expected = {(name, step) for (name, step), did in diary.items() if not did[3]}
    assert {(row[1], int(row[0].split(".")[0])) for row in table(stuck)} == expected != set()
    assert mistakes.count("match3-still") == 1  # of these steps, only 12 takes a board
    assert not re.search(r'<link|src=|url\(|href="[^#]', page)
    assert {"en": "self-reported", "tr": "beyanıdır"}[lang] in page


def test_names_match_and_sort_the_turkish_way():
    assert names.fold("ALİ  IŞIK") == names.fold("Ali Işık") == names.fold("ALI\u0307 IS\u0327IK")
    assert names.fold("ALI") != names.fold("Ali")
    mixed = ["Şan", "Sude", "Su Ak", "PC10", "pc2"]
    assert sorted(mixed, key=names.order) == ["pc2", "PC10", "Su Ak", "Sude", "Şan"]


def test_copies_of_one_prepared_folder_are_different_pupils_even_with_one_name(tmp_path):
    prepared = Computer(tmp_path / "prepared").passes(1)
    laptops = ["pc1", "pc2", "pc3", "Ece", "Can"]
    one, two, three, ece, _ = (
        Computer(shutil.copytree(prepared.home, tmp_path / "class" / name / "workshop")) for name in laptops
    )
    one.hands_in("Ali")
    two.passes(3).hands_in("ALİ")
    three.passes(3).hands_in("Ayşe")
    ece.passes(13)
    _, book = report(tmp_path / "class", tmp_path / "out")
    expected = [("Ali (1)", 1), ("ALİ (2)", 2), ("Ayşe", 2), ("Can", 1), ("Ece", 2)]
    assert [row[:2] for row in rows(book["Class"])[:5]] == expected


def test_nameless_folders_of_one_name_are_one_pupil_only_if_one_grew_out_of_the_other(tmp_path):
    ali = Computer(tmp_path / "9A/Ali").passes(1)
    shutil.copytree(ali.home, tmp_path / "last week/Ali")
    other = Computer(shutil.copytree(ali.home, tmp_path / "9B/Ali"))
    ali.passes(3)
    other.passes(3).passes(13)
    assert found(tmp_path) == (["Ali", "Ali"], {"my_game": "older"})


def test_a_folder_collected_before_the_pupil_gave_a_name_is_their_older_work(tmp_path):
    ali = Computer(tmp_path / "lab").passes(1)
    shutil.copytree(ali.home, tmp_path / "class/pc7")
    put(tmp_path / "class", {"new.json": ali.passes(3).hands_in("Ali")})
    assert found(tmp_path / "class") == (["Ali"], {"my_game": "older"})


def test_copies_that_went_their_own_ways_are_joined(tmp_path):
    school, home = Computer(tmp_path / "school").passes(1), Computer(tmp_path / "home")
    home.uploads(first := school.hands_in("Ali"))
    sent = {
        "z.json": first,
        "y.json": home.passes(3).passes(12).hands_in("Ali"),
        "a.json": school.slips(3, "inverted").slips(3, "divides").passes(13).hands_in("ALİ"),
    }
    (pupil,), notes = read_class(put(tmp_path / "class", sent))
    assert [step for step in COURSE.numbers if pupil.work.passed(step)] == [1, 3, 12, 13]
    assert [(note.place.name, note.detail) for note in notes] == [
        ("a.json", "class/y.json"),
        ("z.json", "class/y.json"),
    ]


def format_1(ids, name, parts=("make_row", "is_dark")):
    data = json.loads(GOOD)
    data["progress"] |= {"learner": ids, "name": name}
    data["parts"] = {part: data["parts"][part] for part in parts}
    return json.dumps(data).encode()


@pytest.mark.parametrize(
    ("before", "after", "pupils"),
    [
        ("Cagri Isik", "Çağrı Işık", ["Çağrı Işık"]),
        ("Çağrı Işık", "Çağrı", ["Çağrı"]),
        ("Alii", "Ali Kaya", ["Ali Kaya"]),
        ("Ali Yılmaz", "Veli Yılmaz", ["Ali Yılmaz", "Veli Yılmaz"]),
    ],
)
def test_in_format_1_a_corrected_name_is_one_pupil_and_another_name_is_two(tmp_path, before, after, pupils):
    sent = {"1.json": format_1("a p", before, ["make_row"]), "2.json": format_1("b a p", after)}
    assert found(put(tmp_path, sent))[0] == pupils


def test_in_format_1_the_heirs_of_one_named_folder_stay_apart(tmp_path):
    sent = {"1": format_1("a", "Ali"), "2": format_1("k a", "Ali Kaya"), "3": format_1("c a", "Ali Can")}
    assert found(put(tmp_path, sent))[0] == ["Ali", "Ali Can", "Ali Kaya"]


@pytest.mark.parametrize("stray", ["progress.json", "workshop.json", "my_game/progress.json"])
def test_a_stray_file_of_a_learners_folder_hides_no_note(tmp_path, stray):
    notes = found(put(tmp_path, {"a.json": GOOD, "essay.docx": b"x", "late/empty.json": b"", stray: b"{}"}))[
        1
    ]
    assert {"essay.docx": "foreign", "empty.json": "empty"}.items() <= notes.items()


def test_each_bad_file_is_listed_with_its_cause_and_stops_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(collecting, "MOST_UNPACKED", 3_000_000)
    monkeypatch.setattr(collecting, "MOST_ENTRIES", 20)
    deep = {"deep.zip": zipped({"x": GOOD})}
    for level in "321":
        deep = {f"{level}.zip": zipped(deep)}
    half = zipped({"zeros": bytes(1_600_000)})
    entries = {
        "good": GOOD,
        "cut.json": GOOD[:300],
        "empty.json": b"",
        "essay.docx": zipped({"word": "x"}),
        "list.json": b'["match3 hand-in"]',
        "nested.json": b'["match3 hand-in",' + b"[" * 100_000,
        "newer.json": GOOD.replace(b'"format": 1', b'"format": 9'),
        "film.mp4": bytes(2_000_001),
        "cut.zip": zipped({"x": GOOD})[:200],
        "bomb.zip": zipped({"x": bytes(3_000_001)}),
        "many.zip": zipped({str(number): "" for number in range(21)}),
        "together.zip": zipped({"first.zip": half, "second.zip": half}),
        "odd.zip": zipped({"packed": GOOD}, zipfile.ZIP_BZIP2),
        "flipped.zip": zipped({"flipped": GOOD}, zipfile.ZIP_STORED).replace(b"make_row", b"make_rot"),
        "unused/workshop.json": b"{}",
        "__MACOSX/._good": b"x",
    }
    assert found(put(tmp_path, entries | deep)) == (
        ["Çağrı Işık"],
        dict.fromkeys(["nested.json", "cut.zip", "flipped"], "damaged")
        | {"cut.json": "damaged_at", "list.json": "no_format"}
        | dict.fromkeys(["bomb.zip", "many.zip", "second.zip"], "zip_big")
        | {"empty.json": "empty", "essay.docx": "foreign", "zeros": "foreign", "newer.json": "newer"}
        | {"film.mp4": "too_big", "deep.zip": "zip_deep", "packed": "zip_locked", "unused": "no_work"},
    )


def test_no_garbled_zip_file_stops_the_report(tmp_path):
    rng, whole = Random(1), zipped({"a/ş.json": GOOD, "b.zip": zipped({"c": "x"}, zipfile.ZIP_STORED)})
    for number in range(400):
        garbled = bytearray(whole)
        for _ in range(3):
            garbled[rng.randrange(-300, 60)] = rng.randrange(256)
        put(tmp_path, {f"{number}.zip": garbled})
    assert found(tmp_path)[0] == ["Çağrı Işık"]


def test_a_learners_folder_is_read_renamed_zipped_or_damaged_and_its_other_files_are_not_foreign(tmp_path):
    def contents(name, prefix):
        game = Computer(tmp_path / name).passes(1).game
        return {f"{prefix}{path.name}": path.read_bytes() for path in game.iterdir()}

    entries = contents("a", "Ece/my_game/") | contents("b", "Oya/") | contents("c", "Can/my_game/")
    entries |= {"Ece/tr/01.ipynb": b"{}", "Ece/notes.txt": b"x", "Ece/my_game/progress.json": b"{"}
    del entries["Can/my_game/progress.json"], entries["Can/my_game/progress.backup.json"]
    entries["Şule.zip"] = zipped(contents("d", "workshop\\my_game\\"))
    entries["windows.zip"] = zipped(contents("e", "#####/my_game/")).replace(
        b"#####", "Çağrı".encode("cp857")
    )
    folder = put(tmp_path / "class", entries)
    assert found(folder) == (["Can", "Çağrı", "Ece", "Oya", "Şule"], {"progress.json": "damaged_at"})
    assert found(folder / "Şule.zip") == (["Şule"], {})


@pytest.mark.skipif(os.name == "nt", reason="making links needs extra rights on Windows")
def test_a_link_is_not_followed(tmp_path):
    game = Computer(tmp_path / "class/Ali").passes(1).game
    (game / "swap.py").symlink_to(put(tmp_path, {"private": b"not for the report"}) / "private")
    page, _ = report(tmp_path / "class", tmp_path / "out")
    assert "not for the report" not in page and "swap.py" in page


@pytest.mark.parametrize("text", ["=1+1", "{=1+1}", "<r><t>x</r>", "<script>alert(1)</script>", "{{ 7*7 }}"])
def test_names_and_code_stay_text(tmp_path, text):
    data = json.loads(GOOD)
    data["progress"]["name"] = data["parts"]["make_row"] = text
    data["progress"]["steps"]["10"]["mistakes"][text] = {"count": 1, "board": text, "call": text}
    page, book = report(put(tmp_path / "class", {"a.json": json.dumps(data).encode()}), tmp_path)
    assert f"<pre>{escape(text)}</pre>" in page and page.count("<script") == 1 and "<r>" not in page
    assert book["Class"]["A2"].value.strip() == book["Code"]["D2"].value.strip() == text
    assert book["Marks"]["C2"].value.strip() == text
    formulas = [cell.value for sheet in book for row in sheet for cell in row if cell.data_type == "f"]
    assert formulas and not [formula for formula in formulas if text.strip("{}") in formula]


def test_no_code_is_run_and_absurd_values_stop_nothing(tmp_path):
    data = json.loads(GOOD)
    data["parts"]["make_row"] = f"open({str(tmp_path / 'ran')!r}, 'w')  # \ud800 \0" + "x" * 40_000
    data["progress"] |= {"updated": "9999-12-31T23:59:59-23:00", "last_step": "ten"}
    data["progress"]["steps"] |= {"1": {"attempts": 10**400}, "99": {"hints": -1}}
    page, _ = report(put(tmp_path / "class", {"a.json": json.dumps(data).encode()}), tmp_path)
    assert "made no sense: last_step" in page and not (tmp_path / "ran").exists()


def test_a_report_written_into_the_folder_it_reads_does_not_list_itself(tmp_path):
    assert report(put(tmp_path, {"a.json": GOOD}), tmp_path)[0] == report(tmp_path, tmp_path)[0]


@pytest.mark.parametrize(("folder", "said"), [("missing", "no such folder"), ("", "No hand-in")])
def test_a_missing_or_empty_folder_is_said_to_be_so(tmp_path, capsys, folder, said):
    assert main(["report", str(tmp_path / folder), "--out", str(tmp_path / "out"), "--lang", "en"]) == 2
    assert said in capsys.readouterr().err
