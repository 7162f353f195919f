"""What a learner does on every platform, in a Turkish workshop."""

from playwright.sync_api import expect

import match3
from match3.course.loader import COURSE
from match3.runner.source import model_source

STEP_10 = f"tr/{COURSE.lesson(10, 'tr').file_name}"
ANSWER = model_source(match3.find_matches).text
PLAY = "import match3\nmatch3.play(match3.Game(seed=1), lang='tr')"


def pass_step_10(notebook):
    notebook.run("match3.step(10")
    notebook.run("step.parts(")
    notebook.run("def find_matches", ANSWER)
    expect(notebook.run("step.check(")).to_contain_text("Geçti: find_matches")


def move_in_every_way(board):
    """On the board that PLAY shows."""
    twin = match3.Game(seed=1)
    for by in ("click", "drag", "keyboard"):
        move = match3.legal_moves(twin.board)[0]
        board.swap(move, by)
        twin.move(*move)
        assert (board.gems(), board.stat("score")) == (twin.board, twin.score), by
