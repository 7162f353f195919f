"""The PDFs are read back as a teacher would get them, and the keys are worked out a second way."""

import json
import random
import re
import shutil
from ast import literal_eval
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest

import match3
from match3.cli import main
from match3.course.loader import COURSE
from match3.paper import handouts
from match3.paper import tasks as paper
from match3.paper.handouts import documents, write_handouts
from match3.paper.pdf import render
from match3.runner.source import model_source
from match3.storage import files
from match3.text import languages, subject
from tests.game import rules_oracle as oracle
from tests.paper.reading import check_key, compiler, pages, squeezed, text_of, words_on


@cache
def sheets(lang, size):
    found = documents(lang, paper=size).values()
    return {one["sheets"][0]["number"]: render(one, compiler()) for one in found if one["kind"] == "sheets"}


@cache
def dealt(number):
    return paper.deal(number, 4, seed=3)


def variants(number, name):
    return [task for sheet in dealt(number) for task in sheet if task["name"] == name]


def tasks_of(kind):
    return [task for number in COURSE.numbers for task in dealt(number)[0] if task["kind"] == kind]


def board_in(task, at=0):
    gems, cols = [cell["gem"] for cell in task["boards"][at]["cells"]], task["boards"][at]["cols"]
    return [gems[start : start + cols] for start in range(0, len(gems), cols)]


def ringed(task):
    return set(map(tuple, task["key"]["ring"]))


def without(board, cells):
    return [[-1 if (r, c) in cells else gem for c, gem in enumerate(row)] for r, row in enumerate(board)]


def typed_in(task, lines, questions):
    """What a pupil gets who types the printed boards and code into Python."""
    names = {**vars(match3), "random": random, "np": np}
    for at, panel in enumerate(task["boards"]):
        names[panel["name"]] = board_in(task, at)[0] if panel["name"] == "row" else board_in(task, at)
    names |= {name: literal_eval(value) for name, value in task["given"].items() if value[0] in "({"}
    exec("\n".join(lines), names)
    values = []
    for question in questions:
        try:
            values.append(eval(question, names))
        except Exception as error:
            values.append(type(error).__name__)
    return values


def read(written):
    return written if written.endswith("Error") else eval(written)


# Pages and text


@pytest.mark.parametrize("size", ["a4", "letter"])
@pytest.mark.parametrize("lang", languages())
def test_every_sheet_fits_on_one_leaf(lang, size):
    counts = {number: len(pages(pdf)) for number, pdf in sheets(lang, size).items()}
    assert list(counts) == COURSE.taught
    assert {number: count for number, count in counts.items() if count > 2} == {}
    assert round(pages(sheets(lang, size)[1])[0].mediabox.height) == {"a4": 842, "letter": 792}[size]
    extras = documents(lang, [1], paper=size)
    for name, count in [("file_reference", 1), ("file_cutouts", 2)]:
        assert len(pages(render(extras[subject(lang, "paper")[name]], compiler()))) == count


def test_turkish_sheets_say_all_of_their_step_and_none_of_its_functions():
    for number in COURSE.numbers:
        step, text = COURSE.lesson(number, "tr"), text_of(sheets("tr", "a4")[number])
        for said in [step.title, step.teach["idea"], *step.words.values()]:
            assert squeezed(said) in text, number
        for task in COURSE.exercise(number).tasks:
            lines = [squeezed(line) for line in model_source(task.model).text.splitlines()]
            to_write = [line for line in lines if line not in squeezed("".join(step.starters))]
            assert sum(line in text for line in to_write) <= len(to_write) / 2, task.name
    assert set("ğşİıçöü") <= set(text_of(sheets("tr", "a4")[9]))


@pytest.mark.parametrize("lang", languages())
def test_a_compact_sheet_is_one_side_that_can_still_be_read(lang):
    for document in documents(lang, compact=True).values():
        if document["kind"] == "sheets":
            (page,) = pages(render(document, compiler()))
            (sheet,), words = document["sheets"], words_on(page)
            assert min(size for size, *_ in words) >= 7, sheet["number"]
            assert squeezed(sheet["tasks"][-1]["text"]) in squeezed(page.extract_text())


@pytest.mark.parametrize("lang", languages())
def test_every_task_has_its_whole_text_which_speaks_of_no_screen(lang):
    for sheet in documents(lang)[subject(lang, "paper")["file_booklet"]]["sheets"]:
        assert sheet["picture"] and sheet["caption"] and len(sheet["tasks"]) in (3, 4)
        for text in (task["text"] for task in sheet["tasks"]):
            assert text.count("`") % 2 == 0 and not re.search(
                r"\{[a-z_]+\}|press the|düğmeye bas|kod hücre", text
            )


def test_the_fonts_have_every_letter():
    everything = json.dumps([documents(lang) for lang in languages()], ensure_ascii=False)
    letters = "".join(sorted(set(everything) - {"`"}))
    document = documents("tr", [1])["01_bir_satir_mucevher"]

    def strictly(text):
        """PDF/A refuses a missing glyph."""
        document["sheets"][0]["idea"] = f"{text} `{text}`"
        return compiler().compile(
            sys_inputs={"data": json.dumps(document)}, pdf_standards="a-2b", timestamp=0
        )

    assert strictly(letters)
    with pytest.raises(Exception, match="could not be displayed"):
        strictly("宝")


def test_the_booklet_lists_each_step_at_its_page():
    booklet = pages(render(documents("tr")["kitapcik"], compiler()))
    contents = squeezed(booklet[0].extract_text())
    for number in (1, 10, COURSE.numbers[-1]):
        title = squeezed(f"Adım {number}: {COURSE.lesson(number, 'tr').title}")
        page = int(re.search(re.escape(title) + r"\.+(\d+)", contents)[1])
        assert squeezed(booklet[page - 1].extract_text()).startswith(title)
    assert "Tek sayfada Python" in booklet[-1].extract_text()


def test_the_teachers_copy_has_the_plan_the_mistakes_and_each_groups_key():
    text = text_of(render(documents("tr", [10], variants=4, seed=3)["ogretmen_nushasi"], compiler()))
    step = COURSE.lesson(10, "tr")
    said = [*step.teach["outcomes"], step.teach["demonstrate"], *(what for _, what in step.teach["timing"])]
    said += [mistake[part] for mistake in step.mistakes.values() for part in ("say", "ask")]
    for expected in [*said, "Kazanımlar", model_source(match3.find_matches).text]:
        assert squeezed(expected) in text
    for label, task in zip("ABCD", variants(10, "starts"), strict=True):
        key = text.split(f"Cevaplar·{label}grubu")[1].split("Cevaplar")[0]
        assert squeezed("".join(sum(task["key"]["trace"], []))) in key


def test_a_learners_pages_are_the_same_whatever_the_answers(monkeypatch):
    honest = documents("en", [10, 14], variants=2)

    def other_answers(*arguments):
        return [[task | {"key": "other"} for task in sheet] for sheet in paper.deal(*arguments)]

    monkeypatch.setattr(handouts, "deal", other_answers)
    changed = documents("en", [10, 14], variants=2)
    assert [name for name in honest if honest[name] != changed[name]] == ["teachers_copy"]


def test_text_that_looks_like_typst_stays_text(monkeypatch):
    odd = '#panic("x") *b* _i_ $x^2$ <l> @ref ] \\ // c = -- ~ {idea}'
    step = replace(
        COURSE.lesson(10, "en"), words={odd: odd}, teach={"idea": odd}, paper={"ring": odd, "starts": odd}
    )
    monkeypatch.setattr(COURSE, "lesson", lambda number, lang: step)
    assert text_of(render(documents("en", [10])["10_find_the_matches"], compiler())).count(squeezed(odd)) == 5


# Keys


def test_ringed_and_drawn_boards_agree_with_the_oracle():
    for task in variants(10, "ring"):
        assert ringed(task) == oracle.matches(board_in(task))
    for task in variants(12, "holes"):
        assert task["key"]["grids"] == [without(board_in(task), oracle.matches(board_in(task)))]
    for task in variants(14, "fall"):
        assert task["key"]["grids"] == [oracle.dropped(board_in(task))]
    for task in variants(15, "whole_round"):
        fallen = oracle.dropped(without(board_in(task), oracle.matches(board_in(task))))
        drawn = iter(literal_eval(task["given"]["drawn"]))
        assert task["key"]["grids"][1:] == [
            fallen,
            [[next(drawn) if g < 0 else g for g in r] for r in fallen],
        ]
    for task in variants(16, "chain"):
        board, won = board_in(task), 0
        for turn, key in enumerate(task["key"]["grids"], 1):
            won += 10 * turn * len(oracle.matches(board))
            board = oracle.dropped(without(board, oracle.matches(board)))
            assert key == board
        assert task["key"]["answer"] == str(won) and not oracle.matches(board)
    for task in variants(17, "distances"):
        board, (key,) = board_in(task), task["key"]["grids"]
        landed = {(r + key[r][c], c): gem for (r, c), gem in oracle.gems(board).items()}
        assert landed == oracle.gems(oracle.dropped(board))


def test_moves_agree_with_the_oracle():
    for task in variants(11, "judge"):
        moves = [literal_eval(question.removeprefix("try_swap(board, ")[:-1]) for question in task["ask"]]
        assert task["key"]["ask"] == [str(move in oracle.clears(board_in(task))) for move in moves]
    for task in variants(19, "search"):
        assert literal_eval(task["key"]["answer"]) == list(oracle.clears(board_in(task)))
    for task in variants(20, "stuck"):
        assert task["key"]["ask"] == [str(not oracle.clears(board_in(task, at))) for at in range(4)]
    for task in variants(21, "best"):
        clears = oracle.clears(board_in(task))
        assert task["key"]["ask"] == list(map(str, clears.values()))
        assert ringed(task) == set(max(clears, key=clears.get))


def test_dealing_the_printed_numbers_by_hand_gives_the_key():
    for task in variants(6, "deal"):
        board, place = [[-1] * 4 for _ in range(3)], 0
        for gem in literal_eval(task["given"]["drawn"]):
            board[place // 4][place % 4] = gem
            place += not oracle.matches(board)
        assert task["key"]["grids"] == [board]


def test_typing_in_a_printed_snippet_gives_its_key(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    checked = 0
    for task in tasks_of("read"):
        if any(value[0] == "<" or '"phase"' in value for value in task["given"].values()):
            continue  # it uses something that the text describes in words
        for question, key in zip(task["ask"], task["key"]["ask"], strict=True):
            assert typed_in(task, task["code"], [question]) == [read(key)], question
            checked += 1
        if trace := task["trace"]:
            head = [line for line in task["code"] if line.lstrip().startswith(("for ", "while "))][-1]
            note = f"seen.append(repr([{', '.join(trace['columns'])}]))"
            lines = [line.replace("continue", f"{note}; continue") for line in task["code"]]
            indent = " " * (len(head) - len(head.lstrip()) + 4)
            (seen,) = typed_in(task, ["seen = []", *lines, indent + note], ["seen"])
            assert list(map(eval, seen)) == [
                list(map(read, r)) for r in [trace["first"], *task["key"]["trace"]]
            ]
            checked += 1
    assert checked > 80


def test_each_mend_order_and_model_answer_gives_what_the_sheet_says():
    for task in (*tasks_of("bug"), *tasks_of("order"), *tasks_of("write")):
        check_key(task)


# Variants


@pytest.mark.parametrize("number", COURSE.taught)
def test_neighbours_get_the_same_amount_of_work_and_other_answers(number):
    for tasks in zip(*dealt(number), strict=True):
        assert len({json.dumps(task["key"]) for task in tasks}) == len(tasks)
        assert len({(len(t["ask"]), len(t["grids"]), len(t["key"]["trace"])) for t in tasks}) == 1
        assert max(map(len, map(ringed, tasks))) - min(map(len, map(ringed, tasks))) <= 2


def test_the_same_seed_gives_the_same_bytes_and_each_group_a_leaf(tmp_path):
    def written(folder, seed):
        paths = write_handouts(tmp_path / folder, "en", [8, 10], variants=3, seed=seed)
        return {path.name: path.read_bytes() for path in paths}

    first = written("one", 5)
    assert first == written("Çağrı Işık/Atölye 1", 5)
    assert first["10_find_the_matches.pdf"] != written("one", 6)["10_find_the_matches.pdf"]
    assert {"booklet_A.pdf", "booklet_B.pdf", "booklet_C.pdf"} < set(first)
    for name in ("08_select_a_gem.pdf", "10_find_the_matches.pdf"):
        fronts = [re.search(r"Group (\w)", page.extract_text())[1] for page in pages(first[name])[::2]]
        assert fronts == ["A", "B", "C"]


def test_a_groups_boards_do_not_depend_on_how_many_groups_there_are():
    assert paper.deal(14, 1, seed=3)[0] == dealt(14)[0] != paper.deal(14, 1, seed=4)[0]


# New steps, new languages and the command


def test_a_step_without_paper_tasks_prints_its_idea_and_starter(tmp_path, monkeypatch):
    bare = shutil.copytree(COURSE.folders[10], tmp_path / "s10", ignore=shutil.ignore_patterns("p*.py"))
    lesson = replace(COURSE.lesson(10, "en"), paper={}, teach={}, words={})
    COURSE.exercise(10)  # read from the real folder
    monkeypatch.setitem(COURSE.folders, 10, bare)
    monkeypatch.setattr(COURSE, "lesson", lambda number, lang: lesson)
    sheet, *_, teacher = write_handouts(tmp_path, "en", [10])
    assert len(pages(sheet)) == 1
    assert squeezed("Complete find_matches, as your notebook describes. def find_matches(board):") in text_of(
        sheet
    )
    assert "matches.update(run)" in text_of(teacher)


def test_english_stands_in_for_a_language_that_has_no_paper_texts():
    sheet = documents("xx", [10])["10_find_the_matches"]
    assert squeezed(COURSE.lesson(10, "en").paper["ring"]) in text_of(render(sheet, compiler()))


def test_the_command_reads_its_options_as_people_type_them(tmp_path, capsys):
    typed = ["--lang", "Türkçe", "--steps", "9", "-", "10", "--variants", " 2", "--paper", "US Letter"]
    assert main(["handouts", "--out", str(tmp_path), *typed]) == 0
    assert "ogretmen_nushasi.pdf" in capsys.readouterr().out
    assert [path.name[:2] for path in sorted(tmp_path.glob("[0-9]*"))] == ["09", "10"]
    assert pages(tmp_path / "kitapcik_B.pdf")[0].mediabox.width == 612


@pytest.mark.parametrize(
    ("option", "typed", "said"),
    [
        ("--variants", "0", "from 1 to 8"),
        ("--variants", "9", "from 1 to 8"),
        ("--variants", "three", "from 1 to 8, not 'three'"),
        ("--seed", "-1", "from 0 to 999999"),
        ("--paper", "a3", "a4, letter"),
        ("--steps", "11-9", "the smaller first"),
        ("--out", __file__, "is a file"),
        ("--steps", "0", "up to 29"),
    ],
)
def test_a_bad_option_is_refused_with_its_limits(tmp_path, capsys, option, typed, said):
    assert main(["handouts", "--out", str(tmp_path / "out"), "--lang", "en", option, typed]) == 2
    assert said in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_a_pdf_held_by_a_viewer_is_named_and_the_others_are_written(tmp_path, monkeypatch, capsys):
    command = ["handouts", "--out", str(tmp_path), "--lang", "en", "--steps", "1"]
    main(command)
    before = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    move = Path.replace

    def as_windows_does(self, target):
        if target.name == "booklet.pdf":
            raise PermissionError(13, "Access is denied")
        return move(self, target)

    monkeypatch.setattr(Path, "replace", as_windows_does)
    monkeypatch.setattr(files, "PATIENCE", 0)
    assert main(command) == 0
    assert main([*command, "--seed", "1"]) == 2
    assert "booklet.pdf. They are probably open in a PDF viewer" in capsys.readouterr().err
    changed = {path.name for path in tmp_path.iterdir() if path.read_bytes() != before[path.name]}
    assert changed == {"01_a_row_of_gems.pdf", "teachers_copy.pdf"}
