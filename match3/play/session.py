"""Answers a player's gestures with scenes. It does whatever the parts built so far allow, and no more."""

from collections.abc import Callable, Iterable
from copy import copy, deepcopy
from pathlib import Path
from random import Random
from typing import Any

from match3.game.board import EMPTY, Cell, all_cells, as_board, as_cell
from match3.game.dealing import empty_board
from match3.game.game import Game
from match3.game.parts import Part
from match3.play.recorder import Recorder, listed
from match3.play.scene import Gesture, Scene, Stat
from match3.runner.guard import SECONDS, STEPS, Guard, Outcome
from match3.runner.linking import LoadedParts, load, with_result_checked
from match3.runner.source import Source
from match3.storage import files
from match3.text import Texts


class GameSession:
    """`scene` is what to show, and `outcomes` how the learner's code fared, for the latest gesture."""

    def __init__(self, game: Game, built: Iterable[str], texts: Texts, records: Path | None = None) -> None:
        self.game, self.built, self.texts, self.records = game, list(built), texts, records
        self.guard, self.recorder = Guard(), Recorder(game, texts)
        self.target: int | None = None
        self.bot_plays = False
        self.outcomes: list[Outcome] = []
        self._bot_rng = Random(game.seed)
        self._selected: Cell | None = None
        self._note = ""
        self._ahead: tuple[int, list[Cell]] | None = None  # the count of legal moves and the hint, once known
        self._best: int | None = None
        self._serial = self._turn = 0
        self.scene = self._bare_scene()

    def use(self, sources: Iterable[Source]) -> LoadedParts:
        """Play with these parts from now on, and the library's for the rest."""

        def wrap(source: Source, part: Part) -> Part:
            return self.recorder.wrap(source.name, with_result_checked(source, part))

        self.loaded = load(sources, self.guard, wrap)
        unused = "settle" if "next_phase" in self.built else ""  # phases can be animated, so they take over
        self.game.parts = {name: self.loaded.parts[name] for name in self.built if name != unused}
        return self.loaded

    def start(self, *setup: Callable[[], object], deal: bool) -> None:
        """The first scene. If the learner's dealer fails, the board stays empty rather than pass for theirs."""
        self.outcomes = []
        if deal:
            self.game.board = empty_board(self.game.rows, self.game.cols)
            self.scene = self._bare_scene()
        dealt = not deal or self._attempt(self.game.restart, draw=False)
        for action in (*setup, self._keep_record):
            self._attempt(action, draw=False)
        if dealt:
            self._attempt(self._look_ahead)
        self.scene["frames"] = []

    def answer(self, gesture: Gesture) -> bool:
        """Act on a gesture, wholly or not at all. False if there is nothing new to show."""
        if gesture["turn"] != self._turn or (gesture["kind"] == "rest" and not self.scene["wants_rest"]):
            return False
        actions: dict[str, Callable[[], None]] = {
            "click": lambda: self._click(self._cell(gesture["number"])),
            "swipe": lambda: self._swipe(self._cell(gesture["number"]), gesture["dx"], gesture["dy"]),
            "rest": self._rest,
            "again": self._again,
        }
        self.outcomes, was_over = [], bool(self.scene["ending"])
        if self._attempt(actions[gesture["kind"]]) and self.scene["ending"] and not was_over:
            frames = self.scene["frames"]
            self._attempt(self._keep_record)
            self.scene["frames"] = frames
        return True

    def refresh(self) -> None:
        """Draw again, after a part was switched or the bot turned on."""
        self.outcomes, self._ahead = [], None
        self._attempt(lambda: None)

    def _attempt(self, action: Callable[[], object], draw: bool = True) -> bool:
        """Run learner code under the guard. If it fails, the game goes back to where it was."""
        game = self.game
        before = (
            (*deepcopy((game.board, game.specials)), _copy_of(game.scoreboard)),
            game.rng.getstate(),
            self._ahead,
        )
        self.recorder.frames = []
        effort = max(1, (game.rows * game.cols / 100) ** 2)  # the search for moves grows like this

        def act() -> Scene:
            action()
            return self._full_scene() if draw else self._bare_scene()

        outcome = self.guard.run(act, int(8 * STEPS * effort), SECONDS * effort)
        self.outcomes.append(outcome)
        if outcome.status == "done":
            self.scene = outcome.result
        else:
            (game.board, game.specials, game.scoreboard), state, self._ahead = before
            game.rng.setstate(state)
            self._selected, self.bot_plays = None, False
            self.scene = {**self.scene, "frames": [], "selected": None, "note": "", "wants_rest": False}
        self._serial += 1
        self._turn += bool(self.scene["frames"])
        self.scene["serial"], self.scene["turn"] = self._serial, self._turn
        return outcome.status == "done"

    def _cell(self, number: int) -> Cell:
        return as_cell(self.loaded.parts["cell_at"](number, len(self.game.board[0])))

    def _click(self, cell: Cell) -> None:
        game, parts, (row, col) = self.game, self.game.parts, cell
        self._note = ""
        if "cell_at" not in parts:
            game.board[row][col] = (game.board[row][col] + 1) % game.colors
        elif "next_selection" not in parts:
            self._selected, self._note = cell, self.texts("board.clicked", row=row, col=col)
        elif "swap" in parts and self._selected and parts["are_neighbours"](self._selected, cell):
            self._move(self._selected, cell)
        elif not game.over:
            self._selected = parts["next_selection"](self._selected, cell)

    def _swipe(self, cell: Cell, dx: float, dy: float) -> None:
        target = self.loaded.parts["swipe_target"](cell, dx, dy) if "swap" in self.game.parts else None
        if target is None:
            self._click(cell)
        else:
            self._move(cell, target)

    def _move(self, a: Cell, b: Cell) -> None:
        game, parts = self.game, self.game.parts
        self._selected, self._note = None, ""
        with self.recorder.move():
            made = game.play_out(a, b)
        if not made:
            self._note = self.texts("board.no_match") if self.recorder.frames else ""
            return
        self._ahead = None
        # Until there are cascades, a match that stayed on the board would make every later swap count.
        if "try_swap" in parts and "settle" not in self.built and (left := parts["find_matches"](game.board)):
            what = "leftover" if "clear" in parts else "match"
            self.recorder.add("cheer", cells=self._on_board(left), banner=self.texts(f"board.{what}"))
            game.deal()
            self.recorder.add("deal")
            self._note = self.texts(f"board.{what}_note")

    def _rest(self) -> None:
        if self._ahead is None or not self.bot_plays:
            return self._look_ahead()
        if move := self.game.parts["choose_move"](as_board(self.game.board), self._bot_rng):
            self._move(*move)
        if self._ahead is not None:
            self.bot_plays, self._note = False, self.texts("board.bot_stopped", move=move)

    def _look_ahead(self) -> None:
        """The slow searches. They wait until the move's frames have been sent and played."""
        game, board = self.game, self.game.board
        count = len(game.unstick())
        if game.board is not board:
            self._selected = None
            self.recorder.add("deal", banner=self.texts("board.stuck"))
        hint = game.parts["best_move"](game.board) if "best_move" in game.parts and not game.over else None
        self._ahead = count, self._on_board(hint or ())

    def _again(self) -> None:
        self._selected, self._note, self._ahead, self.bot_plays = None, "", None, False
        self.game.restart()
        self.recorder.add("deal")

    def _keep_record(self) -> None:
        """Read the best score, after offering this game's if it is over. Unchecked code gets a file of its own."""
        game, parts = self.game, self.game.parts
        if "save_best" not in parts or self.records is None:
            return
        settings = f"_{game.rows}x{game.cols}_{game.colors}_{game.moves}" + "_specials" * game.with_specials
        trial = "_trial" * bool({"load_best", "save_best"} & set(self.loaded.owned_by("draft")))
        path = self.records / f"best_score{settings.replace('_8x8_6_20', '')}{trial}.txt"
        if game.over:
            try:
                self.records.mkdir(parents=True, exist_ok=True)
                parts["save_best"](str(path), game.score)
            except OSError as error:
                if not files.is_refusal(error):
                    raise
                self._note = self.texts("board.best_not_saved", cause=files.cause(error, self.texts))
        self._best = int(parts["load_best"](str(path)))

    def _on_board(self, cells: Iterable[Any]) -> list[Cell]:
        return sorted(set(map(as_cell, cells)) & set(all_cells(self.game.board)))

    def _bare_scene(self) -> Scene:
        return Scene(
            serial=0, turn=0, frames=self.recorder.frames, board=as_board(self.game.board),
            specials=listed(self.game.specials), dark=[], selected=None, lit=[], outlined=[], hint=[],
            stats=[], note=self._note, ending=[], wants_rest=False,
        )  # fmt: skip

    def _full_scene(self) -> Scene:
        game, parts, scene = self.game, self.game.parts, self._bare_scene()
        board, cells = game.board, all_cells(game.board)
        scene["selected"] = next(iter(self._on_board([self._selected] if self._selected else [])), None)
        if "is_dark" in parts:
            scene["dark"] = [cell for cell in cells if parts["is_dark"](*cell)]
        if "makes_run" in parts and "cell_at" not in parts:
            gems = [(row, col) for row, col in cells if board[row][col] != EMPTY]
            scene["outlined"] = [(r, c) for r, c in gems if parts["makes_run"](board, r, c, board[r][c])]
        if "on_board" in parts and "next_selection" not in parts and self._selected:
            row, col = self._selected
            around = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
            inside = [cell for cell in around if parts["on_board"](board, cell)]
            scene["lit"] = self._on_board(inside)
            scene["note"] += " " + self.texts("board.neighbours", count=len(inside))
        if "find_matches" in parts and "try_swap" not in parts:
            scene["lit"] = self._on_board(parts["find_matches"](board))
        scene["hint"] = self._ahead[1] if self._ahead else []
        scene["stats"], scene["ending"] = self._stats(), self._ending() if game.over else []
        scene["wants_rest"] = (
            not game.over and "legal_moves" in parts and (self._ahead is None or self.bot_plays)
        )
        return scene

    def _stats(self) -> list[Stat]:
        game, parts = self.game, self.game.parts
        earlier = next((stat["value"] for stat in self.scene["stats"] if stat["key"] == "possible"), None)
        values = {
            "score": game.score if "points" in parts else None,
            "target": self.target,
            "moves": game.moves_left if "Scoreboard" in parts else None,
            "possible": (self._ahead[0] if self._ahead else earlier)
            if "legal_moves" in parts and not game.over
            else None,
            "best": self._best,
        }
        shown = {key: int(value) for key, value in values.items() if value is not None}
        return [Stat(key=key, label=self.texts(f"board.{key}"), value=value) for key, value in shown.items()]

    def _ending(self) -> list[str]:
        score = int(self.game.score)
        heading = "game_over" if self.target is None else "won" if score >= self.target else "lost"
        record = [self.texts("board.record")] if self._best == score > 0 else []
        return [self.texts(f"board.{heading}"), self.texts("board.final", score=score), *record]


def _copy_of(scoreboard: Any) -> Any:
    try:
        return deepcopy(scoreboard)
    except TypeError:  # the learner's holds something that cannot be copied, such as a module or an open file
        return copy(scoreboard)
