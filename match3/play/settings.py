"""How a step sets up its live board."""

from dataclasses import dataclass
from typing import Any

from match3.game.parts import Part


@dataclass(frozen=True)
class BoardSettings:
    """`step.play(...)` takes any of these by name."""

    rows: int = 8
    cols: int = 8
    colors: int = 6
    moves: int = 20
    seed: int | None = 1
    specials: bool = False
    board: Any = None  # to begin with, in place of a deal: text or rows
    bot: bool = False  # offer to let `choose_move` play
    win_rate: float | None = None  # have `target_for` set a target that a random bot reaches this often
    stand_ins: tuple[Part, ...] = ()  # replace the parts of the same names
