"""Which special gems a player sees go off in one round, and in what order."""

from collections import deque
from collections.abc import Iterable

from match3.game.board import Board, Cell
from match3.game.parts import Part
from match3.game.specials import Specials


def in_order(
    board: Board, hit: Specials, first: Iterable[Cell], taken: set[Cell], reach: Part
) -> dict[Cell, list[Cell]]:
    """Each gem of `hit` with the cells that it reaches, from those in `first` along the chain.

    A gem whose reach was not `taken` is left out: a learner's `blast` cleared it without setting it off.
    """
    reaches = {cell: reach(board, cell, kind) for cell, kind in hit.items()}
    ordered: dict[Cell, list[Cell]] = {}
    for start in [*first, *sorted(hit)]:
        waiting = deque([start])
        while waiting:
            cell = waiting.popleft()
            if cell in hit and cell not in ordered and reaches[cell] <= taken:
                ordered[cell] = sorted(reaches[cell])
                waiting.extend(ordered[cell])
    return ordered
