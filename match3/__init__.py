"""Learn Python by making a match-3 game."""

from typing import TYPE_CHECKING, Any

from match3.api import (
    basics,
    certificate,
    hand_in,
    lift_limits,
    my_game,
    overview,
    play,
    review,
    simulate,
    step,
)
from match3.draw.still import show
from match3.game.board import EMPTY, format_board, parse_board
from match3.game.bots import choose_move, match_mask, target_for
from match3.game.cascades import apply_gravity, clear, fall_distances, next_phase, refill, settle
from match3.game.dealing import (
    empty_board,
    is_dark,
    make_row,
    makes_run,
    new_board,
    playable_board,
    random_board,
)
from match3.game.game import Game
from match3.game.level import Level
from match3.game.moves import (
    are_neighbours,
    best_move,
    cell_at,
    find_matches,
    legal_moves,
    next_selection,
    on_board,
    swap,
    swipe_target,
    try_swap,
)
from match3.game.scoring import Scoreboard, load_best, points, save_best
from match3.game.specials import blast, reach, special_for

if TYPE_CHECKING:
    from match3.simulator.plots import plot_race, plot_scores, plot_win_rate

__all__ = [
    "EMPTY", "Game", "Level", "Scoreboard", "apply_gravity", "are_neighbours", "basics", "best_move",
    "blast", "cell_at", "certificate", "choose_move", "clear", "empty_board", "fall_distances", "find_matches",
    "format_board", "hand_in", "is_dark", "legal_moves", "lift_limits", "load_best", "make_row", "makes_run",
    "match_mask", "my_game", "new_board", "next_phase", "next_selection", "on_board", "overview", "parse_board",
    "play", "playable_board", "plot_race", "plot_scores", "plot_win_rate", "points", "random_board", "reach",
    "refill", "review", "save_best", "settle", "show", "simulate", "special_for", "step", "swap",
    "swipe_target", "target_for", "try_swap",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    """The plots need numpy and the translations, so they load on first use."""
    if name not in __all__:
        raise AttributeError(f"module 'match3' has no attribute {name!r}")
    from match3.simulator import plots

    return getattr(plots, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
