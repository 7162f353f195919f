"""Puts the guard round a learner's bot."""

from random import Random
from typing import Any

from match3.draw.card import Card
from match3.game.board import Board, Move
from match3.game.parts import LIBRARY
from match3.runner.capture import capture
from match3.runner.definitions import CannotCapture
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
    name, sources = getattr(bot, "__name__", "bot"), []
    try:
        sources.append(capture(bot, "bot", LIBRARY, to_save=False))
    except CannotCapture as error:
        if error.reason in ("older", "misspelt", "magic", "edited_file"):
            raise BotFailed(texts(f"draft.{error.reason}", name=error.name, other=error.other)) from None
    loaded = load(sources)
    part = loaded.parts.get("bot", bot)
    if "bot" in loaded.parts and sources[0].replaced:
        print(texts("draft.simulated_with", name=name, names=feedback.names(sources[0].replaced)))

    def choose(board: Board, rng: Random) -> Move | None:
        outcome = loaded.guard.run(lambda: part(board, rng), 25 * STEPS)
        if outcome.status != "done":
            blocks = [*feedback.failure(outcome, texts), *feedback.printed(outcome, texts)]
            heading = texts(f"check.{outcome.status}", name=name)
            raise BotFailed(repr(Card("bad", heading, blocks)))
        move: Move | None = outcome.result
        return move

    return choose
