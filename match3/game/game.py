"""One game: a move and all that follows from it."""

from random import Random

from match3.game import specials as special
from match3.game.board import Board, Cell, Move, as_cell, format_board
from match3.game.cascades import State
from match3.game.moves import on_board
from match3.game.parts import LIBRARY, Parts
from match3.game.scoring import Scoreboard
from match3.game.settings import GameSettings


class Game:
    """A game by the classic rules, or with special gems. `parts` replace the library's, by name."""

    def __init__(
        self,
        rows: int = 8,
        cols: int = 8,
        colors: int = 6,
        moves: int = 20,
        seed: int | None = None,
        *,
        specials: bool = False,
        parts: Parts = LIBRARY,
    ) -> None:
        GameSettings(rows, cols, colors, moves, specials).check(seed)
        self.rows, self.cols, self.colors, self.moves = int(rows), int(cols), int(colors), int(moves)
        self.seed = None if seed is None else int(seed)
        self.with_specials = specials
        self.gravity_is_classic = True  # if not, whoever changed it also moves the special gems
        self.parts = {**LIBRARY, **parts}
        self.rng = Random(self.seed)
        self.board: Board = []
        self.restart()

    @classmethod
    def of(cls, settings: GameSettings, seed: int | None = None, parts: Parts = LIBRARY) -> "Game":
        rows, cols, colors, moves = settings.rows, settings.cols, settings.colors, settings.moves
        return cls(rows, cols, colors, moves, seed, specials=settings.specials, parts=parts)

    def __repr__(self) -> str:
        return f"{format_board(self.board)}\nscore={self.score} moves_left={self.moves_left}"

    @property
    def settings(self) -> GameSettings:
        return GameSettings(self.rows, self.cols, self.colors, self.moves, self.with_specials)

    @property
    def score(self) -> int:
        return self.scoreboard.score

    @property
    def moves_left(self) -> int:
        return self.scoreboard.moves_left

    @property
    def over(self) -> bool:
        return self.scoreboard.is_over()

    def restart(self) -> None:
        """Play again: a new deal, no score, all the moves."""
        self.reset()
        self.deal()

    def reset(self) -> None:
        self.scoreboard: Scoreboard = self.parts["Scoreboard"](self.moves)
        self.specials: special.Specials = {}
        self.set_off: special.Specials = {}  # in the latest round, for the board to show

    def deal(self) -> None:
        self.board = self.parts["playable_board"](self.rows, self.cols, self.colors, self.rng)

    def move(self, a: Cell, b: Cell) -> bool:
        """Play a swap to its end and deal again if that leaves no move. False if the swap does not count."""
        made = self.play_out(as_cell(a), as_cell(b))
        if made:
            self.unstick()
        return made

    def play_out(self, a: Cell, b: Cell) -> bool:
        """The first half of `move`: the swap and all that follows from it."""
        if self.over or not self.swap(a, b):
            return False
        self.scoreboard.add_move(self.run_phases((a, b)) if self.with_specials else self.settle())
        return True

    def unstick(self) -> list[Move]:
        """The second half of `move`: deal again, free, if no move is left. Returns the legal moves."""
        moves: list[Move] = self.parts["legal_moves"](self.board)
        if not moves and not self.over:
            self.deal()
            moves = self.parts["legal_moves"](self.board)
        return moves

    def swap(self, a: Cell, b: Cell) -> bool:
        """Swap two gems if that makes a match or sets special gems off. Those move with their gems."""
        before = self.specials
        self.specials = {{a: b, b: a}.get(cell, cell): kind for cell, kind in before.items()}
        if special.is_combo(before, (a, b)):
            made = self.swap_freely(a, b)
        else:
            made = bool(self.parts["try_swap"](self.board, a, b))
        if not made:
            self.specials = before
        return made

    def swap_freely(self, a: Cell, b: Cell) -> bool:
        """Swap any two neighbours, match or not."""
        if not (on_board(self.board, a) and on_board(self.board, b) and self.parts["are_neighbours"](a, b)):
            return False
        self.parts["swap"](self.board, a, b)
        return True

    def settle(self) -> int:
        return int(self.parts["settle"](self.board, self.colors, self.rng))

    def run_phases(self, move: Move) -> int:
        """Step `next_phase` until it rests. Special gems act between phases, so it need not know of them."""
        state = State(phase="look", board=self.board, colors=self.colors, matches=set(), chain=1, won=0)
        pair = set(move) if special.is_combo(self.specials, move) else set()
        if pair:
            state["phase"], state["matches"] = "clear", self.parts["find_matches"](self.board)
        while state["phase"] != "idle":
            if self.with_specials and state["phase"] == "clear":
                first = state["chain"] == 1
                state["matches"] = self._blast(
                    state["matches"], move if first else None, bool(pair and first)
                )
            elif self.with_specials and self.gravity_is_classic and state["phase"] == "fall":
                self.specials = special.fallen(self.board, self.specials)
            self.parts["next_phase"](state, self.rng)
            self.board = state["board"]
        return state["won"]

    def _blast(self, matches: set[Cell], move: Move | None, combo: bool) -> set[Cell]:
        """Award this round's special gems and set off those that are hit. Returns the cells to clear."""
        earned = {}
        if move and combo:
            special.combine(self.board, self.specials, move)
            matches = matches | set(move)
        else:
            for match in special.separate(self.board, matches):
                if kind := self.parts["special_for"](match):
                    earned[special.birthplace(match, move or ())] = kind
        taken = self.parts["blast"](self.board, self.specials, matches)
        self.set_off = {cell: kind for cell, kind in self.specials.items() if cell in taken}
        self.specials = {cell: kind for cell, kind in self.specials.items() if cell not in taken} | earned
        return set(taken) - set(earned)
