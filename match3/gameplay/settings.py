"""How a step sets up its live board."""

from dataclasses import dataclass
from typing import Any

from match3.game.parts import Part
from match3.game.settings import GameSettings


@dataclass(frozen=True)
class BoardSettings(GameSettings):
    """`step.play(...)` takes any of these by name."""

    seed: int | None = 1
    board: Any = None  # to begin with, in place of a deal: text or rows
    bot: bool = False  # offer to let `choose_move` play
    win_rate: float | None = None  # have `target_for` set a target that a random bot reaches this often
    stand_ins: tuple[Part, ...] = ()  # replace the parts of the same names
