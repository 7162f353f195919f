"""The best score of one kind of game, read and written by the game's `load_best` and `save_best`."""

from pathlib import Path

from match3.game import scoring
from match3.game.game import Game
from match3.storage import best_scores


class BestScore:
    """Parts that have not passed their check are on `trial`: they work on a copy, and ours keep the record."""

    def __init__(self, folder: Path, game: Game, trial: bool) -> None:
        self._game, self._trial = game, trial
        self._record = folder / best_scores.file_name(game.settings)
        self._used = folder / best_scores.file_name(game.settings, trial)

    def copy_for_trial(self) -> None:
        if self._trial:
            self._used.unlink(missing_ok=True)
            scoring.save_best(self._used, scoring.load_best(self._record))

    def offer(self, score: int) -> bool:
        """Save a finished game's score if it is the best. Returns whether no earlier game had more."""
        self._record.parent.mkdir(parents=True, exist_ok=True)
        earlier = scoring.load_best(self._record)
        if self._trial:
            scoring.save_best(self._record, score)
        self._game.parts["save_best"](str(self._used), score)
        return score > 0 and score >= earlier

    def read(self) -> int:
        return int(self._game.parts["load_best"](str(self._used)))
