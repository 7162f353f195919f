"""The settings that a game, a level, a step's board and a simulation have in common."""

from dataclasses import dataclass
from reprlib import repr as brief

from match3.game.board import LETTERS, MOST_SIDE, check_range, is_whole
from match3.game.errors import BadInput

MOST_MOVES = 999
# With three colours and special gems, blasts on a bigger board refill into new blasts almost for ever.
MOST_CROWDED_CELLS = 100


@dataclass(frozen=True)
class GameSettings:
    rows: int = 8
    cols: int = 8
    colors: int = 6
    moves: int = 20
    specials: bool = False

    def check(self, seed: int | None = None) -> None:
        """Refuse a game that could not be dealt, or whose cascades would not end."""
        rows, cols = self.rows, self.cols
        check_range("rows", rows, 1, MOST_SIDE)
        check_range("cols", cols, 1, MOST_SIDE)
        check_range("colors", self.colors, 3, len(LETTERS))
        check_range("moves", self.moves, 1, MOST_MOVES)
        if seed is not None and not is_whole(seed):
            raise BadInput("seed", value=brief(seed))
        if max(rows, cols) < 3 or rows * cols < 4:
            raise BadInput("too_small", rows=rows, cols=cols)
        if self.specials not in (True, False):
            raise BadInput("true_or_false", name="specials", value=brief(self.specials))
        if self.specials and self.colors == 3 and rows * cols > MOST_CROWDED_CELLS:
            raise BadInput("crowded", rows=rows, cols=cols, most=MOST_CROWDED_CELLS)
