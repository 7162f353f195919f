"""The one object that a notebook talks to."""

from dataclasses import fields, replace
from difflib import get_close_matches
from typing import Any

from IPython.display import display

from match3.course.checking import ExerciseChecker, NoDraft
from match3.course.help import StepHelp
from match3.course.loader import Course
from match3.course.playing import start_step
from match3.course.watching import Recording, watch
from match3.draw.card import Card
from match3.game.errors import BadInput
from match3.game.parts import LIBRARY, Part
from match3.notebook import cell_errors, cell_runs
from match3.notebook.board import BoardWidget
from match3.notebook.help import HelpButtons
from match3.notebook.lifetime import close_all, close_on_rerun
from match3.notebook.puzzle import Puzzles
from match3.notebook.replay import Replay
from match3.runner.linking import load
from match3.runner.source import Source, model_source
from match3.storage.folder import find_home
from match3.storage.notices import Notice, sentences
from match3.storage.saved_work import SavedWork
from match3.text import Texts
from match3.tutor.verdict import Verdict


class Step:
    def __init__(self, course: Course, number: int, work: SavedWork, texts: Texts) -> None:
        self.number, self.lang = number, texts.lang
        self._course, self._work, self._texts = course, work, texts
        self._exercise, self._lesson = course.exercise(number), course.lesson(number, self.lang)
        self._checker = ExerciseChecker(self._exercise, self._lesson, work)
        self._help = StepHelp(self._exercise, self._lesson, work)
        cell_errors.install(texts)
        cell_runs.install()
        if find_home(work.home):
            self._tell(work.update(lambda progress: setattr(progress, "last_step", int(number))))

    def __repr__(self) -> str:
        return self._texts("notebook.title", number=self.number, title=self._lesson.title)

    def parts(self, *names: str) -> Any:
        """The learner's saved versions of these parts, else the library's: one function, or a tuple of several."""
        others = [name for name in names if name not in list(LIBRARY)]  # only these need every step loaded
        for name in others:
            _check_choice("step.parts", name, list(self._course.models))
        fallbacks = [model_source(self._course.models[name]) for name in others]
        saved, notices = self._work.in_use([*LIBRARY, *others])
        loaded = load([*fallbacks, *saved])
        broken = [name for name in loaded.broken if name in (*self._exercise.built, *others)]
        self._tell(notices + [Notice("broken_part", name) for name in broken])
        return loaded.parts[names[0]] if len(names) == 1 else tuple(loaded.parts[name] for name in names)

    def check(self, *functions: Part) -> Verdict:
        """Try the learner's functions on many cases, and save each one that is right on all of them."""
        return self._checker.check(functions)

    def watch(self, function: Part, *arguments: Any) -> Replay | Card:
        """Replay a function line by line: on copies of `arguments`, else on the case where its check failed."""
        watched = watch(self._checker, function, arguments)
        return Replay(self._texts, watched) if isinstance(watched, Recording) else watched

    def help(self) -> HelpButtons:
        """Buttons for `hint`, `puzzle` and `solution`."""
        return HelpButtons(self._help)

    def hint(self) -> Card:
        """The next nudge."""
        return self._help.hint()

    def puzzle(self) -> Puzzles:
        """The model answer's lines, to put in order and indent."""
        puzzles = Puzzles(self._help)
        close_on_rerun(lambda: close_all(puzzles))
        return puzzles

    def solution(self) -> Card:
        """The model answer, with a note on each line."""
        return self._help.solution()

    def play(self, *functions: Part, grid: str | None = None, **settings: Any) -> BoardWidget:
        """This step's board, with these settings changed. The functions given run even if they have not passed."""
        declared, behaviour = self._course.board(self.number)
        for name in settings:
            _check_choice("step.play", name, [field.name for field in fields(declared)])
        chosen, built = replace(declared, **settings), self._exercise.built
        # These two settings wait for the part that gives them meaning.
        chosen = replace(chosen, specials=chosen.specials and "special_for" in built)
        bot = chosen.bot and "choose_move" in built
        drafts = self._checker.drafts(functions)
        remarks = [self._not_run(name, draft) for name, draft in drafts.items() if isinstance(draft, NoDraft)]
        sources = [draft for draft in drafts.values() if isinstance(draft, Source)]
        session, first = start_step(self._lesson, chosen, behaviour, self._exercise, sources, self._work)
        return BoardWidget(session, first, self._work, grid, bot, remarks)

    def _not_run(self, name: str, why: NoDraft) -> str:
        if why == NoDraft():
            return self._texts("board.not_started", name=name)
        return f"{self._checker.explain(name, why)} {self._texts('draft.board_without', name=name)}"

    def _tell(self, notices: list[Notice]) -> None:
        if notices:
            display(Card("bad", "", sentences(notices, self._texts)))


def _check_choice(name: str, value: object, choices: list[str]) -> None:
    if value not in choices:
        near = get_close_matches(str(value), choices) or choices
        raise BadInput("choice", name=name, value=repr(value), choices=", ".join(map(repr, near)))
