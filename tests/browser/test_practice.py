"""Practice as a learner meets it: predictions, lines to order, programs, the review and the home page."""

import json

from playwright.sync_api import expect

from match3.course.lesson import REVIEW
from match3.course.loader import COURSE
from match3.course.questions.predicting import Prediction
from match3.storage.saved_work import SavedWork
from match3.text import Texts
from tests.browser.workshop import words

TEXTS = Texts("tr")
GUESSING = """%%program
secret = "AAB"
while input("Row? ") != secret:
    print("<b>no</b>")
print(secret)
print(1 / 0)"""


def right_answer(workshop):
    walk = next(question for question in COURSE.questions(10) if question.name == "walk")
    wording = COURSE.lesson(10, "tr").wording("walk")
    return Prediction(walk, wording, SavedWork(workshop.folder), TEXTS).blanks[0].answer


def answer(form, text):
    form.get_by_role("textbox").first.fill(text)
    form.get_by_role("textbox").first.press("Enter")


def test_a_wrong_prediction_comes_back_in_the_review_until_its_idea_is_firm(workshop):
    notebook, why = workshop.open_step(10), COURSE.lesson(10, "tr").wording("walk").why[:30]
    notebook.run("match3.step(")
    form = notebook.run('practice("walk")').locator(".m3-form")
    answer(form, "(9")
    expect(form).to_contain_text("henüz sayılmadı")
    expect(form.get_by_role("textbox")).to_have_value("(9")
    expect(form).not_to_contain_text(why)
    answer(form, "9")
    expect(form).to_contain_text(why)
    expect(form.get_by_role("textbox")).to_have_count(0)

    workshop.go_home()
    expect(workshop.home.locator(".m3w-shaky")).to_contain_text(TEXTS("ideas.while_loops"))
    workshop.arrive(REVIEW, lambda: workshop.press("review"))
    form = notebook.run("match3.review(").locator(".m3-form")
    for turn in range(3):
        expect(form).to_contain_text("Soru 1")
        answer(form, f" {right_answer(workshop)} ")
        expect(form).to_contain_text(TEXTS("practice.predicted_passed"))
        form.get_by_role("button", name=TEXTS("practice.review_next_button")).click()
        expect(form).to_contain_text("1 / 1")
        if turn < 2:
            form.get_by_role("button", name=TEXTS("practice.review_more_button")).click()
    workshop.go_home()
    expect(workshop.home.locator(".m3w-firm")).to_contain_text(TEXTS("ideas.while_loops"))
    expect(workshop.tile(10)).to_contain_text("1 / 5")
    workshop.press("hand_in")
    _, content = workshop.download(lambda: workshop.type_name("Ece"))
    assert json.loads(content)["progress"]["steps"]["10.walk"]["streak"] == 3


def test_a_program_asks_without_holding_up_the_kernel_and_its_crash_is_explained(workshop):
    notebook = workshop.arrive(COURSE.basics[0], workshop.home.locator(".m3w-go").click)
    notebook.run("match3.basics(")
    form = notebook.run(1, GUESSING).locator(".m3-form")
    expect(notebook.run(2, "6 * 7")).to_contain_text("42")
    answer(form, "ABA")
    expect(form).to_contain_text("<b>no</b>")
    workshop.page.keyboard.type("AAB\n")
    expect(form.locator(".match3-still td")).to_have_text(["A", "A", "B"])
    expect(form).to_contain_text(TEXTS("check.program_line", line=6))
    expect(form).to_contain_text("ZeroDivisionError")
    workshop.go_home()
    expect(workshop.home.locator(".m3w-basics button").first).to_contain_text(words("state_started"))
