"""The one object that a notebook talks to."""

from dataclasses import fields, replace
from difflib import get_close_matches
from typing import Any

from IPython.display import display

from match3.course.checking import ExerciseChecker
from match3.course.lesson import exercise, lesson, models
from match3.draw.card import Card
from match3.game.errors import BadInput
from match3.game.parts import LIBRARY, Part
from match3.notebook import cell_errors
from match3.notebook.board import BoardWidget
from match3.notebook.help import HelpButtons, StepHelp
from match3.notebook.lifetime import close_all, close_on_rerun
from match3.notebook.playing import play_step
from match3.notebook.puzzle import Puzzles
from match3.notebook.replay import Replay
from match3.notebook.watching import watch
from match3.runner.linking import load
from match3.runner.source import Source, model_source
from match3.storage.folder import find_home
from match3.storage.saved_work import SavedWork
from match3.tutor.verdict import Verdict


class Step:
    def __init__(self, number: int, work: SavedWork) -> None:
        self.number, self.lang = number, work.texts.lang
        self._exercise, self._work, self._texts = exercise(number), work, work.texts
        self._lesson = lesson(number, self.lang)
        self._checker, self._help = ExerciseChecker(self._lesson, work), StepHelp(self._lesson, work)
        cell_errors.install(work.texts)
        if find_home():
            work.update(lambda progress: setattr(progress, "last_step", int(number)))
            self._tell()

    def __repr__(self) -> str:
        return self._texts("notebook.title", number=self.number, title=self._lesson.title)

    def parts(self, *names: str) -> Any:
        """The learner's saved versions of these parts, else the library's: one function, or a tuple of several."""
        others = [name for name in names if name not in list(LIBRARY)]  # only these need every step loaded
        for name in others:
            _check_choice("step.parts", name, list(models()))
        fallbacks = [model_source(models()[name]) for name in others]
        loaded = load([*fallbacks, *self._work.in_use([*LIBRARY, *others])])
        broken = [name for name in loaded.broken if name in (*self._exercise.built, *others)]
        self._work.notices += [self._texts("work.broken_part", name=name) for name in broken]
        self._tell()
        return loaded.parts[names[0]] if len(names) == 1 else tuple(loaded.parts[name] for name in names)

    def check(self, *functions: Part) -> Verdict:
        """Try the learner's functions on many cases, and save each one that is right on all of them."""
        return self._checker.check(functions)

    def watch(self, function: Part, *arguments: Any) -> Replay | Card:
        """Replay a function line by line: on copies of `arguments`, else on the case where its check failed."""
        return watch(self._checker, function, arguments)

    def help(self) -> HelpButtons:
        """Buttons for `hint`, `puzzle` and `solution`."""
        return HelpButtons(self._help)

    def hint(self) -> Card:
        """The next nudge."""
        return self._help.hint()

    def puzzle(self) -> Puzzles:
        """The model answer's lines, to put in order and indent."""
        puzzles = self._help.puzzle()
        close_on_rerun(lambda: close_all(puzzles))
        return puzzles

    def solution(self) -> Card:
        """The model answer, with a note on each line."""
        return self._help.solution()

    def play(self, *functions: Part, grid: str | None = None, **settings: Any) -> BoardWidget:
        """This step's board. The functions given run even if they have not passed; `settings` change the Stage."""
        for name in settings:
            _check_choice("step.play", name, [field.name for field in fields(self._exercise.settings)])
        drafts = self._checker.drafts(functions)
        unwritten = [name for name, draft in drafts.items() if isinstance(draft, Verdict)]
        remarks = [self._texts("board.not_started", name=name) for name in unwritten]
        sources = [draft for draft in drafts.values() if isinstance(draft, Source)]
        stage = replace(self._exercise.settings, **settings)
        return play_step(stage, self._exercise.built, sources, self._work, grid, remarks)

    def _tell(self) -> None:
        if notices := self._work.take_notices():
            display(Card("bad", "", notices))


def _check_choice(name: str, value: object, choices: list[str]) -> None:
    if value not in choices:
        near = get_close_matches(str(value), choices) or choices
        raise BadInput("choice", name=name, value=repr(value), choices=", ".join(map(repr, near)))
