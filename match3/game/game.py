"""One game, and the one loop that plays a move with whichever parts it has been given."""

from random import Random

from match3.game import specials as special
from match3.game.board import Board, Cell, Move, as_cell, check_settings, format_board
from match3.game.cascades import State
from match3.game.moves import on_board
from match3.game.parts import LIBRARY, Parts
from match3.game.scoring import Scoreboard


class Game:
    """A game by the classic rules, or with special gems. A rule whose part is not in `parts` is left out."""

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
        check_settings(rows, cols, colors, moves, seed, specials)
        self.rows, self.cols, self.colors, self.moves = int(rows), int(cols), int(colors), int(moves)
        self.seed = None if seed is None else int(seed)
        self.with_specials = specials
        self.parts = parts
        self.rng = Random(self.seed)
        self.board: Board = []
        self.restart()

    def __repr__(self) -> str:
        return f"{format_board(self.board)}\nscore={self.score} moves_left={self.moves_left}"

    @property
    def score(self) -> int:
        return self.scoreboard.score

    @property
    def moves_left(self) -> int:
        return self.scoreboard.moves_left

    @property
    def over(self) -> bool:
        return "Scoreboard" in self.parts and self.scoreboard.is_over()

    def restart(self) -> None:
        """Play again: a new deal, no score, all the moves."""
        self.scoreboard: Scoreboard = self.parts.get("Scoreboard", Scoreboard)(self.moves)
        self.specials: special.Specials = {}
        self.set_off: special.Specials = {}  # in the latest round, for the board to show
        self.deal()

    def deal(self) -> None:
        """A new board, from the best dealer among the parts."""
        for name in ("playable_board", "new_board", "random_board"):
            if name in self.parts:
                self.board = self.parts[name](self.rows, self.cols, self.colors, self.rng)
                return
        if "empty_board" in self.parts:
            self.board = self.parts["empty_board"](self.rows, self.cols)
        else:
            self.board = [self.parts["make_row"](self.rng.randrange(self.colors), self.cols)]

    def move(self, a: Cell, b: Cell) -> bool:
        """Play a swap to its end and deal again if that leaves no move. False if the swap does not count."""
        made = self.play_out(as_cell(a), as_cell(b))
        if made:
            self.unstick()
        return made

    def play_out(self, a: Cell, b: Cell) -> bool:
        """The first half of `move`: the swap and all that follows from it."""
        if self.over or not self._swap(a, b):
            return False
        self.scoreboard.add_move(self._cascade((a, b)))
        return True

    def unstick(self) -> list[Move]:
        """The second half of `move`: deal again, free, if no move is left. Returns the legal moves."""
        moves: list[Move] = self.parts["legal_moves"](self.board) if "legal_moves" in self.parts else []
        if not moves and "playable_board" in self.parts and not self.over:
            self.deal()
            moves = self.parts["legal_moves"](self.board)
        return moves

    def _swap(self, a: Cell, b: Cell) -> bool:
        before = self.specials
        self.specials = {{a: b, b: a}.get(cell, cell): kind for cell, kind in before.items()}
        if "try_swap" in self.parts and not special.is_combo(before, (a, b)):
            made = bool(self.parts["try_swap"](self.board, a, b))
        elif (
            made := on_board(self.board, a) and on_board(self.board, b) and self.parts["are_neighbours"](a, b)
        ):
            self.parts["swap"](self.board, a, b)
        if not made:
            self.specials = before
        return made

    def _cascade(self, move: Move) -> int:
        if "next_phase" in self.parts and (self.with_specials or "settle" not in self.parts):
            return self._run_phases(move)
        if "settle" in self.parts:
            return int(self.parts["settle"](self.board, self.colors, self.rng))
        if "clear" not in self.parts:
            return 0
        matches = self.parts["find_matches"](self.board)
        count = len(matches)
        self.parts["clear"](self.board, matches)
        won = self.parts["points"](count) if "points" in self.parts else 0
        if "apply_gravity" in self.parts:
            self.parts["apply_gravity"](self.board)
        if "refill" in self.parts:
            self.parts["refill"](self.board, self.colors, self.rng)
        return won

    def _run_phases(self, move: Move) -> int:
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
            elif self.with_specials and state["phase"] == "fall":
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
        if "blast" in self.parts:
            taken = self.parts["blast"](self.board, self.specials, matches)
        else:
            hit = [
                special.reach(self.board, cell, self.specials[cell]) for cell in matches & set(self.specials)
            ]
            taken = matches.union(*hit)
        self.set_off = {cell: kind for cell, kind in self.specials.items() if cell in taken}
        self.specials = {cell: kind for cell, kind in self.specials.items() if cell not in taken} | earned
        return set(taken) - set(earned)
