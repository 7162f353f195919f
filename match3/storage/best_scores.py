"""The files that hold best scores: one for each kind of game."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from match3.game.settings import GameSettings

# Every name that `file_name` gives, but for a trial's.
NAME = re.compile(r"best_score(_[0-9]{1,2}x[0-9]{1,2}_[0-9]_[0-9]{1,3})?(_specials)?\.txt")


def file_name(settings: GameSettings, trial: bool = False) -> str:
    """Code that has not passed its check is on `trial`, and gets a file of its own."""
    name = "best_score"
    if replace(settings, specials=False) != GameSettings():
        name += f"_{settings.rows}x{settings.cols}_{settings.colors}_{settings.moves}"
    if settings.specials:
        name += "_specials"
    return f"{name}_trial.txt" if trial else f"{name}.txt"


def read_all(folder: Path) -> dict[str, int]:
    from match3.storage import files  # an exported page starts sooner without it

    scores = {}
    for path in sorted(folder.glob("*.txt")):
        with suppress(OSError, ValueError):
            if NAME.fullmatch(path.name):
                scores[path.name] = int(files.read(path))
    return scores
