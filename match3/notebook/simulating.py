"""Runs a simulation for a notebook: with a progress bar if it is long, and keeping its games if it is interrupted."""

import sys
from collections.abc import Iterator

from match3.game.settings import GameSettings
from match3.runner import machine
from match3.simulator.results import Numbers, Results
from match3.simulator.simulate import Bot, score_batches
from match3.storage.browser_drive import IN_BROWSER
from match3.text import Texts
from match3.tutor.bots import guarded

_LONG = 20_000  # games of a built-in bot that are worth a progress bar


def simulate(games: int, bot: Bot, seed: int | None, settings: GameSettings, texts: Texts) -> Results:
    batches = score_batches(games, guarded(bot, texts) if callable(bot) else bot, seed, settings)
    if (IN_BROWSER or "ipykernel" in sys.modules) and (callable(bot) or settings.specials or games > _LONG):
        batches = _with_progress_bar(batches, games, texts)
    finished = []
    try:
        for scores in batches:
            finished.append(scores)  # one by one, so that an interrupt keeps them
            machine.heed_stop()
    except KeyboardInterrupt:
        print(texts("board.interrupted", done=sum(map(len, finished)), games=games))
    return Results.join(finished)


def _with_progress_bar(batches: Iterator[Numbers], games: int, texts: Texts) -> Iterator[Numbers]:
    """Solved notebooks store this widget's repr for nbval, so tqdm cannot take its place."""
    from IPython.display import display
    from ipywidgets import IntProgress

    from match3.notebook.lifetime import close_all

    bar = IntProgress(max=games, description=texts("board.games"))
    display(bar)
    done = 0
    try:
        for scores in batches:
            yield scores
            done += len(scores)
            if done - bar.value >= games / 100:  # each change is a message to the browser
                bar.value = done
    finally:
        close_all(bar)
