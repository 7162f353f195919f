"""The settings that a game, a level, a step's board and a simulation have in common."""

from dataclasses import dataclass
from reprlib import repr as brief

from match3.game.board import LETTERS, MOST_SIDE, check_range, is_whole
from match3.game.errors import BadInput

MOST_MOVES = 999
# With special gems and this few colours, blasts on a board of more cells refill into new blasts almost for ever.
MOST_CELLS_WITH_SPECIALS = {3: 100, 4: 289}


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
        most = MOST_CELLS_WITH_SPECIALS.get(self.colors)
        if self.specials and most and rows * cols > most:
            raise BadInput("crowded", colors=self.colors, rows=rows, cols=cols, most=most)


def check_win_rate(win_rate: object) -> None:
    """Refuse what is no share of the games, such as 30 for 30%."""
    if not isinstance(win_rate, int | float) or not 0 < win_rate <= 1:
        raise BadInput("share", name="win_rate", value=brief(win_rate))
