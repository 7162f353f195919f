"""The scores of many games, and what follows from them."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import nan, sqrt

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class Results:
    """The final score of each game. A figure that too few games cannot give is nan."""

    scores: Numbers

    @classmethod
    def join(cls, batches: Iterable[Numbers]) -> "Results":
        return cls(np.concatenate([np.zeros(0, np.int64), *batches]))

    def __repr__(self) -> str:
        games = len(self.scores)
        return f"Results(games={games}, mean={self.mean:.1f}, standard_error={self.standard_error:.1f})"

    @property
    def mean(self) -> float:
        return float(self.scores.mean()) if len(self.scores) else nan

    @property
    def standard_error(self) -> float:
        """How far `mean` typically lies from the mean of endlessly many games."""
        return float(self.scores.std(ddof=1)) / sqrt(len(self.scores)) if len(self.scores) > 1 else nan

    def win_rate(self, target: float) -> float:
        """The share of the games that scored `target` or more."""
        return float((self.scores >= target).mean()) if len(self.scores) else nan
