"""Puts the guard round a learner's bot."""

import inspect
from random import Random
from typing import Any

from match3.draw.card import Card
from match3.game.board import Board, Move
from match3.game.parts import LIBRARY
from match3.runner.capture import CannotCapture, capture
from match3.runner.guard import STEPS
from match3.runner.linking import load
from match3.simulator.simulate import Bot
from match3.text import Texts
from match3.tutor import feedback


class BotFailed(RuntimeError):
    """The bot crashed or did not finish. A notebook shows this message in place of a traceback."""

    def _render_traceback_(self) -> list[str]:
        return str(self).splitlines()


def guarded(bot: Any, texts: Texts) -> Bot:
    """A bot whose source cannot be read runs as it is: its crashes are explained, its loops not counted."""
    try:
        loaded = load([capture(bot, "bot", LIBRARY)])
    except CannotCapture:
        loaded = load()
    part: Any = loaded.parts.get("bot", bot)
    if part is not bot and not hasattr(bot, "loaded_from"):  # let it keep notes in the notebook's own lists
        outer = inspect.getclosurevars(bot)
        part.__globals__.update(
            {k: v for k, v in {**outer.globals, **outer.nonlocals}.items() if not callable(v)}
        )

    def choose(board: Board, rng: Random) -> Move | None:
        outcome = loaded.guard.run(lambda: part(board, rng), 25 * STEPS)
        if outcome.status != "done":
            blocks = [*feedback.failure(outcome, texts), *feedback.printed(outcome, texts)]
            heading = texts(f"check.{outcome.status}", name=getattr(bot, "__name__", "bot"))
            raise BotFailed(repr(Card("bad", heading, blocks)))
        move: Move | None = outcome.result
        return move

    return choose
