"""Puts the guard round a learner's bot, and a progress bar beside a long simulation."""

import inspect
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from typing import Any

from match3.game.board import Board, Move
from match3.game.parts import LIBRARY
from match3.game.simulate import Bot, Results, score_batches
from match3.text import Words
from match3.tutor import feedback
from match3.tutor.capture import CannotCapture, capture
from match3.tutor.guard import STEPS
from match3.tutor.kit import load
from match3.view.card import Card

_LONG = 20_000  # games of a built-in bot that are worth a progress bar


class BotFailed(RuntimeError):
    """The bot crashed or did not finish. A notebook shows this message in place of a traceback."""

    def _render_traceback_(self) -> list[str]:
        return str(self).splitlines()


def simulate(games: int, bot: Bot, seed: int | None, words: Words, **settings: Any) -> Results:
    batches = score_batches(games, _guarded(bot, words) if callable(bot) else bot, seed, **settings)
    finished = []
    with _progress_bar(games, words, callable(bot) or settings["specials"] or games > _LONG) as bar:
        try:
            for scores in batches:
                finished.append(scores)
                if bar is not None:
                    bar.value += len(scores)
        except KeyboardInterrupt:
            print(words("board.interrupted", done=sum(map(len, finished)), games=games))
    return Results.join(finished)


def _guarded(bot: Any, words: Words) -> Bot:
    """A bot whose source cannot be read runs as it is: its crashes are explained, its loops not counted."""
    try:
        kit = load([capture(bot, "bot", LIBRARY)])
    except CannotCapture:
        kit = load()
    part: Any = kit.parts.get("bot", bot)
    if part is not bot and not hasattr(bot, "loaded_from"):  # let it keep notes in the notebook's own lists
        outer = inspect.getclosurevars(bot)
        part.__globals__.update(
            {k: v for k, v in {**outer.globals, **outer.nonlocals}.items() if not callable(v)}
        )

    def choose(board: Board, rng: Random) -> Move | None:
        outcome = kit.guard.run(lambda: part(board, rng), 25 * STEPS)
        if outcome.status != "done":
            blocks = [*feedback.failure(outcome, words), *feedback.printed(outcome, words)]
            heading = words(f"check.{outcome.status}", name=getattr(bot, "__name__", "bot"))
            raise BotFailed(repr(Card("bad", heading, blocks)))
        move: Move | None = outcome.result
        return move

    return choose


@contextmanager
def _progress_bar(games: int, words: Words, wanted: bool) -> Iterator[Any]:
    if not wanted or "ipykernel" not in sys.modules:
        yield None
        return
    from IPython.display import display
    from ipywidgets import IntProgress

    from match3.view.lifetime import close_all

    bar = IntProgress(max=games, description=words("board.games"))
    display(bar)
    try:
        yield bar
    finally:
        close_all(bar)
