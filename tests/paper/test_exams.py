"""Exams and quizzes. tests/platforms/test_keys.py proves the keys over many more seeds."""

import json

import pytest

from match3.cli import main
from match3.course.loader import COURSE
from match3.paper import exams
from match3.paper.pdf import render
from match3.text import languages
from tests.paper.reading import check_key, compiler, pages, squeezed, text_of, words_on

RANGES = [COURSE.basics, range(1, 12), range(9, 12), range(12, 22), range(22, 30), COURSE.taught]


def check_paper(steps, seed, lang, variants=2, quiz=False):
    paper, key = exams.documents(lang, steps, variants, seed=seed, quiz=quiz).values()
    groups = [group["tasks"] for group in key["groups"]]
    for tasks in groups:
        assert sum(task["points"] for task in tasks) == 100 and len({task["name"] for task in tasks}) == len(
            tasks
        )
        shown = {line.strip() for task in tasks for line in task["code"]}
        for task in tasks:
            check_key(task)
            assert sum(points for points, _ in task["key"]["credit"]) == task["points"]
            if (
                task["kind"] == "bug"
                and task["key"]["bug"]["right"] != task["code"][task["key"]["bug"]["line"] - 1].strip()
            ):
                assert task["key"]["bug"]["right"] not in shown
            if task["kind"] == "write":
                lines = [line.strip() for line in task["key"]["model"].splitlines() if line]
                assert 2 * len(shown.intersection(lines)) < len(lines)
    for same_question in zip(*groups, strict=True):
        assert len({(task["name"], task["kind"], *task["size"]) for task in same_question}) == 1
        assert (
            len({json.dumps([task[part] for part in ("text", "code", "ask")]) for task in same_question})
            == variants
        )
    assert {task["key"] for group in paper["groups"] for task in group["tasks"]} == {None}
    return paper, key


@pytest.mark.parametrize(("seed", "steps"), list(enumerate(RANGES)))
def test_a_paper_is_one_leaf_a_group_out_of_100_with_a_true_key(seed, steps):
    paper, key = check_paper(steps, seed, languages()[seed % len(languages())], variants=4)
    printed, answers = pages(render(paper, compiler())), text_of(render(key, compiler()))
    assert len(printed) == 8 and min(size for page in printed for size, *_ in words_on(page)) >= 7
    for task in key["groups"][3]["tasks"]:
        assert all(
            squeezed(said) in answers for said in (task["key"]["outcome"], task["key"]["credit"][0][1])
        )


def test_every_notebook_makes_a_quiz_and_any_three_an_exam():
    for at, number in enumerate(COURSE.taught):
        check_paper([number], at, "en", quiz=True)
    for at in range(0, len(COURSE.taught), 3):
        check_paper(COURSE.taught[at : at + 3], at, "tr")


def test_a_paper_spreads_over_its_steps_and_another_seed_gives_another():
    first, second = (check_paper(range(1, 13), seed, "en")[1]["groups"][0]["tasks"] for seed in (1, 2))
    steps = sorted(int(task["key"]["step"].split()[1].rstrip(":")) for task in first)
    assert [(step + 1) // 2 for step in steps] == [1, 2, 3, 4, 5, 6]
    assert [task["name"] for task in first] != [task["name"] for task in second]


def test_a_line_that_another_question_shows_is_seen_to_give_the_answer_away():
    bug, trace = (
        {"code": ["n = 1"], "key": {"bug": {"line": 1, "right": "n = 0"}}},
        {"code": ["    n = 0"], "key": {}},
    )
    write = {"code": [], "key": {"model": "n = 0\nprint(n)"}}
    assert (
        exams.gives_away([bug, trace])
        and exams.gives_away([write, trace])
        and not exams.gives_away([bug, write])
    )


def test_the_command_writes_a_paper_and_its_key_or_says_that_there_are_too_few_questions(tmp_path, capsys):
    command = ["exam", "--out", str(tmp_path), "--lang", "tr", "--steps"]
    assert main([*command, "10-11"]) == 2 and "4 soru var, bu sınav için 6" in capsys.readouterr().err
    assert main([*command, "99"]) == 2 and list(tmp_path.iterdir()) == []
    assert main([*command, "10", "--quiz", "--variants", "3"]) == 0
    quiz = tmp_path / "kisa_sinav.pdf"
    assert len(pages(quiz)) == 3 and all(
        squeezed(field) in text_of(quiz) for field in ("Okul no:", "Sınıfı:", "(50 puan)")
    )
    assert "Ölçtüğükazanım" in text_of(tmp_path / "kisa_sinav_cevap_anahtari.pdf")


def test_a_line_gives_the_answer_away_under_other_names_too():
    assert exams.gives_away(
        [{"code": [], "key": {"model": "marks[i] = 40"}}, {"code": ["prices[at] = 40"], "key": {}}]
    )
