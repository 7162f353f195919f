"""A game session needs no widget, and no lesson."""

from dataclasses import replace

import match3
from match3.gameplay.behaviour import FINISHED
from match3.gameplay.part_choice import PartChoice
from match3.gameplay.session import GameSession
from match3.runner.source import Source
from match3.text import Texts


def swipe(session):
    (row, col), (to_row, to_col) = match3.legal_moves(session.game.board)[0]
    gesture = {"kind": "swipe", "turn": session.scene["turn"], "number": row * session.game.cols + col}
    return session.answer(gesture | {"dx": 50 * (to_col - col), "dy": 50 * (to_row - row)})


def test_a_whole_game_is_played_with_a_part_given_as_text(tmp_path):
    double = Source("points", "def points(count, chain=1):\n    return count * 20 * chain\n")
    game, plain = (match3.Game(moves=3, seed=1) for _ in range(2))
    session = GameSession(game, Texts("tr"), PartChoice(drafts=[double]), records=tmp_path)
    session.start()
    for _ in range(3):
        plain.move(*match3.legal_moves(plain.board)[0])
        answer = swipe(session)
    assert answer.scene["ending"][0] == Texts("tr")("board.game_over")
    assert (answer.scene["board"], session.best) == (plain.board, 2 * plain.score)
    assert session.chosen.owners["draft"] == ["points"]


def test_a_game_that_counts_no_moves_scores_and_never_ends():
    session = GameSession(
        match3.Game(moves=1, seed=1), Texts("en"), None, replace(FINISHED, counts_moves=False)
    )
    session.start()
    scenes = [swipe(session).scene for _ in range(2)]
    assert [(scene["stats"][0]["value"], scene["ending"]) for scene in scenes] == [(90, []), (180, [])]
