"""Turns a move into frames, by looking at the board as each part returns."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import Any

from match3.game.board import EMPTY, Board, Cell, all_cells, as_board, as_cell
from match3.game.game import Game
from match3.game.moves import find_matches, swap
from match3.game.parts import Part
from match3.game.specials import reach
from match3.gameplay import blasts
from match3.gameplay.behaviour import Behaviour
from match3.gameplay.scene import Frame, Special
from match3.text import Texts


def listed(specials: dict[tuple[int, int], str]) -> list[Special]:
    return [(int(row), int(col), kind) for (row, col), kind in sorted(specials.items())]


def _swapped(board: Board, a: Cell, b: Cell) -> Board:
    copy = as_board(board)
    swap(copy, a, b)
    return copy


class Recorder:
    def __init__(self, game: Game, texts: Texts, behaviour: Behaviour) -> None:
        self.game, self.texts, self.behaviour = game, texts, behaviour
        self.frames: list[Frame] = []
        self._listening = False
        self._shown = self.frame("jump")
        self.remark = ""  # the key of a text on how the latest move's `try_swap` went
        self.origins: dict[Cell, Cell] = {}  # where a house rule's gravity took each gem from
        self._unclaimed = 0  # points worked out before the burst that they are for

    def frame(self, kind: Any, **details: Any) -> Frame:
        """The game as it is now."""
        game = self.game
        plain = Frame(
            kind=kind, board=as_board(game.board), specials=listed(game.specials), score=int(game.score)
        )
        return {**plain, **details}  # type: ignore[typeddict-item]

    def add(self, kind: str, **details: Any) -> None:
        self._shown = self.frame(kind, **details)
        self.frames.append(self._shown)

    @contextmanager
    def move(self) -> Iterator[None]:
        """Record what is played inside this block."""
        self._shown, self._unclaimed, self._listening = self.frame("jump"), 0, True
        score, self.remark = self._shown["score"], ""
        try:
            yield
        finally:
            self._listening = False
        self._catch_up()
        # Points float up only if the score really gained them.
        gained = score + sum(frame.get("points", 0) for frame in self.frames) == self.game.score
        for frame in self.frames:
            if not gained:
                frame.pop("points", None)
            frame["score"] = score = score + frame.get("points", 0)

    def wrap(self, name: str, part: Part) -> Part:
        """`part`, watched if the player should see it work. What it calls in turn is not watched."""
        after: Callable[..., None] | None = getattr(self, f"_after_{name}", None)
        if after is None:
            return part

        def watched(*args: Any, **kwargs: Any) -> Any:
            if not self._listening:
                return part(*args, **kwargs)
            self._catch_up()
            before, self._listening = self._shown["board"], False
            result = part(*args, **kwargs)
            if name in ("points", "try_swap", "swap") or as_board(self.game.board) != before:
                after(before, result, *args[1:])
            self._listening = True
            return result

        return watched

    def _catch_up(self) -> None:
        """Show a change that no watched part made: the learner wrote its work out inside another."""
        if as_board(self.game.board) != self._shown["board"]:
            self.add("jump", specials=self._shown["specials"])

    def _after_swap(self, before: Board, result: None, *cells: Any) -> None:
        if self._begins_move(before, cells) and as_board(self.game.board) == _swapped(before, *cells):
            self.add("swap", cells=[as_cell(cell) for cell in cells])

    def _after_try_swap(self, before: Board, made: bool, *cells: Any) -> None:
        if not self._begins_move(before, cells):
            return
        board, swapped = as_board(self.game.board), _swapped(before, *cells)
        if made or board != before:
            self._after_swap(before, None, *cells)
        else:
            self.add("bounce", cells=[as_cell(cell) for cell in cells], specials=self._shown["specials"])
        if made:
            self.remark = "not_swapped" if board == before != swapped else ""
        elif board != before:
            self.remark = "not_put_back"
        elif swapped != before and find_matches(swapped).intersection(cells):
            self.remark = "match_refused"
        else:
            self.remark = "no_match"

    def _begins_move(self, before: Board, cells: tuple[Any, ...]) -> bool:
        return not self.frames and len(cells) == 2 and set(cells) <= set(all_cells(before))

    def _after_clear(self, before: Board, *unused: Any) -> None:
        game, matched = self.game, sorted(find_matches(before))
        cells = [
            (row, col) for row, col in all_cells(before) if game.board[row][col] == EMPTY != before[row][col]
        ]
        specials = {(row, col): kind for row, col, kind in self._shown["specials"]}
        chain = self._round()
        moved = self.frames[0].get("cells", []) if self.frames and chain == 1 else []
        bomb_first = sorted(moved, key=lambda cell: specials.get(cell) != "bomb")
        # A colour bomb that was swapped with a special gem first turns plain gems into that kind.
        if turned := {cell: kind for cell, kind in game.set_off.items() if cell not in specials}:
            specials |= turned
            self.add("cheer", cells=sorted(turned), board=before, specials=listed(specials))
        if self.behaviour.flashes:
            self.add("flash", cells=cells, board=before, specials=listed(specials))
        taken, reaches = {*cells, *game.specials}, game.parts.get("reach", reach)
        gone_off = blasts.in_order(before, game.set_off, [*bomb_first, *matched], taken, reaches)
        self.add(
            "burst",
            cells=cells,
            points=self._unclaimed,
            blasts=[(int(row), int(col), game.set_off[row, col]) for row, col in gone_off],
            reaches=list(gone_off.values()),
            banner=self.texts("board.chain", chain=chain) if chain > 1 and matched and cells else "",
        )
        self._unclaimed = 0

    def _round(self) -> int:
        """Of the cascade. Bursts with no fall between them are one round, cleared piece by piece."""
        kinds = [frame["kind"] for frame in self.frames]
        return 1 + sum(
            kind == "burst" and then in ("fall", "slide", "jump") for kind, then in pairwise(kinds)
        )

    def _after_points(self, before: Board, won: int, *unused: Any) -> None:
        bursts = [frame for frame in self.frames if frame["kind"] == "burst"]
        if bursts and not bursts[-1]["points"]:
            bursts[-1]["points"] = int(won)
        else:
            self._unclaimed = int(won)

    def _after_apply_gravity(self, before: Board, *unused: Any) -> None:
        if not self.behaviour.falls:
            return self.add("jump")
        if not self.game.gravity_is_classic:
            return self.add(
                "slide", slides=[(*cell, *was) for cell, was in self.origins.items() if cell != was]
            )
        distances = self.game.parts["fall_distances"](as_board(before))
        falls = [
            (row, col, int(distances[row][col]))
            for row, col in all_cells(before)
            if before[row][col] != EMPTY
        ]
        self.add(
            "fall", drops=[(row + far, col, far) for row, col, far in falls if 0 < far < len(before) - row]
        )

    def _after_refill(self, before: Board, *unused: Any) -> None:
        if not self.behaviour.falls:
            return self.add("jump")
        holes = [(row, col) for row, col in all_cells(before) if before[row][col] == EMPTY]
        if not self.game.gravity_is_classic:
            return self.add("slide", cells=holes)
        depth = {col: row + 1 for row, col in holes}
        falling = self.frames.pop()["drops"] if self.frames and self.frames[-1]["kind"] == "fall" else []
        self.add("fall", drops=falling + [(row, col, depth[col]) for row, col in holes])
