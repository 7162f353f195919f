"""The contract that every practice question keeps."""

import re
from dataclasses import asdict
from random import Random

import pytest

from match3.course.loader import COURSE
from match3.course.questions.checking import PracticeChecker
from match3.course.questions.kinds import IDEAS
from match3.course.questions.predicting import Prediction
from match3.course.questions.reading import Reading
from match3.storage.folder import home
from match3.storage.saved_work import SavedWork
from match3.text import Texts, languages
from match3.tutor import scramble
from match3.tutor.tester import AnswerTester
from tests.course.notebooks import code_cells, each_language, each_notebook, outline, short_name

QUESTIONS = [(number, question) for number in COURSE.taught for question in COURSE.questions(number)]


def each(*kinds):
    chosen = [(number, question) for number, question in QUESTIONS if question.kind in kinds]
    names = [f"{short_name(number)}.{question.name}" for number, question in chosen]
    return pytest.mark.parametrize(("number", "question"), chosen, ids=names)


def checker_for(number, question, lang):
    return PracticeChecker(question, COURSE.lesson(number, lang), SavedWork(home()))


@each_notebook
@each_language
def test_a_notebook_has_enough_practice_of_several_kinds(number, lang):
    questions, lesson = COURSE.questions(number), COURSE.lesson(number, lang)
    names = [question.name for question in questions]
    assert len(set(names)) == len(names) >= (5 if number in COURSE.basics else 3)
    assert re.findall(r"^@practice (\w+)$", lesson.body, re.M) == names == list(lesson.practice)
    assert {"predict", "write"} < {question.kind for question in questions}
    assert (questions[0].level, questions[-1].level) == ("warm_up", "challenge")
    assert {question.idea for question in questions} <= set(IDEAS)
    assert not set(names) & set(COURSE.models)
    assert outline(lesson.practice) == outline(COURSE.lesson(number, "en").practice)


@each_notebook
@each_language
def test_only_a_program_asks_for_input_and_every_prediction_is_committed(number, lang):
    for cell in code_cells(number, lang, solved=True):
        assert cell.source.startswith("%%program") or not re.search(r"\binput\(", cell.source)
        assert "predict" not in cell.tags or cell.source.startswith("step.practice(")


@pytest.mark.parametrize("number", COURSE.basics, ids=short_name)
@each_language
def test_a_notebook_of_the_basics_has_its_texts_and_all_four_kinds(number, lang):
    lesson, english = COURSE.lesson(number, lang), COURSE.lesson(number, "en")
    assert (
        lesson.skills and lesson.words and set(lesson.teach) == {"idea", "outcomes", "timing", "demonstrate"}
    )
    assert 10 <= sum(minutes for minutes, _ in lesson.teach["timing"]) == lesson.minutes <= 40
    assert outline(lesson.teach) == outline(english.teach) and len(lesson.words) == len(english.words)
    assert {question.kind for question in COURSE.questions(number)} == {"predict", "order", "fix", "write"}


@each("predict", "order", "fix", "write")
@each_language
def test_no_text_of_a_question_is_missing(number, question, lang):
    wording = COURSE.lesson(number, lang).wording(question.name)
    texts = [wording.title, wording.text, wording.why, *wording.hints, *wording.mistakes.values()]
    assert all(isinstance(text, str) and text.strip() for text in [*texts, *wording.strings.values()])
    assert "«" not in str(asdict(wording))
    if question.kind != "predict":
        assert len(wording.hints) >= 2 and set(wording.mistakes) == set(question.mistakes)


@each("predict")
@each_language
def test_a_prediction_is_dealt_anew_and_judged_by_what_the_code_gives(number, question, lang):
    wording, answers = COURSE.lesson(number, lang).wording(question.name), []
    dealt = Reading(**question.deal(Random(0)))
    assert not (dealt.draw or dealt.fill or dealt.trace or dealt.answer or dealt.bug or dealt.order)
    for turn in range(5):
        prediction = Prediction(question, wording, SavedWork(home()), Texts(lang))
        answers.append([blank.answer for blank in prediction.blanks])
        assert answers[-1] and all(answers[-1]) and answers[-1] not in answers[-4:-1]
        verdict = prediction.commit(answers[-1] if turn else ["987654"] * len(answers[-1]))
        assert verdict.passed == bool(turn), verdict
        assert not re.search(r"\{[a-z_]+\}", re.sub("`.*?`", "", verdict.card.blocks[-1]))
    assert not [name for name in dealt.given if f"{{{name}}}" in wording.text], "a notebook's text is fixed"


@each("order", "fix", "write")
@each_language
def test_the_answer_passes_and_what_is_given_does_not(number, question, lang):
    checker = checker_for(number, question, lang)
    tester = AnswerTester(checker.task)
    assert checker.check_source(checker.start).status == "not_started"
    if question.kind == "order":
        lines = scramble.scrambled(checker.task)
        assert 4 <= len(lines) <= 10 and not any(line.startswith("#") for line in lines)
        assert not scramble.judge(checker.task, {}, checker.texts, "\n".join(lines) + "\n").works
    elif question.start:
        assert tester.examine(checker.start) is not None
    if question.is_program:
        runs = [checker.task.run(tester.load(checker.task.answer), case) for case in tester.cases]
        assert all(run.outcome.status == "done" and run.value.asked <= len(run.case[0]) for run in runs)
        assert len({run.value.lines for run in runs}) > 1, (
            "a program that always prints the same can be faked"
        )
    for source in (checker.task.answer, *checker.exercise.other_answers.values()):
        verdict = checker.check_source(source)
        assert verdict.passed, verdict
    assert not list(home().glob("my_game/*.py"))


@each("fix", "write")
def test_each_known_mistake_gets_its_own_message(number, question):
    assert len(question.mistakes) >= (2 if question.kind == "write" else 1)
    for index, label in enumerate(question.mistakes):
        checker = checker_for(number, question, languages()[index % len(languages())])
        verdict = checker.check_source(checker.exercise.mistakes[label])
        assert (verdict.passed, verdict.mistake) == (False, label), verdict
        assert checker.wording.mistakes[label] in str(verdict)
