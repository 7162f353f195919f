"""Only a swap that matches stays. Nothing clears the match yet, so a new board follows."""

from dataclasses import replace

from match3.course.steps.s10_find_matches import board as before
from match3.game.game import Game
from match3.game.moves import find_matches
from match3.gameplay import shows
from match3.gameplay.session import GameSession


def deal_after_match(session: GameSession, text: str = "match") -> None:
    """A match that stayed on the board would make every later swap count."""
    game = session.game
    if left := find_matches(game.board):
        session.recorder.add("cheer", cells=sorted(left), banner=session.text(text))
        session.behaviour.deal(game)
        session.recorder.add("deal")
        session.note = session.text(f"{text}_note")


BEHAVIOUR = replace(before.BEHAVIOUR, swap=Game.swap, after_move=deal_after_match, shows=(shows.dark_tiles,))
