"""A game in progress, with no widget: it answers a player's gestures with scenes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from copy import copy, deepcopy
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from match3.game.board import Cell, all_cells, as_board, as_cell
from match3.game.dealing import empty_board
from match3.game.game import Game
from match3.game.moves import on_board
from match3.game.parts import Part
from match3.gameplay.behaviour import FINISHED, Behaviour, Outlook
from match3.gameplay.best_score import BestScore
from match3.gameplay.part_choice import PartChoice
from match3.gameplay.recorder import Recorder, listed
from match3.gameplay.scene import Gesture, Scene
from match3.gameplay.usable import UnusableValue, check_scoreboard, with_value_checked
from match3.runner.guard import SECONDS, STEPS, Guard, Outcome
from match3.runner.linking import with_result_checked
from match3.runner.source import Source
from match3.text import Texts


@dataclass(frozen=True)
class Answer:
    scene: Scene
    outcomes: Sequence[Outcome]  # how the learner's code fared

    @property
    def failure(self) -> Outcome | None:
        return next((outcome for outcome in self.outcomes if outcome.status != "done"), None)


class GameSession:
    """`records` is the folder for best scores, and `messages` are a step's own texts."""

    def __init__(
        self,
        game: Game,
        texts: Texts,
        choice: PartChoice | None = None,
        behaviour: Behaviour = FINISHED,
        records: Path | None = None,
        messages: Mapping[str, str] | None = None,
    ) -> None:
        self.game, self.texts, self.behaviour, self.records = game, texts, behaviour, records
        self.choice, self.messages = choice or PartChoice(), messages or {}
        self.recorder = Recorder(game, texts, behaviour)
        self.selected: Cell | None = None
        self.note = ""
        self.target: int | None = None
        self.best: int | None = None
        self.outlook = Outlook()
        self.bot_plays = False
        self._bot_has_moved = self._set_record = False  # in this game
        self._guard, self._bot_rng = Guard(), Random(game.seed)
        self._looked_ahead = False  # whether `outlook` is of the board as it is now
        self._over = self._wants_rest = False  # as last drawn: asking the game would run the learner's code
        self._serial = self._turn = 0
        self.scene = self._bare_scene()  # the latest; it is shown again if the learner's code fails
        self.reload_parts()

    def start(self, *setup: Callable[[], object], deal: bool = False) -> Answer:
        """The first scene. If the learner's dealer fails, the board stays empty rather than pass for theirs."""
        outcomes = []
        if deal:
            self.game.board = empty_board(self.game.rows, self.game.cols)
            self.scene = self._bare_scene()
            outcomes.append(self._attempt(self._restart, draw=False))
        dealt = all(outcome.status == "done" for outcome in outcomes)
        outcomes += [self._attempt(action, draw=False) for action in (*setup, self._keep_record)]
        if dealt:
            outcomes.append(self._attempt(self._look_ahead))
        self.scene["frames"] = []
        broken = self.chosen.loaded.broken
        outcomes += [broken[draft.name] for draft in self.choice.drafts if draft.name in broken]
        return self._answer(outcomes)

    def answer(self, gesture: Gesture) -> Answer | None:
        """Act on a gesture, wholly or not at all. None if there is nothing new to show."""
        wanted = gesture["kind"] != "rest" or self._wants_rest
        if gesture["turn"] != self._turn or not wanted:
            return None
        actions: dict[str, Callable[[], None]] = {
            "click": lambda: self._click(self._cell(gesture["number"])),
            "swipe": lambda: self._swipe(self._cell(gesture["number"]), gesture["dx"], gesture["dy"]),
            "rest": self._rest,
            "again": self._again,
        }
        was_over = self._over
        outcomes = [self._attempt(actions[gesture["kind"]])]
        if outcomes[0].status != "done" and gesture["kind"] != "rest":
            self.scene["note"] = self.text("undone")
        if self._over and not was_over:
            frames = self.scene["frames"]
            outcomes.append(self._attempt(self._keep_record))
            self.scene["frames"] = frames
        return self._answer(outcomes)

    def refresh(self) -> Answer:
        """Draw again, after a part was switched or the bot turned on."""
        self._forget_outlook()
        return self._answer([self._attempt(lambda: None)])

    def move(self, a: Cell, b: Cell) -> None:
        """Play a swap to its end, and record its frames."""
        game, behaviour = self.game, self.behaviour
        self.selected, self.note = None, ""
        with self.recorder.move():
            made = not game.over and behaviour.swap(game, a, b)
            if made and behaviour.counts_moves:
                game.scoreboard.add_move(behaviour.cascade(game, (a, b)))
            elif made:
                game.scoreboard.score += behaviour.cascade(game, (a, b))
            check_scoreboard(game)
        if self.recorder.remark:
            self.note = self.text(self.recorder.remark)
        if made:
            self._forget_outlook()
            if behaviour.after_move:
                behaviour.after_move(self)

    def text(self, key: str, **details: object) -> str:
        """One of the step's own messages, else one of board.yaml."""
        if key in self.messages:
            return self.messages[key].format(**details)
        return self.texts(f"board.{key}", **details)

    def on_board(self, cells: Iterable[Any]) -> list[Cell]:
        """Those of the cells, which a learner's part may have made, that the board has."""
        return sorted(set(map(as_cell, cells)) & set(all_cells(self.game.board)))

    def reload_parts(self) -> None:
        def wrap(source: Source, part: Part) -> Part:
            return self.recorder.wrap(source.name, self._checked(source, part))

        self.chosen = self.choice.load(self._guard, wrap)
        self.game.parts = self.chosen.loaded.parts

    def _checked(self, source: Source, part: Part) -> Part:
        return with_value_checked(self.game, source, with_result_checked(source, part))

    def _answer(self, outcomes: Sequence[Outcome]) -> Answer:
        answer = Answer(self.scene, outcomes)
        if not (failed := answer.failure):
            self.scene["alert"] = ""
        elif isinstance(failed.error, UnusableValue):
            self.scene["alert"] = self.text("unusable")
        else:
            self.scene["alert"] = self.text("endless" if failed.status == "endless" else "crashed")
        return answer

    def _attempt(self, action: Callable[[], object], draw: bool = True) -> Outcome:
        """Run learner code under the guard. If it fails, the game goes back to where it was."""
        game = self.game
        position = (*deepcopy((game.board, game.specials)), _copy_of(game.scoreboard))
        rng_state, outlook = game.rng.getstate(), (self.outlook, self._looked_ahead)
        self.recorder.frames = []
        effort = self._effort()

        def act() -> Scene:
            action()
            return self._full_scene() if draw else self._bare_scene()

        outcome = self._guard.run(act, int(8 * STEPS * effort), SECONDS * effort)
        if outcome.status == "done":
            self.scene = outcome.result
        else:
            game.board, game.specials, game.scoreboard = position
            game.rng.setstate(rng_state)
            self.outlook, self._looked_ahead = outlook
            self.selected, self.note, self.bot_plays, self._wants_rest = None, "", False, False
            self.scene = {**self.scene, "frames": [], "selected": None, "note": "", "wants_rest": False}
            if not self._looked_ahead:  # the count is of an earlier board, and no new one is coming
                self.outlook = Outlook()
                self.scene["stats"] = [stat for stat in self.scene["stats"] if stat["key"] != "possible"]
        self._serial += 1
        self._turn += bool(self.scene["frames"])
        self.scene["serial"], self.scene["turn"] = self._serial, self._turn
        return outcome

    def _effort(self) -> float:
        """How many times the usual budget an action gets. The search for moves grows like this."""
        return max(1, (self.game.rows * self.game.cols / 100) ** 2)

    def _cell(self, number: int) -> Cell:
        return as_cell(self.game.parts["cell_at"](number, len(self.game.board[0])))

    def _click(self, cell: Cell) -> None:
        self.note = ""
        self.behaviour.click(self, cell)

    def _swipe(self, cell: Cell, dx: float, dy: float) -> None:
        target = self.game.parts["swipe_target"](cell, dx, dy) if self.behaviour.swipes else None
        if target is None:
            self._click(cell)
            if self._tries_swipes() and not self.note:
                self.note = self.text("no_swipe", dx=dx, dy=dy)
        elif on_board(self.game.board, target):
            self.move(cell, target)
        else:
            self.selected, self.note = None, self.text("swipe_off_board", cell=as_cell(target))

    def _tries_swipes(self) -> bool:
        """Whether `swipe_target` is a draft, which may ask for any length of swipe."""
        return "swipe_target" in self.chosen.loaded.owned_by("draft")

    def _rest(self) -> None:
        if not (self._looked_ahead and self.bot_plays):
            return self._look_ahead()
        if move := self.game.parts["choose_move"](as_board(self.game.board), self._bot_rng):
            self.move(*move)
        if self._looked_ahead:
            self.bot_plays, self.note = False, self.text("bot_stopped", move=move)
        else:
            self._bot_has_moved = True

    def _look_ahead(self) -> None:
        """The slow searches. They wait until the move's frames have been sent and played."""
        if self.behaviour.look_ahead:
            self.outlook, self._looked_ahead = self.behaviour.look_ahead(self), True

    def _forget_outlook(self) -> None:
        """The old count stays on screen until the new one is known, so that it does not flicker."""
        self.outlook, self._looked_ahead = Outlook(None if self._over else self.outlook.possible), False

    def _restart(self) -> None:
        self.game.reset()
        check_scoreboard(self.game)
        self.behaviour.deal(self.game)

    def _again(self) -> None:
        self.selected, self.note, self.bot_plays = None, "", False
        self._forget_outlook()
        self._restart()
        self._bot_has_moved = self._set_record = False
        self.recorder.add("deal")

    def _keep_record(self) -> None:
        """Read the best score, after offering this game's if it is over."""
        game = self.game
        if not self.behaviour.keeps_record or self.records is None:
            return
        trial = not {"load_best", "save_best"}.isdisjoint(self.chosen.owners["draft"])
        best = BestScore(self.records, game, trial)
        with suppress(OSError):  # a folder that cannot be written is told of when there is a score to save
            best.copy_for_trial()
        if game.over and not self._bot_has_moved:
            try:
                if self.choice.work:
                    self.choice.work.make_folder()
                self._set_record = best.offer(game.score)
            except OSError as error:
                from match3.storage import files  # an exported page starts sooner without it

                if not files.is_refusal(error):
                    raise
                self.note = self.text("best_not_saved", cause=files.cause(error, self.texts))
        self.best = best.read()

    def _bare_scene(self) -> Scene:
        return Scene(
            serial=0, turn=0, frames=self.recorder.frames, board=as_board(self.game.board),
            specials=listed(self.game.specials), dark=[], selected=None, lit=[], outlined=[], hint=[],
            stats=[], note=self.note, ending=[], wants_rest=False, alert="", whole_swipes=False,
        )  # fmt: skip

    def _full_scene(self) -> Scene:
        scene = self._bare_scene()
        if self.selected and (inside := self.on_board([self.selected])):
            scene["selected"] = inside[0]
        scene["whole_swipes"] = self._tries_swipes()
        scene["hint"] = list(self.outlook.hint)
        for show in self.behaviour.shows:
            show(self, scene)
        over = bool(self.game.over)
        if over:
            scene["ending"], self.bot_plays = self._ending(), False
        elif self.behaviour.look_ahead:
            scene["wants_rest"] = self.bot_plays or not self._looked_ahead
        self._over, self._wants_rest = over, scene["wants_rest"]
        return scene

    def _ending(self) -> list[str]:
        score, heading = int(self.game.score), "game_over"
        if self.target is not None and not self._bot_has_moved:
            heading = "won" if score >= self.target else "lost"
        lines = [self.text(heading), self.text("final", score=score)]
        if self._bot_has_moved:
            lines.append(self.text("bot_game"))
        elif self._set_record and self.best == score:
            lines.append(self.text("record"))
        return lines


def _copy_of(scoreboard: Any) -> Any:
    try:
        return deepcopy(scoreboard)
    except TypeError:  # the learner's holds something that cannot be copied, such as a module or an open file
        return copy(scoreboard)
