"""The review: one question at a time."""

from dataclasses import replace

from ipywidgets import VBox

from match3.course.loader import Course
from match3.course.questions.checking import PracticeChecker
from match3.course.questions.kinds import CodeQuestion, Predict
from match3.course.questions.predicting import Prediction
from match3.course.questions.review import Due, code_to_mend, due
from match3.course.questions.wording import filled
from match3.draw.card import Card
from match3.notebook.answer_form import Action, AnswerForm, Box
from match3.notebook.lifetime import close_all, close_on_rerun
from match3.notebook.ordering import OrderPuzzle
from match3.notebook.prediction import ask
from match3.storage.saved_work import SavedWork
from match3.text import Texts, inline_html
from match3.tutor.verdict import Verdict

SITTING = 5  # questions


class ReviewWidget(VBox):  # type: ignore[misc]
    def __init__(self, course: Course, work: SavedWork, texts: Texts) -> None:
        super().__init__()
        self._course, self._work, self._texts = course, work, texts
        self.form, self._way_on = AnswerForm(), AnswerForm()
        self.puzzle: OrderPuzzle | None = None
        self.asked: list[str] = []  # ids, in this sitting
        self._first_tries: dict[str, bool] = {}
        self._next([])
        close_on_rerun(self._close)

    def __repr__(self) -> str:
        return repr(self.form)

    def _close(self) -> None:
        self.children = [self.form, self._way_on, *filter(None, [self.puzzle])]
        close_all(self)

    def _next(self, _: list[str]) -> None:
        self.children = [self.form]
        if self.puzzle:
            self._first_tries[self.asked[-1]] = self.puzzle.results[:1] == [True]
            close_all(self.puzzle)
            self.puzzle = None
        waiting = [one for one in due(self._course, self._work) if one.question.id not in self.asked]
        if not waiting or len(self.asked) == SITTING:
            return self._end()
        chosen = waiting[0]
        question, lesson = chosen.question, self._course.lesson(chosen.number, self._texts.lang)
        self.asked.append(question.id)
        heading = self._texts("practice.review_from", number=len(self.asked), title=lesson.heading)
        wording = lesson.wording(question.name)
        if isinstance(question, Predict):
            prediction = Prediction(question, wording, self._work, self._texts)
            intro = _html(heading, filled(wording.text, prediction.given))
            ask(self.form, prediction, self._after, intro, self._button("skip"))
        elif isinstance(question, CodeQuestion):
            self._ask_code(
                chosen, PracticeChecker(question, lesson, self._work), _html(heading, wording.text)
            )

    def _ask_code(self, chosen: Due, checker: PracticeChecker, intro: str) -> None:
        texts = self._texts
        if checker.question.kind == "order":
            self.puzzle = OrderPuzzle(checker, is_fresh=True)
            self.form.present(intro, [], {})
            self._way_on.present("", [], self._button("next"))
            self.children = [self.form, self.puzzle, self._way_on]
            return
        start = code_to_mend(checker, chosen.record)
        label = inline_html(
            texts("practice.review_mend" if chosen.record.solved else "practice.review_finish")
        )

        def check(typed: list[str]) -> None:
            verdict = checker.check_source(
                replace(start, text=typed[0].rstrip() + "\n"), start, is_fresh=True
            )
            onwards = self._after(verdict)
            box = Box("code", label, value=typed[0])
            self.form.present(intro, [box], onwards if verdict.passed else buttons, verdict._repr_html_())

        buttons = {texts("practice.review_check_button"): check, **self._button("skip")}
        self.form.present(intro, [Box("code", label, value=start.text)], buttons)

    def _after(self, verdict: Verdict) -> dict[str, Action]:
        if verdict.status != "not_started":
            self._first_tries.setdefault(self.asked[-1], verdict.passed)
        return self._button("next")

    def _button(self, name: str) -> dict[str, Action]:
        return {self._texts(f"practice.review_{name}_button"): self._next}

    def _end(self) -> None:
        texts, count, right = self._texts, len(self.asked), sum(self._first_tries.values())
        self.asked, self._first_tries = [], {}
        said = (
            texts("practice.review_done", right=right, count=count)
            if count
            else texts("practice.review_empty")
        )
        card = Card("good" if count else "plain", said)
        self.form.present("", [], self._button("more") if count else {}, card._repr_html_(), repr(card))


def _html(heading: str, text: str) -> str:
    return Card("plain", heading, [text])._repr_html_()
