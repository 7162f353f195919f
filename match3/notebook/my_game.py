"""What a notebook does with the learner's own game."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from reprlib import repr as brief
from typing import Any

from match3.course import house_rules
from match3.draw.card import Card
from match3.game.errors import BadInput
from match3.game.level import Level
from match3.game.parts import REPLACEABLE, Part
from match3.gameplay import own_work
from match3.gameplay.design import MOST_PICTURE, picture_address
from match3.gameplay.own_game import OwnGame
from match3.gameplay.own_session import OwnSession
from match3.notebook import cell_errors, cell_limits, cell_output, cell_runs
from match3.notebook.board import BoardWidget
from match3.notebook.design_form import FIELDS, DesignForm, save_design
from match3.notebook.lifetime import close_all, close_on_rerun
from match3.notebook.own_forms import ExportForm, RuleList
from match3.notebook.own_trial import Trial
from match3.notebook.practice import check_choice
from match3.storage.notices import Notice, sentences
from match3.storage.own_files import SCORES
from match3.storage.saved_work import SavedWork
from match3.text import Texts
from match3.tutor import feedback


class MyGame:
    def __init__(self, work: SavedWork, texts: Texts) -> None:
        self._work, self._texts = work, texts
        cell_limits.speak(texts)
        cell_output.divert_outputs()
        cell_errors.install(texts)
        cell_runs.install()

    def __repr__(self) -> str:
        return own_work.read_design(self._work)[0].title or self._texts("own.untitled")

    def design(self, **entries: Any) -> DesignForm | Card:
        """A form for the title, author, color, sound and gems. Those that are given here are stored at once."""
        for name in entries:
            check_choice("design", name, list(FIELDS))
        try:
            if "gems" in entries:
                entries["gems"] = self._gems(entries["gems"])
        except BadInput as error:
            return Card("bad", self._texts("own.not_saved"), [self._texts.cause(error)])
        except OSError as error:
            return Card(
                "bad", self._texts("own.not_saved"), [self._texts("own.no_picture", name=error.filename)]
            )
        if entries:
            return save_design(self._work, self._texts, **entries)
        form = DesignForm(self._work, self._texts)
        close_on_rerun(lambda: close_all(form))
        return form

    def house_rule(self, *unnamed: Any, **functions: Part) -> Trial | Card:
        """Try functions in place of the parts that they are named for, as in `house_rule(points=my_points)`."""
        if unnamed or not functions:
            raise BadInput("unnamed_rule")
        for name in functions:
            check_choice("house_rule", name, list(REPLACEABLE))
        (own, notices), texts = own_work.read_game(self._work), self._texts
        try:
            rules = [house_rules.take(name, function, texts) for name, function in functions.items()]
            with cell_limits.known_to_end():
                uncalled = house_rules.try_out(own, rules, texts)
        except house_rules.RuleRefused as refused:
            return refused.card
        said = [texts("own.rule_runs", names=feedback.names(functions))]
        if uncalled:
            said.append(texts("own.never_called", names=feedback.names(uncalled)))
        tried = replace(own, design=replace(own.design, levels=())).with_rules(rules)
        board = self._board(tried, notices, seed=1, keeps_best=False)
        return Trial(board, said, lambda: own_work.keep_rules(self._work, rules))

    def rules(self) -> RuleList:
        """The house rules that are kept, each with a switch."""
        return RuleList(self._work, self._texts)

    def campaign(self, *levels: Level | str | Sequence[Level | str]) -> Trial:
        """Try these levels, or their codes, one after the other. With none, the game is a free one again."""
        flat = [one for level in levels for one in (level if isinstance(level, list | tuple) else [level])]
        codes = [level.code if isinstance(level, Level) else level for level in flat]
        own, notices = own_work.read_game(self._work)
        board = self._board(replace(own, design=own.design.changed(levels=codes)), notices, keeps_best=False)
        said = self._texts("own.levels", count=len(codes)) if codes else self._texts("own.no_levels")
        return Trial(board, [said], lambda: own_work.change_design(self._work, levels=codes))

    def play(self, seed: int | None = None, grid: str | None = None) -> BoardWidget:
        """The game as it would be exported."""
        return self._board(*own_work.read_game(self._work), seed=seed, grid=grid)

    def export(self) -> ExportForm:
        """A button that makes the game into one HTML file."""
        return ExportForm(self._work, self._texts)

    def _board(
        self,
        own: OwnGame,
        notices: list[Notice],
        seed: int | None = None,
        grid: str | None = None,
        keeps_best: bool = True,
    ) -> BoardWidget:
        work, texts = self._work, self._texts
        session = OwnSession(own, texts, work.folder / SCORES if keeps_best else None, seed, work=work)
        first = session.begin()
        return BoardWidget(session, first, work, grid, "choose_move" in own.ruled, sentences(notices, texts))

    def _gems(self, given: Any) -> list[dict[str, str]]:
        """Each is an emoji, a colour like "#ff0000", a picture's file, or "" for the classic gem."""
        if not isinstance(given, list | tuple):
            raise BadInput("not_gems", value=brief(given))
        gems = [asdict(gem) for gem in own_work.read_design(self._work)[0].gems]
        return [*(_gem(str(face).strip(), number) for number, face in enumerate(given)), *gems[len(given) :]]


def _gem(face: str, number: int) -> dict[str, str]:
    if len(face) > 3 and face.startswith("#"):
        return {"color": face}
    if not Path(face).suffix:
        return {"emoji": face}
    with Path(face).open("rb") as file:
        return {"picture": picture_address(file.read(MOST_PICTURE + 1), number)}
