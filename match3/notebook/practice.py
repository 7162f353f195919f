"""The practice questions of one notebook."""

import sys
from difflib import get_close_matches
from inspect import cleandoc
from typing import Any

from IPython.display import display
from ipywidgets import Widget

from match3.course.checking import ExerciseChecker
from match3.course.loader import Course
from match3.course.questions.checking import PracticeChecker, PracticeHelp
from match3.course.questions.kinds import CodeQuestion, Predict
from match3.course.questions.predicting import Prediction
from match3.course.watching import Recording, watch
from match3.draw.card import Card
from match3.game.errors import BadInput
from match3.game.parts import Part
from match3.notebook import cell_errors, cell_limits, cell_output, cell_runs, program_cells, program_file
from match3.notebook.answer_form import AnswerForm
from match3.notebook.help import HelpButtons
from match3.notebook.lifetime import close_all, close_on_rerun
from match3.notebook.ordering import OrderPuzzle
from match3.notebook.prediction import ask
from match3.notebook.replay import Replay
from match3.notebook.terminal import terminal
from match3.runner.source import Source
from match3.storage.folder import find_home
from match3.storage.notices import Notice, sentences
from match3.storage.saved_work import SavedWork
from match3.text import Texts
from match3.tutor.verdict import Verdict


class Practice:
    """What a notebook of the basics calls `step`. A step's own has a main task and a board besides."""

    def __init__(self, course: Course, number: int, work: SavedWork, texts: Texts) -> None:
        self.number, self.lang, self.exercises = number, texts.lang, course.questions(number)
        self._work, self._texts, self._lesson = work, texts, course.lesson(number, texts.lang)
        self._checkers: dict[str, PracticeChecker] = {}
        self._helps: dict[str, PracticeHelp] = {}
        cell_limits.speak(texts)
        cell_output.divert_outputs()
        cell_errors.install(texts)
        cell_runs.install()
        if find_home(work.home):
            self._tell(work.update(lambda progress: setattr(progress, "last_step", int(number))))

    def __repr__(self) -> str:
        return self._lesson.heading

    def practice(self, name: str, *answer: Any) -> Verdict | None:
        """Show a question, or check the learner's code for it. An answer that is given here is judged at once."""
        question = {question.name: question for question in self.exercises}.get(str(name))
        if question is None:
            check_choice("step.practice", name, [question.name for question in self.exercises])
        if isinstance(question, Predict):
            if answer:
                return self._prediction(question).commit(list(map(str, answer)))
            self._ask(question, form := AnswerForm())
            _show(form)
            return None
        checker = self._checker_named(name)
        if answer:
            return self._judge(checker, answer[0])
        if checker.question.kind == "order":
            _show(OrderPuzzle(checker))
        elif (verdict := self._check_what_was_written(checker)) is not None:
            display(verdict)
            if verdict.passed:
                return None
        display(HelpButtons(self._help_named(name)))
        return None

    def hint(self, name: str) -> Card:
        """The next nudge for a practice question."""
        return self._no_help(name) or self._help_named(name).hint()

    def solution(self, name: str) -> Card:
        return self._no_help(name) or self._help_named(name).solution()

    def watch(self, function: Part, *arguments: Any) -> Replay | Card:
        """Replay a function line by line: on copies of `arguments`, else on the case where its check failed."""
        watched = watch(self._checker_for(function) or self._main_checker(), function, arguments)
        return Replay(self._texts, watched) if isinstance(watched, Recording) else watched

    def _main_checker(self) -> ExerciseChecker:
        return self._checker_named(next(one.name for one in self.exercises if isinstance(one, CodeQuestion)))

    def _no_help(self, name: str) -> Card | None:
        is_prediction = any(one.name == name and isinstance(one, Predict) for one in self.exercises)
        return Card("plain", "", [self._texts("practice.just_guess")]) if is_prediction else None

    def _prediction(self, question: Predict) -> Prediction:
        return Prediction(question, self._lesson.wording(question.name), self._work, self._texts)

    def _ask(self, question: Predict, form: AnswerForm) -> None:
        another = self._texts("practice.another_button")
        ask(form, self._prediction(question), lambda _: {another: lambda _: self._ask(question, form)})

    def _judge(self, checker: PracticeChecker, answer: Any) -> Verdict:
        if callable(answer) and not checker.question.is_program:
            return checker.check_function(answer)
        code = cleandoc(f"\n{answer}") + "\n"
        return checker.check_source(Source(checker.task.name, code, is_program=checker.question.is_program))

    def _check_what_was_written(self, checker: PracticeChecker) -> Verdict | None:
        name, question = checker.task.name, checker.question
        if getattr(question, "in_file", False):
            return self._check_file(checker)
        if question.is_program and (source := program_cells.last_run(name)):
            return checker.check_source(source)
        if not question.is_program and callable(function := vars(sys.modules["__main__"]).get(name)):
            return checker.check_function(function)
        why = self._texts(
            "practice.program_not_run" if question.is_program else "practice.not_run", name=name
        )
        return Verdict("not_started", Card("plain", self._texts("check.not_started", name=name), [why]))

    def _check_file(self, checker: PracticeChecker) -> Verdict | None:
        name = checker.task.name
        try:
            source = program_file.read(name)
        except FileNotFoundError:
            earlier = self._work.progress()[0].step(checker.question.id).code
            _show(program_file.offer(name, earlier, self._texts))
            return None
        except OSError as error:
            why = self._texts("practice.file_failed", name=name, cause=error.strerror or error)
            return Verdict("not_started", Card("bad", "", [why]))
        verdict = checker.check_source(source)
        if verdict.status in ("passed", "wrong"):
            display(terminal(source, self._texts))
        return verdict

    def _checker_named(self, name: str) -> PracticeChecker:
        questions = {one.name: one for one in self.exercises if isinstance(one, CodeQuestion)}
        check_choice("name", name, list(questions))
        if name not in self._checkers:
            self._checkers[name] = PracticeChecker(questions[name], self._lesson, self._work)
        return self._checkers[name]

    def _checker_for(self, function: object) -> PracticeChecker | None:
        name = getattr(function, "__name__", "")
        functions = [
            one.name for one in self.exercises if isinstance(one, CodeQuestion) and not one.is_program
        ]
        return self._checker_named(name) if name in functions else None

    def _help_named(self, name: str) -> PracticeHelp:
        checker = self._checker_named(name)
        if name not in self._helps:
            self._helps[name] = PracticeHelp(checker)
        return self._helps[name]

    def _tell(self, notices: list[Notice]) -> None:
        if notices:
            display(Card("bad", "", sentences(notices, self._texts)))


def check_choice(name: str, value: object, choices: list[str]) -> None:
    if value not in choices:
        near = get_close_matches(str(value), choices) or choices
        raise BadInput("choice", name=name, value=repr(value), choices=", ".join(map(repr, near)))


def _show(widget: Widget) -> None:
    close_on_rerun(lambda: close_all(widget))
    display(widget)
