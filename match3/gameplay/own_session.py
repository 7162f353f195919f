"""A learner's own game in progress: level after level, and on after a house rule has failed."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING
from zlib import crc32

from match3.game.board import EMPTY, Board, Cell
from match3.game.game import Game
from match3.game.moves import on_board
from match3.game.parts import REPLACEABLE, Part
from match3.gameplay import shows, wider_rules
from match3.gameplay.behaviour import FINISHED
from match3.gameplay.own_game import OwnGame
from match3.gameplay.part_choice import PartChoice
from match3.gameplay.recorder import Recorder
from match3.gameplay.scene import Gesture, Scene
from match3.gameplay.session import Answer, GameSession
from match3.gameplay.usable import UnusableValue
from match3.runner.guard import Outcome
from match3.runner.linking import Unusable
from match3.runner.source import Source
from match3.text import Texts

if TYPE_CHECKING:
    from match3.storage.saved_work import SavedWork

_DIAGONAL = 20  # pixels each way, with a cell as 50


class OwnSession(GameSession):
    """`scores` is the folder for best scores, which lies in `work` if that is given. `level` counts from 0."""

    def __init__(
        self,
        own: OwnGame,
        texts: Texts,
        scores: Path | None = None,
        seed: int | None = None,
        level: int = 0,
        work: "SavedWork | None" = None,
    ) -> None:
        self.own, self.levels, self._scores, self._work = own, own.levels, scores, work
        self.level = level if 0 <= level < len(self.levels) else 0
        self.set_aside: list[str] = []
        self._has_won = False
        game = self.levels[self.level].game() if self.levels else own.free_game(seed)
        super().__init__(game, texts)

    def begin(self) -> Answer:
        return self._going_on(self.start(deal=True))

    def answer(self, gesture: Gesture) -> Answer | None:
        if gesture["kind"] == "again" and gesture["turn"] == self._turn and self._has_won:
            self.level, self._has_won = (self.level + 1) % len(self.levels), False
            self.game = self.levels[self.level].game()
            self.reload_parts()
        answer = super().answer(gesture)
        return answer and self._going_on(answer)

    def reload_parts(self) -> None:
        """Set the whole session up for its level and its rules."""
        ruled, level = self.own.ruled, self.levels[self.level] if self.levels else None
        self.behaviour = replace(FINISHED, shows=(*FINISHED.shows, _level_number))
        if "settle" in ruled and not self.game.with_specials:
            self.behaviour = replace(self.behaviour, cascade=lambda game, move: game.settle())
        self.recorder = Recorder(self.game, self.texts, self.behaviour)
        self.game.gravity_is_classic = "apply_gravity" not in ruled
        self.choice = PartChoice(self._work, self.own.sources(), tuple(REPLACEABLE), switchable=())
        self.target = level.target if level else None
        if ruled:  # the classic remarks on a swap would judge it by the classic rules
            refused = self.texts("own.no_swap")
            self.messages = {
                "no_match": refused,
                "match_refused": refused,
                "not_put_back": "",
                "not_swapped": "",
            }
        # A best score holds for one set of rules and one level.
        kind = " ".join([level.code if level else "", *(rule.text for rule in self.own.rules)])
        self.records = self._scores / f"{crc32(kind.encode(errors='replace')):08x}" if self._scores else None
        super().reload_parts()

    def _checked(self, source: Source, part: Part) -> Part:
        checked = super()._checked(source, part)
        if source.module == wider_rules.__name__:
            return wider_rules.remembering(checked)
        is_own_gravity = (source.name, source.owner) == ("apply_gravity", "house")
        return wider_rules.following_gems(checked, self._note_moves) if is_own_gravity else checked

    def _effort(self) -> float:
        """With other neighbours, the search for moves asks about every pair of cells."""
        return super()._effort() * (4 if "are_neighbours" in self.own.ruled else 1)

    def _note_moves(self, board: Board, origins: dict[Cell, Cell]) -> None:
        if board is self.game.board:
            specials, self.recorder.origins = self.game.specials, origins
            self.game.specials = {cell: specials[was] for cell, was in origins.items() if was in specials}

    def _swipe(self, cell: Cell, dx: float, dy: float) -> None:
        corner = (cell[0] + (1 if dy > 0 else -1), cell[1] + (1 if dx > 0 else -1))
        is_diagonal = min(abs(dx), abs(dy)) >= _DIAGONAL and "swipe_target" not in self.own.ruled
        if (
            is_diagonal
            and on_board(self.game.board, corner)
            and self.game.parts["are_neighbours"](cell, corner)
        ):
            return self.move(cell, corner)
        super()._swipe(cell, dx, dy)

    def _again(self) -> None:
        super()._again()
        self._keep_record()

    def _full_scene(self) -> Scene:
        scene = super()._full_scene()
        self._has_won = bool(
            scene["ending"] and self.target and self.game.score >= self.target and not self._bot_has_moved
        )
        if self._has_won and self.level + 1 < len(self.levels):
            scene["again"] = self.texts("own.next_level")
        elif self._has_won and len(self.levels) > 1:
            scene["ending"][0] = self.texts("own.all_levels")
        return scene

    def _going_on(self, answer: Answer) -> Answer:
        """Play on without the code that failed, or every move would fail again."""
        latest = answer
        while (failed := latest.failure) and (culprits := self._culprits(failed)):
            self.set_aside += [source.name for source in culprits]
            self.own = replace(
                self.own,
                saved=[source for source in self.own.saved if source not in culprits],
                rules=[rule for rule in self.own.rules if rule not in culprits],
            )
            self._scores, self.best = None, None
            self.reload_parts()
            self.note = self.texts("own.set_aside", names=", ".join(self.set_aside))
            must_deal = _is_unplayable(self.game, self.scene)
            latest = self.start(deal=must_deal or any(one.name == "Scoreboard" for one in culprits))
        return answer if latest is answer else self._answer([*answer.outcomes, *latest.outcomes])

    def _culprits(self, failed: Outcome) -> list[Source]:
        """The part that is known to have failed; else all house rules; else all the learner's parts."""
        error, loaded = failed.error, self.chosen.loaded
        named = [name for name, outcome in loaded.broken.items() if outcome is failed]
        if isinstance(error, Unusable):
            named = [error.name]
        elif isinstance(error, UnusableValue):
            named = [error.part.partition(".")[0]]
        elif failed.place and failed.place.source.owner == "house":
            named = [failed.place.source.name]
        rules, saved = list(self.own.rules), list(self.own.saved)
        known = [source for source in (*rules, *saved) if source.name in named][:1]
        at_place = [source for source in saved if failed.place and source == failed.place.source]
        return known or rules or at_place or saved


def _is_unplayable(game: Game, scene: Scene) -> bool:
    return any(EMPTY in row for row in game.board) or scene["board"] != game.board


def _level_number(session: GameSession, scene: Scene) -> None:
    if isinstance(session, OwnSession) and len(session.levels) > 1:
        shows.add_stat(session, scene, "level", session.level + 1)
