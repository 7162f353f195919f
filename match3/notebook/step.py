"""The one object that a notebook talks to."""

from dataclasses import fields, replace
from typing import Any

from match3.course.checking import ExerciseChecker, NoDraft
from match3.course.help import StepHelp
from match3.course.loader import Course
from match3.course.playing import start_step
from match3.draw.card import Card
from match3.game.parts import LIBRARY, Part
from match3.notebook.board import BoardWidget
from match3.notebook.help import HelpButtons
from match3.notebook.lifetime import close_all, close_on_rerun
from match3.notebook.my_game import MyGame
from match3.notebook.practice import Practice, check_choice
from match3.notebook.puzzle import Puzzles
from match3.runner.linking import load
from match3.runner.source import Source, model_source
from match3.storage.notices import Notice
from match3.storage.saved_work import SavedWork
from match3.text import Texts
from match3.tutor.verdict import Verdict


class Step(Practice):
    def __init__(self, course: Course, number: int, work: SavedWork, texts: Texts) -> None:
        self._course, self._exercise = course, course.exercise(number)
        super().__init__(course, number, work, texts)
        self._checker = ExerciseChecker(self._exercise, self._lesson, work)
        self._help = StepHelp(self._exercise, self._lesson, work)

    def parts(self, *names: str) -> Any:
        """The learner's saved versions of these parts, else the library's: one function, or a tuple of several."""
        others = [name for name in names if name not in list(LIBRARY)]  # only these need every step loaded
        for name in others:
            check_choice("step.parts", name, list(self._course.models))
        fallbacks = [model_source(self._course.models[name]) for name in others]
        saved, notices = self._work.in_use([*LIBRARY, *others])
        loaded = load([*fallbacks, *saved])
        broken = [name for name in loaded.broken if name in (*self._exercise.built, *others)]
        self._tell(notices + [Notice("broken_part", name) for name in broken])
        return loaded.parts[names[0]] if len(names) == 1 else tuple(loaded.parts[name] for name in names)

    def check(self, *functions: Part) -> Verdict:
        """Try the learner's functions on many cases, and save each one that is right on all of them."""
        if len(functions) == 1 and (checker := self._checker_for(functions[0])):
            return checker.check_function(functions[0])
        return self._checker.check(functions)

    def help(self) -> HelpButtons:
        """Buttons for `hint`, `puzzle` and `solution`."""
        return HelpButtons(self._help)

    def hint(self, name: str = "") -> Card:
        """The next nudge, for the main task unless a practice question is named."""
        return super().hint(name) if name else self._help.hint()

    def puzzle(self) -> Puzzles:
        """The model answer's lines, to put in order and indent."""
        puzzles = Puzzles(self._help)
        close_on_rerun(lambda: close_all(puzzles))
        return puzzles

    def solution(self, name: str = "") -> Card:
        """The model answer, with a note on each line; or the answer to a practice question."""
        return super().solution(name) if name else self._help.solution()

    def play(self, *functions: Part, grid: str | None = None, **settings: Any) -> BoardWidget:
        """This step's board, with these settings changed. The functions given run even if they have not passed."""
        declared, behaviour = self._course.board(self.number)
        for name in settings:
            check_choice("step.play", name, [field.name for field in fields(declared)])
        chosen, built = replace(declared, **settings), self._exercise.built
        # These two settings wait for the part that gives them meaning.
        chosen = replace(chosen, specials=chosen.specials and "special_for" in built)
        bot = chosen.bot and "choose_move" in built
        drafts = self._checker.drafts(functions)
        remarks = [self._not_run(name, draft) for name, draft in drafts.items() if isinstance(draft, NoDraft)]
        sources = [draft for draft in drafts.values() if isinstance(draft, Source)]
        session, first = start_step(self._lesson, chosen, behaviour, self._exercise, sources, self._work)
        return BoardWidget(session, first, self._work, grid, bot, remarks)

    @property
    def my_game(self) -> MyGame:
        """The learner's own game, which no check looks at."""
        return MyGame(self._work, self._texts)

    def _main_checker(self) -> ExerciseChecker:
        return self._checker

    def _not_run(self, name: str, why: NoDraft) -> str:
        if why == NoDraft():
            return self._texts("board.not_started", name=name)
        return f"{self._checker.explain(name, why)} {self._texts('draft.board_without', name=name)}"
