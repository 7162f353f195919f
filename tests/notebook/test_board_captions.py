"""A board says and shows only what happened, whatever the learner's code does."""

import re

import pytest
from ipywidgets import Play

import match3
from match3.course.loader import COURSE
from match3.game.errors import BadInput
from match3.runner.source import model_source
from match3.storage.folder import home
from tests.cells import run_cell
from tests.notebook.gestures import make_a_move, play, send, swap

USELESS, MATCHING = ((0, 0), (0, 1)), ((0, 2), (1, 2))
SMALL = "ABCD/CCDA/BADB"


def model(part):
    return "from match3 import EMPTY, reach\n" + model_source(part).text


def kinds(scene):
    return " ".join(frame["kind"] for frame in scene["frames"])


def stat(scene, key):
    return next((stat["value"] for stat in scene["stats"] if stat["key"] == key), None)


@pytest.mark.parametrize(
    ("body", "move", "frames", "note"),
    [
        ("return False", USELESS, "bounce", "No match, so the gems go back."),
        ("swap(board, a, b); return False", USELESS, "swap", "did not leave the board as it was"),
        ("return False", MATCHING, "bounce", "would make a match, but try_swap returned False"),
        ("return True", MATCHING, "", "did not change places"),
    ],
)
def test_the_note_after_a_swap_says_what_try_swap_did(body, move, frames, note):
    scene = swap(play(11, f"def try_swap(board, a, b):\n    {body}", board=SMALL), move)[-1]
    assert kinds(scene) == frames and note in scene["note"]


@pytest.mark.parametrize(
    ("body", "frames"), [("board = [row[:] for row in board]", ""), ("board[0][0] = board[0][1]", "jump")]
)
def test_gems_are_not_seen_to_trade_places_unless_they_did(body, frames):
    assert kinds(swap(play(9, f"def swap(board, a, b):\n    {body}", board=SMALL), USELESS)[-1]) == frames


def test_a_wrong_cell_is_named_as_the_functions_answer():
    (scene,) = send(play(7, "def cell_at(number, cols): return (0, 0)"), "click", (2, 2))
    assert scene["note"].startswith("cell_at says that this is cell (0, 0).")


def test_a_match_that_clear_left_is_not_called_another():
    scene = swap(play(12, "def clear(board, cells): board = []", board=SMALL), MATCHING)[-1]
    assert scene["frames"][1]["banner"] == "A match is left"


def test_one_round_cleared_cell_by_cell_is_no_chain_and_points_that_were_not_won_do_not_float():
    code = """def settle(board, colors, rng):
    for cell in find_matches(board):
        clear(board, {cell})
        points(1)
    return 0"""
    scene = swap(play(16, code, board=SMALL), MATCHING)[-1]
    assert kinds(scene) == "swap burst burst burst"
    assert not any(frame.get("banner") or frame.get("points") for frame in scene["frames"])


def test_a_real_chain_is_announced_round_by_round():
    widget = match3.play(match3.Game(6, 6, 3, seed=1), "en")
    frames = max((make_a_move(widget)[0]["frames"] for _ in range(3)), key=len)
    banners = [frame["banner"] for frame in frames if frame["kind"] == "burst"]
    assert len(banners) > 2
    assert banners == ["", *(f"Chain x{chain}!" for chain in range(2, len(banners) + 1))]


def test_a_new_deal_for_want_of_moves_is_told_in_the_note_too():
    widget = match3.step(20, "en").play(board="ABC/CAB/BCA")
    assert widget.grid.scene["note"] == "No move found: a new deal"


def test_a_failed_search_neither_claims_to_undo_the_move_nor_leaves_the_old_count():
    code = "calls = []\ndef legal_moves(board):\n    calls.append(1)\n    return [[]][len(calls) - 1]"
    widget = play(19, code)
    assert stat(widget.grid.scene, "possible") == 0
    moved, failed = make_a_move(widget)
    assert (failed["board"], failed["note"], stat(failed, "possible")) == (moved["board"], "", None)
    assert failed["alert"] == "The code stopped with an error."


@pytest.mark.parametrize("grid", ["live", "buttons"])
def test_a_failure_is_marked_on_the_board_and_its_card_stays_until_it_is_closed(grid):
    widget = play(13, "def points(count, chain=1): return 1 / 0", grid=grid)
    (scene,) = make_a_move(widget)
    assert (scene["alert"], scene["note"]) == (
        "The code stopped with an error.",
        "The board is back as it was.",
    )
    assert swap(widget, USELESS)[-1]["alert"] == ""
    assert "ZeroDivisionError" in repr(widget.console)
    widget.cards.close_button.click()
    assert widget.console is None


SCOREBOARD = model_source(match3.Scoreboard).text


@pytest.mark.parametrize("lang", ["en", "tr"])
@pytest.mark.parametrize(
    ("number", "code", "value"),
    [
        (1, "def make_row(gem, length): return [9] * length", "9"),
        (4, "def random_board(rows, cols, colors, rng): return [[0, 9]]", "9"),
        (7, "def cell_at(number, cols): return (number, -1)", ", -1)"),
        (8, "def next_selection(selected, clicked): return (9, 9)", "(9, 9)"),
        (10, "def find_matches(board): return {(0, 0), (0, 9)}", "(0, 9)"),
        (12, "def clear(board, cells): board[0][0] = None", "None"),
        (13, "def points(count, chain=1): return 10 ** 5000", "15"),
        (15, "def refill(board, colors, rng): board[0][3] = 9", "9"),
        (17, "def fall_distances(board): return [[0]]", "[[0]]"),
        (17, "def fall_distances(board): return [[-1] * 8] * 8", "-1"),
        (18, "def next_phase(state, rng): state['phase'] = 'Idle'", "'Idle'"),
        (19, "def legal_moves(board): return [((0, 7), (0, 8))]", "(0, 8)"),
        (21, "def best_move(board): return ((8, 0), (7, 0))", "(8, 0)"),
        (22, SCOREBOARD.replace("-= 1", "= None"), "None"),
        (25, "def special_for(cells): return 'Bomb'", "'Bomb'"),
        (26, "def blast(board, specials, cells): return cells | {(-1, 0)}", "(-1, 0)"),
        (27, "def match_mask(boards): return boards[0] > 9", "(8, 8)"),
    ],
)
def test_a_result_that_the_game_cannot_use_names_its_part_and_value(number, code, value, lang):
    widget = play(number, code, lang)
    if widget.console is None:
        make_a_move(widget)
    (sentence,) = widget.console.blocks
    assert sentence.startswith("`" + re.search(r"(?:def|class) (\w+)", code)[1]) and value in sentence


def test_only_a_swipe_target_that_is_being_tried_out_gets_whole_swipes():
    widget = play(24, model(match3.swipe_target).replace("< 20", "< 100"), board=SMALL)
    assert widget.grid.scene["whole_swipes"]
    assert not match3.step(24, "en").play().grid.scene["whole_swipes"]
    assert "None for dx = 0, dy = 60" in send(widget, "swipe", (2, 0), dx=0, dy=60)[0]["note"]
    assert "(-1, 0), which is off the board" in send(widget, "swipe", (0, 0), dx=0, dy=-100)[0]["note"]
    assert kinds(send(widget, "swipe", (0, 2), dx=0, dy=100)[0]).startswith("swap flash")


def test_a_swipe_target_that_is_no_neighbour_is_named():
    widget = play(24, "def swipe_target(cell, dx, dy): return (5, 5)")
    send(widget, "swipe", (0, 0), dx=30, dy=0)
    assert "`(5, 5)`, which is no neighbour of `(0, 0)`" in repr(widget.console)


RECORD = "That is the best score so far."


def test_a_record_set_before_the_check_is_still_there_after_it():
    step = match3.step(23, "en")
    names = run_cell("from pathlib import Path\n" + model(match3.load_best) + model(match3.save_best))
    functions = names["load_best"], names["save_best"]
    widget = step.play(*functions, moves=1)
    assert step.check(*functions).passed
    (scene,) = make_a_move(widget)
    assert RECORD in scene["ending"]
    assert stat(step.play(*functions, moves=1).grid.scene, "best") == stat(scene, "score") > 0


def test_a_lower_score_is_no_record_even_if_save_best_writes_it():
    record = home() / "my_game" / "best_score_8x8_6_1.txt"
    record.parent.mkdir(parents=True)
    record.write_text("5000", encoding="utf-8")
    code = "def save_best(path, score):\n    with open(path, 'w') as file: file.write(str(score))"
    widget = play(23, code, moves=1)
    assert stat(widget.grid.scene, "best") == 5000
    (scene,) = make_a_move(widget)
    assert stat(scene, "best") == stat(scene, "score") and RECORD not in scene["ending"]
    assert record.read_text(encoding="utf-8") == "5000"


def bomb_and_striped(widget):
    """The two swaps that step 26 asks for; the frames of the second."""
    swap(widget, ((0, 3), (1, 3)))
    return swap(widget, tuple(widget.session.game.specials))[1]["frames"]


def test_step_26_shows_every_blue_square_turn_striped_and_go_off_in_turn():
    frames = bomb_and_striped(match3.step(26, "en").play())
    cheer, burst = (next(frame for frame in frames if frame["kind"] == kind) for kind in ("cheer", "burst"))
    blue = {(row, col) for row, gems in enumerate(cheer["board"]) for col, gem in enumerate(gems) if gem == 1}
    assert {(row, col) for row, col, _ in cheer["specials"]} == blue
    assert [kind for _, _, kind in burst["blasts"]] == ["bomb", *["row"] * (len(blue) - 1)]
    assert {cell for cells in burst["reaches"] for cell in cells} == set(burst["cells"])


def test_a_special_gem_that_blast_only_cleared_is_not_seen_to_go_off():
    code = """from match3 import reach
def blast(board, specials, cells):
    return cells.union(*[reach(board, cell, specials[cell]) for cell in cells if cell in specials])"""
    burst = next(frame for frame in bomb_and_striped(play(26, code)) if frame["kind"] == "burst")
    assert {row for row, _, kind in burst["blasts"] if kind == "row"} == {0}


def test_step_25_has_its_three_prizes_one_swap_away_each():
    widget, earned = match3.step(25, "en").play(), []
    for move in ((0, 2), (1, 2)), ((5, 0), (6, 0)), ((5, 5), (6, 5)):
        known = set(widget.session.game.specials.values())
        swap(widget, move)
        earned += set(widget.session.game.specials.values()) - known
    assert earned == ["bomb", "wrapped", "row"]


def test_the_bot_can_be_stopped_on_the_button_grid_and_takes_no_record():
    widget = match3.step(28, "en").play(grid="buttons", moves=3)
    game = widget.session.game
    clock = next(child for child in widget.grid.children if isinstance(child, Play))

    def wait(ticks):
        for _ in range(ticks):
            clock.value += 1

    widget.bot_button.value = True
    wait(1)
    assert (game.moves_left, widget.bot_button.description) == (2, "Stop the bot")
    widget.bot_button.value = False
    wait(4)
    assert (game.moves_left, widget.bot_button.description, clock.playing) == (2, "Let the bot play", False)
    widget.bot_button.value = True
    wait(4)
    assert game.over and widget.bot_button.description == "Let the bot play"
    assert widget.grid.scene["ending"][-1] == "The bot played, so this score is no record."
    assert stat(widget.grid.scene, "best") == 0
    send(widget, "again")
    assert RECORD in [make_a_move(widget) for _ in range(3)][-1][0]["ending"]


@pytest.mark.parametrize("lang", ["en", "tr"])
@pytest.mark.parametrize("win_rate", [30, 0, (0, 3), "30%"])
def test_step_29_refuses_a_win_rate_that_is_no_share(lang, win_rate):
    text = (COURSE.folders[29] / f"{lang}.md").read_text(encoding="utf-8")
    (cell,) = [
        code for code in re.findall(r"(?s)```python.*?\n(.*?)```", text) if "checked_target_for" in code
    ]
    with pytest.raises(BadInput, match="win_rate must be more than 0 and at most 1"):
        exec(cell, {"win_rate": win_rate})
    with pytest.raises(BadInput, match="win_rate must be more than 0 and at most 1"):
        match3.step(29, lang).play(win_rate=win_rate)
