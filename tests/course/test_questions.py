"""How answers to practice questions are read, judged and recorded."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import match3
from match3.classroom import own_notebooks
from match3.classroom.hand_in import HandIn
from match3.classroom.joining import joined
from match3.classroom.outline import Outline
from match3.course.loader import COURSE
from match3.course.questions.kinds import Write
from match3.course.questions.predicting import Prediction
from match3.course.questions.review import due
from match3.course.questions.tasks import exercise_of
from match3.course.questions.typed_answers import is_the_output, is_the_value
from match3.course.questions.wording import Wording
from match3.game.errors import BadInput
from match3.notebook.terminal import terminal
from match3.runner.program import program_source
from match3.storage.folder import Settings, home
from match3.storage.notebook_file import Notebook
from match3.storage.saved_work import SavedWork
from match3.text import Texts
from match3.tutor.tester import AnswerTester
from tests.cells import run_cell

TEXTS = Texts("en")
TEN = {question.name: question for question in COURSE.questions(10)}
MENDED = TEN["total_marks"].answer


def records():
    return SavedWork(home()).progress()[0].steps


def right_answers(number, question):
    wording = COURSE.lesson(number, "en").wording(question.name)
    return [blank.answer for blank in Prediction(question, wording, SavedWork(home()), TEXTS).blanks]


@pytest.mark.parametrize(
    ("written", "right", "wrong"),
    [
        ("(0, 1)", ["(0,1)", "0, 1", " 0 1 ", "0;1", "（0，1）"], ["(1, 0)", "[0, 1]", "01"]),
        ('"AB"', ["AB", "'AB'", "“AB”", "ab"], ["BA", "A B"]),
        ("{(0, 1), (2, 3)}", ["(2,3), (0,1)", "{(2, 3),(0, 1)}", "(0,1)(2,3)", "(0,1) (2,3)"], ["(0, 1)"]),
        ("{(0, 1)}", ["(0, 1)", "0,1"], ["(1, 0)"]),
        ("set()", ["set()", "{}"], ["0", "[]"]),
        ("2.5", ["2,5", "2.50"], ["2", "25"]),
        ("4.0", ["4.0", "4,0"], ["4"]),
        ("-1", ["−1", "- 1", "-1.", "\ufeff-1\u200b"], ["1", '"-1"', "0 - 1"]),
        ("False", ["YANLIŞ", "yanlis"], ["dogru"]),
        ('["gümüş"]', ["gumus", '["GÜMÜŞ"]'], ["gumu"]),
        ("True", ["true", "TRUE", "Doğru"], ["1", "False", "yanlış"]),
        ('["a", "b"]', ["a, b", "[a,b]", "['a' , 'b']", "a b"], ["b, a"]),
        ("[7]", ["7", "[ 7 ]"], ["[[7]]"]),
        ('<class "int">', ["int", "<class 'int'>"], ["str", "float", "int float"]),
        ("IndexError", ["indexerror", "Index Error", "error", "Hata"], ["KeyError", "0"]),
    ],
)
def test_a_value_is_read_as_people_type_it(written, right, wrong):
    assert [typed for typed in right if not is_the_value(typed, written, False)] == []
    assert [typed for typed in wrong if is_the_value(typed, written, False)] == []


def test_output_may_be_typed_on_one_line_and_capitals_count_only_where_they_are_the_point():
    assert is_the_output("gecti 3, 2,5", "Geçti:\n3\n2.5", False)
    assert not is_the_output("3 2", "2\n3", False)
    assert not is_the_output("ab", "AB", True) and not is_the_value("ab", '"AB"', True)
    assert not is_the_output("[1, 2, 3]", "[[1, 2], [3]]", False)


@given(st.text(max_size=40), st.sampled_from(["3", "[1, 2]", '"a"', "{(0, 1)}", "2.5", "KeyError"]))
def test_nothing_that_is_typed_raises(typed, written):
    assert is_the_value(typed, written, False) in (True, False)


def test_a_prediction_shows_nothing_and_counts_nothing_before_a_whole_answer():
    step = match3.step(10, "en")
    for typed in ("", "(3", "9" * 2000):
        verdict = step.practice("walk", typed)
        assert verdict.status == "not_started" and "Python gives" not in str(verdict)
    assert "10.walk" not in records()


def test_an_answer_that_was_shown_does_not_pass_the_next_deal():
    step, shown = match3.step(10, "en"), right_answers(10, TEN["walk"])
    assert f"Python gives:\n    {shown[0]}" in str(step.practice("walk", "99"))
    assert not step.practice("walk", *shown).passed
    assert step.practice("walk", *right_answers(10, TEN["walk"])).passed


def test_practice_neither_passes_nor_fails_a_step_and_is_kept_by_a_hand_in():
    step = match3.step(10, "en")
    assert step.check(run_cell(MENDED.replace("+ mark", "+ 1"))["total_marks"]).status == "wrong"
    before = HandIn(SavedWork(home()).progress()[0], {})
    assert "saved" not in str(step.check(run_cell(MENDED)["total_marks"]))
    assert set(records()) == {"10.total_marks"} and not list(home().glob("my_game/*.py"))
    after = HandIn.from_bytes(HandIn(SavedWork(home()).progress()[0], {}).to_json().encode())
    record = joined(before, after).progress.steps["10.total_marks"]
    assert (record.solved, record.attempts, after.state(10)) == (True, 2, "new")


def test_the_same_code_checked_again_or_copied_from_the_answer_makes_no_idea_firm():
    step = match3.step(10, "en")
    for _ in range(4):
        step.practice("total_marks", MENDED)
    step.solution("longest_streak")
    assert step.practice("longest_streak", TEN["longest_streak"].answer.replace("«win»", "W")).passed
    assert Outline(SavedWork(home()), "en").ideas == {"for_loops": "met"}


def test_a_held_answer_opens_once_the_question_is_solved():
    Settings("en", hold_solutions=True).save(home())
    step = match3.step(10, "en")
    assert "continue" not in str(step.solution("total_marks"))
    step.practice("total_marks", MENDED)
    assert "continue" in str(step.solution("total_marks"))


def test_a_misspelt_name_gets_the_nearest():
    with pytest.raises(BadInput, match="'visitors'"):
        match3.step(10, "en").practice("visitor")


AVERAGE = Write(
    "average",
    "practice",
    "types",
    answer='a = int(input("a"))\nb = int(input("b"))\nprint("Şubat average:", (a + b) / 2)',
    cases=[[70, 85]],
    random_case=lambda rng: [rng.randint(0, 100), rng.randint(0, 100)],
)


@pytest.mark.parametrize(
    ("code", "problem"),
    [
        ('print(f"subat  AVERAGE = {float(input()) / 2 + float(input()) / 2}.")', None),
        ('from math import *\nprint("Şubat average", fsum([int(input()), int(input())]) / 2)\nexit()', None),
        ('print("Mean", (int(input()) + int(input())) / 2)', "prints_other_words"),
        ('print("Hi")\nprint("Şubat average", (int(input()) + int(input())) / 2)', "prints_more"),
        ('print("Şubat average", (int(input()) + int(input())) // 2)', "prints_differently"),
        ("(int(input()) + int(input())) / 2", "prints_nothing"),
        ('print("Şubat average: 77.5")', "asks_less"),
        ("while True:\n    input()", "asks_more"),
        ("while True:\n    pass", "endless"),
        ("print(input() + 1)", "crashed"),
    ],
)
def test_a_program_is_judged_by_what_it_asks_and_prints(code, problem):
    (task,) = exercise_of(AVERAGE, Wording("")).tasks
    finding = AnswerTester(task).examine(program_source("average", code))
    assert (finding and finding.problem.key) == problem


def test_a_program_gets_a_slip_named_as_a_function_does():
    wording = COURSE.lesson(10, "en").wording("visitors")
    code = wording.translated(TEN["visitors"].answer).replace('name != ""', 'name == ""')
    verdict = match3.step(10, "en").practice("visitors", code)
    assert verdict.slip and "line 3" in str(verdict)


def test_a_running_program_keeps_its_random_numbers_and_survives_a_bare_except():
    code = "import random\nprint(random.random())\nwhile True:\n    try:\n        print(int(input('n? ')))\n    except:\n        print('no')"  # noqa: E501
    form = terminal(program_source("p", code), TEXTS)
    drawn = repr(form).split()[0]
    for typed in ("x", "4"):
        form.press(0, [typed])
    assert repr(form).split() == [drawn, "n?", "x", "no", "n?", "4", "4", "n?"]


def test_a_program_file_is_made_only_on_request_and_comes_back_with_its_last_check(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("match3.notebook.practice.display", (shown := []).append)
    step = match3.step(29, "en")
    question, path = step.exercises[-1], Path(f"{step.exercises[-1].name}.py")
    step.practice(question.name)
    assert not path.exists()
    code = COURSE.lesson(29, "en").wording(question.name).translated(question.answer)
    path.write_bytes(f"# Çağrı\n{code}".replace("\n", "\r\n").encode("utf-16"))
    step.practice(question.name)
    assert shown[-1].passed
    path.unlink()
    shown.clear()
    step.practice(question.name)
    shown[0].press(0)
    assert path.read_text(encoding="utf-8").splitlines()[0] == "# Çağrı"


def test_a_new_edition_keeps_what_was_typed_for_a_question():
    work, path = SavedWork(home()), own_notebooks.notebook_path(home(), 10, "en")
    own_notebooks.supply(work, 10, "en")
    path.write_text(
        path.read_text(encoding="utf-8").replace("total = 0", "total = 0  # mine"), encoding="utf-8"
    )
    own_notebooks.reset(work, 10, "en", keep_answers=True)
    assert any("# mine" in cell.source for cell in Notebook.read(path).cells)


def test_the_review_asks_wrong_ones_first_then_the_oldest_and_no_code_that_was_not_tried():
    assert "nothing to go over" in repr(match3.review("en"))
    match3.step(1, "en").check(run_cell("def make_row(gem, length):\n    return [gem] * length")["make_row"])
    step = match3.step(10, "en")
    step.practice("total_marks", MENDED)
    step.practice("walk", "99")
    order = due(COURSE, SavedWork(home()))
    assert [order[0].question.id, order[-1].question.id] == ["10.walk", "10.total_marks"]
    assert {(one.number, one.question.kind) for one in order[1:-1]} == {(1, "predict")}
    assert any(".sheet." in one.question.id for one in order)


def test_the_review_deals_solved_code_with_a_slip_and_leaves_the_learners_own_on_record():
    match3.step(10, "en").practice("total_marks", mine := f"# mine\n{MENDED}")
    review = match3.review("en")
    given = review.form.view["boxes"][0]["value"]
    review.form.press(0, [given])
    assert "goes wrong" in review.form.view["below"] and records()["10.total_marks"].attempts == 1
    review.form.press(0, [MENDED])
    record = records()["10.total_marks"]
    assert (record.streak, record.code.strip()) == (2, mine.strip())


def test_every_question_that_the_review_can_deal_from_a_sheet_can_be_answered():
    for task in (task for number in COURSE.numbers for task in COURSE.exercise(number).tasks):
        SavedWork(home()).save(task.answer)
    for one in due(COURSE, SavedWork(home())):
        if ".sheet." in one.question.id:
            wording = COURSE.lesson(one.number, "tr").wording(one.question.name)
            prediction = Prediction(one.question, wording, SavedWork(home()), TEXTS)
            assert prediction.commit([blank.answer for blank in prediction.blanks]).passed, one.question.id


def test_a_newcomer_is_led_through_the_basics_and_one_who_skips_them_is_not_sent_back():
    Settings("en").save(home())
    assert Outline(SavedWork(home()), "en").next == COURSE.basics[0]
    step = match3.basics(1, "en")
    for question in step.exercises[:-1]:
        if question.kind == "predict":
            step.practice(question.name, *right_answers(step.number, question))
        else:
            wording = COURSE.lesson(step.number, "en").wording(question.name)
            step.practice(question.name, wording.translated(question.answer))
    assert Outline(SavedWork(home()), "en").next == COURSE.basics[1]
    match3.step(1, "en")
    assert Outline(SavedWork(home()), "en").next == 1


def test_a_prediction_that_is_asked_for_a_hint_gives_nothing_away():
    step = match3.step(10, lang="en")
    assert repr(step.hint("walk")) == repr(step.solution("walk")) == TEXTS("practice.just_guess")


def test_a_named_mistake_replaces_general_advice_that_points_elsewhere():
    code = "def play_first(songs, place):\n    return songs[place] + songs[:place] + songs[place + 1:]"
    verdict = match3.step(1, lang="en").practice("play_first", code)
    assert verdict.mistake and "TypeError" in str(verdict) and "str(…)" not in str(verdict)


LOCK = """
tries = 0
while tries < 3:
    if input() == 2468:
        print("Open")
        break
    print("Wrong")
    tries = tries + 1
if tries == 3:
    print("Locked")
"""
PICNIC = next(question for question in COURSE.questions(104) if question.name == "picnic")


def test_a_comparison_that_can_never_be_true_is_named_in_any_shape_of_code():
    verdict = match3.basics(5, "en").practice("lock", LOCK)
    assert verdict.slip == "needs_int"
    code = COURSE.lesson(104, "en").wording("picnic").translated(PICNIC.answer)
    verdict = match3.basics(4, "en").practice("picnic", code.replace("or holiday", 'or holiday == "y"'))
    assert "already holds `True` or `False`" in str(verdict)


def test_the_review_shows_the_values_that_a_sheets_task_speaks_of():
    SavedWork(home()).save(COURSE.exercise(4).tasks[0].answer)
    review, shown = match3.review("en"), []
    while review.asked:
        shown.append(review.form.view["above"])
        review.form.press(1)
    assert any("seed" in text for text in shown) and not any("{seed}" in text for text in shown)
