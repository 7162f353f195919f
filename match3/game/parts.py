"""The parts of the game: the functions that the course has a learner write, by name."""

from collections.abc import Callable, Mapping
from typing import Any

from match3.game import bots, cascades, dealing, moves, scoring, specials

Part = Callable[..., Any]
Parts = Mapping[str, Part]

_IN_COURSE_ORDER: tuple[Part, ...] = (
    dealing.make_row,
    dealing.empty_board,
    dealing.is_dark,
    dealing.random_board,
    dealing.makes_run,
    dealing.new_board,
    moves.cell_at,
    moves.on_board,
    moves.next_selection,
    moves.are_neighbours,
    moves.swap,
    moves.find_matches,
    moves.try_swap,
    cascades.clear,
    scoring.points,
    cascades.apply_gravity,
    cascades.refill,
    cascades.settle,
    cascades.fall_distances,
    cascades.next_phase,
    moves.legal_moves,
    dealing.playable_board,
    moves.best_move,
    scoring.Scoreboard,
    scoring.load_best,
    scoring.save_best,
    moves.swipe_target,
    specials.special_for,
    specials.blast,
    bots.match_mask,
    bots.choose_move,
    bots.target_for,
)

LIBRARY: Parts = {part.__name__: part for part in _IN_COURSE_ORDER}

# What a house rule may replace. `reach` says what a special gem takes, so a new kind of gem needs it.
REPLACEABLE: Parts = {**LIBRARY, "reach": specials.reach}
