"""The one object that a notebook talks to."""

from dataclasses import fields, replace
from difflib import get_close_matches
from typing import Any

from IPython.display import display

from match3.course.checking import Checker
from match3.course.ladder import HelpDesk, Ladder
from match3.course.lesson import exercise, lesson, models
from match3.course.panel import Panel
from match3.course.playing import play_stage
from match3.course.verdict import Verdict
from match3.course.watching import watch
from match3.game.errors import BadInput
from match3.game.parts import LIBRARY, Part
from match3.tutor import cell_errors
from match3.tutor.folder import find_home
from match3.tutor.kit import load
from match3.tutor.source import Source, model_source
from match3.tutor.work import Work
from match3.view.card import Card
from match3.view.lifetime import close_all, close_on_rerun
from match3.view.puzzle import Puzzles
from match3.view.replay import Replay


class Step:
    def __init__(self, number: int, work: Work) -> None:
        self.number, self.lang = number, work.words.lang
        self._exercise, self._work, self._words = exercise(number), work, work.words
        self._lesson = lesson(number, self.lang)
        self._checker, self._ladder = Checker(self._lesson, work), Ladder(self._lesson, work)
        cell_errors.install(work.words)
        if find_home():
            work.update(lambda progress: setattr(progress, "last_step", int(number)))
            self._tell()

    def __repr__(self) -> str:
        return self._words("notebook.title", number=self.number, title=self._lesson.title)

    def parts(self, *names: str) -> Any:
        """The learner's saved versions of these parts, else the library's: one function, or a tuple of several."""
        others = [name for name in names if name not in list(LIBRARY)]  # only these need every step loaded
        for name in others:
            _check_choice("step.parts", name, list(models()))
        fallbacks = [model_source(models()[name]) for name in others]
        kit = load([*fallbacks, *self._work.in_use([*LIBRARY, *others])])
        broken = [name for name in kit.broken if name in (*self._exercise.built, *others)]
        self._work.notices += [self._words("work.broken_part", name=name) for name in broken]
        self._tell()
        return kit.parts[names[0]] if len(names) == 1 else tuple(kit.parts[name] for name in names)

    def check(self, *functions: Part) -> Verdict:
        """Try the learner's functions on many cases, and save each one that is right on all of them."""
        return self._checker.check(functions)

    def watch(self, function: Part, *arguments: Any) -> Replay | Card:
        """Replay a function line by line: on copies of `arguments`, else on the case where its check failed."""
        return watch(self._checker, function, arguments)

    def help(self) -> HelpDesk:
        """Buttons for `hint`, `puzzle` and `solution`."""
        return HelpDesk(self._ladder)

    def hint(self) -> Card:
        """The next nudge."""
        return self._ladder.hint()

    def puzzle(self) -> Puzzles:
        """The model answer's lines, to put in order and indent."""
        puzzles = self._ladder.puzzle()
        close_on_rerun(lambda: close_all(puzzles))
        return puzzles

    def solution(self) -> Card:
        """The model answer, with a note on each line."""
        return self._ladder.solution()

    def play(self, *functions: Part, grid: str | None = None, **settings: Any) -> Panel:
        """This step's board. The functions given run even if they have not passed; `settings` change the Stage."""
        for name in settings:
            _check_choice("step.play", name, [field.name for field in fields(self._exercise.stage)])
        drafts = self._checker.drafts(functions)
        unwritten = [name for name, draft in drafts.items() if isinstance(draft, Verdict)]
        remarks = [self._words("board.not_started", name=name) for name in unwritten]
        sources = [draft for draft in drafts.values() if isinstance(draft, Source)]
        stage = replace(self._exercise.stage, **settings)
        return play_stage(stage, self._exercise.built, sources, self._work, grid, remarks)

    def _tell(self) -> None:
        if notices := self._work.take_notices():
            display(Card("bad", "", notices))


def _check_choice(name: str, value: object, choices: list[str]) -> None:
    if value not in choices:
        near = get_close_matches(str(value), choices) or choices
        raise BadInput("choice", name=name, value=repr(value), choices=", ".join(map(repr, near)))
