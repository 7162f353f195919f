"""A learner's own rules and levels: what they change, what they leave, and what happens when they fail."""

import pytest

import match3
from match3.game.errors import BadInput
from match3.game.parts import LIBRARY
from match3.runner.source import Source
from match3.storage.folder import home
from match3.storage.saved_work import SavedWork
from tests.cells import run_cell
from tests.notebook.gestures import make_a_move, send, swap
from tests.own_games import RULES, keep, play_through, write_parts


def mine():
    return match3.my_game("en")


def on_board(text, **rules):
    keep(**rules)
    widget = mine().play(seed=1)
    widget.session.game.board = match3.parse_board(text)
    widget.session.refresh()
    return widget


def frames(scenes, kind):
    return [frame for scene in scenes for frame in scene["frames"] if frame["kind"] == kind]


def test_without_rules_it_is_the_classic_game():
    twin = match3.Game(seed=4)
    for move, board, score in play_through(mine().play(seed=4)):
        assert twin.move(*move) and (twin.board, twin.score) == (board, score)


def test_a_rule_is_kept_only_by_the_button_and_lessons_stay_classic():
    write_parts("points")
    trial = match3.step(13, "en").my_game.house_rule(points=RULES["jackpot"])
    assert frames(make_a_move(trial.board), "burst")[0]["points"] % 10 == 1
    assert not (home() / "my_game/own").exists()
    trial.button.click()
    assert frames(make_a_move(mine().play(seed=1)), "burst")[0]["points"] % 10 == 1
    assert match3.step(16, "en").parts("points")(5) == 50
    assert not match3.step(13, "en").check(RULES["jackpot"]).passed
    assert frames(make_a_move(match3.play(match3.Game(seed=1))), "burst")[0]["points"] % 10 == 0


def test_a_rule_that_is_switched_off_keeps_its_code_and_a_replaced_one_goes_to_earlier():
    keep(points=RULES["jackpot"])
    mine().rules().switches["points"].value = False
    assert mine().play().session.own.ruled == [] and "points" in repr(mine().rules())
    keep(points=run_cell("def flat(count, chain):\n    return 1")["flat"])
    assert mine().play().session.own.ruled == ["points"]
    assert "jackpot" in (home() / "my_game/earlier/house_points.1.py").read_text(encoding="utf-8")


def test_diagonal_swaps_are_counted_hinted_and_swiped():
    write_parts(*LIBRARY)
    widget = on_board("AABC/CDAB/DCBD", are_neighbours=RULES["touching"])
    widget.session.game.board = match3.parse_board("AABC/CDBA/DCED")
    assert match3.legal_moves(widget.session.game.board) == []
    widget.session.refresh()
    scene = send(widget, "rest")[-1]
    assert scene["hint"] == [(0, 2), (1, 3)] and not scene["frames"]
    assert frames(send(widget, "swipe", (0, 2), dx=30, dy=26), "burst")[0]["cells"] == [
        (0, 0),
        (0, 1),
        (0, 2),
    ]


def test_two_rules_work_together_through_the_classic_part_that_one_of_them_calls():
    widget = on_board(
        "FEFE/AABC/CDBA/DCED", are_neighbours=RULES["touching"], try_swap=RULES["not_the_top_row"]
    )
    assert frames(swap(widget, ((1, 2), (2, 3))), "burst")


def test_sideways_gravity_is_shown_sideways_and_carries_special_gems():
    write_parts("special_for")
    widget = on_board("AABCD/CDAEF/DEFCB", apply_gravity=RULES["pull_left"])
    widget.session.game.specials = {(0, 4): "row"}
    scenes = swap(widget, ((0, 2), (1, 2)))
    slide, refill = frames(scenes, "slide")[:2]
    assert (slide["slides"], slide["specials"]) == ([(0, 0, 0, 3), (0, 1, 0, 4)], [(0, 1, "row")])
    assert refill["cells"] == [(0, 2), (0, 3), (0, 4)] and not frames(scenes, "fall")
    assert {type(gem) for row in widget.session.game.board for gem in row} == {int}


def test_a_special_gem_of_ones_own_is_earned_and_takes_what_its_rule_says():
    widget = on_board("AABA/CDAE/DEFC/EFCD", special_for=RULES["earns_x"], reach=RULES["x_reach"])
    assert frames(swap(widget, ((0, 2), (1, 2))), "burst")[0]["specials"] == [(0, 2, "X")]
    game = widget.session.game
    game.board, game.specials = match3.parse_board("BCDE/AABC/CDAF/DEFB"), {(1, 1): "X"}
    widget.session.refresh()
    burst = frames(swap(widget, ((1, 2), (2, 2))), "burst")[0]
    assert burst["reaches"] == [[(0, 0), (0, 2), (1, 1), (2, 0), (2, 2), (3, 3)]]
    assert set(burst["cells"]) == {*burst["reaches"][0], (1, 0), (1, 2)}


def test_a_checked_part_that_would_get_round_a_rule_gives_way():
    write_parts("next_phase")
    path = home() / "my_game/next_phase.py"
    text = path.read_text(encoding="utf-8").replace("from match3 import points\n", "")
    path.write_text(
        text.replace('points(len(state["matches"]), ', '(len(state["matches"]) * 10 * '), encoding="utf-8"
    )
    assert mine().play().session.chosen.owners["saved"] == ["next_phase"]
    keep(points=RULES["jackpot"], apply_gravity=RULES["pull_left"])
    widget = mine().play(seed=1)
    assert widget.session.chosen.owners["saved"] == []
    assert frames(make_a_move(widget), "burst")[0]["points"] % 10 == 1


@pytest.mark.parametrize("name", [name for name in LIBRARY if name != "Scoreboard"])
def test_any_part_can_have_a_rule(name):
    rule = run_cell(f"from match3 import {name}\ndef rule(*given):\n    return {name}(*given)")["rule"]
    trial = mine().house_rule(**{name: rule})
    unused = name in ("random_board", "match_mask", "choose_move", "target_for")
    assert trial.keep().tone == "good" and ("never called" in trial.said) == unused


def test_a_class_can_be_a_rule():
    keep(Scoreboard=RULES["Generous"])
    assert make_a_move(mine().play(seed=1))[-1]["stats"][0]["value"] % 10 == 7


@pytest.mark.parametrize(
    ("name", "code", "said"),
    [
        ("points", "def rule(count, chain):\n    return count / 0", "ZeroDivisionError"),
        ("points", "def rule(count, chain):\n    while True:\n        pass", "while True"),
        ("points", "def rule(count, chain):\n    print(count)", "gave back `None`"),
        ("points", "def rule(count, chain):\n    return count * 1.5", "a whole number"),
        ("points", "def rule(count):\n    return count", "(count, chain)"),
        ("points", "rule = 500", "the function itself"),
        ("points", "from match3 import points as rule", "the classic `points`"),
        ("apply_gravity", "def rule(board):\n    return board[::-1]", "returned a list"),
        ("apply_gravity", "def rule(board):\n    board[0].pop()", "cannot be played"),
        ("special_for", "def rule(cells):\n    return 'star'", "`reach` of your own"),
        ("find_matches", "def rule(board):\n    return {(0, 0)}", "loop"),
        ("target_for", "def rule(scores, win_rate):\n    return 'high'", "a whole number"),
    ],
)
def test_a_rule_that_cannot_work_is_refused_with_its_cause(name, code, said):
    card = mine().house_rule(**{name: run_cell(code)["rule"]})
    assert card.tone == "bad" and said in repr(card)


def test_a_rule_must_say_which_part_it_replaces():
    with pytest.raises(BadInput, match="points=my_points"):
        mine().house_rule(RULES["jackpot"])
    with pytest.raises(BadInput, match="'points'"):
        mine().house_rule(point=RULES["jackpot"])


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("points", "def house_rule(count, chain):\n    return [][0]"),
        ("points", "def house_rule(count, chain):\n    while True:\n        pass"),
        ("points", "def house_rule(count, chain:"),
        ("new_board", "def house_rule(*given):\n    return 5"),
        ("is_dark", "def house_rule(row, col):\n    return 1 / 0"),
        ("Scoreboard", "from match3 import Scoreboard\nclass house_rule(Scoreboard):\n    add_move = None"),
    ],
)
def test_a_rule_that_fails_in_play_gives_a_message_and_a_playable_board(name, code):
    SavedWork(home()).save_file(f"own/house_{name}.py", code)
    widget = mine().play(seed=1)
    make_a_move(widget)
    assert widget.cards.failure and widget.session.set_aside == [name]
    widget.cards.forget_failure()
    assert play_through(widget)[-1][2] > 0
    assert not list(home().glob("my_game/own/scores/*/*"))


def test_a_saved_part_that_fails_gives_way_too_and_a_rule_that_failed_is_not_kept():
    SavedWork(home()).save(Source("clear", "def clear(board, cells):\n    board.nothing\n"))
    widget = mine().play(seed=1)
    assert "goes on without your clear" in make_a_move(widget)[-1]["note"]
    assert frames(make_a_move(widget), "burst")
    late = run_cell("seen = []\ndef rule(row, col):\n    seen.append(1)\n    return 1 / (9 - row) > 0")[
        "rule"
    ]
    trial = mine().house_rule(is_dark=late)
    trial.board.session.game.board += [[0, 1] * 4, [2, 3] * 4]
    send(trial.board, "click")
    assert trial.keep().tone == "bad" and not (home() / "my_game/own").exists()


def test_a_campaign_goes_on_after_a_win_and_stays_after_a_loss():
    easy, hard = match3.Level(5, 5, 4, 2, target=10, seed=1), match3.Level(6, 6, 5, 1, target=99999, seed=2)
    assert mine().campaign(easy, f" {hard.code.lower()} ").keep().tone == "good"
    widget = mine().play()
    assert widget.session.scene["board"] == easy.game().board
    best = play_through(widget)[-1][2]
    assert widget.session.scene["again"] == "Next level"
    for _ in range(2):
        scene = send(widget, "again")[-1]
        assert scene["board"] == hard.game().board
        assert {stat["key"]: stat["value"] for stat in scene["stats"]}.items() >= {
            "level": 2,
            "target": 99999,
        }.items()
        play_through(widget)
        assert "again" not in widget.session.scene
    assert mine().play().session.best == best and not (home() / "my_game/best_score.txt").exists()
    with pytest.raises(BadInput, match="level code"):
        mine().campaign("no code")
    mine().campaign().keep()
    assert mine().play().session.target is None


def test_a_rule_may_draw_numbers_in_any_way_on_a_level():
    code = """def rare(board, colors, rng):
    for row in board:
        row[:] = [rng.randint(1, colors - 1) if gem < 0 else gem for gem in row]"""
    keep(refill=run_cell(code)["rare"])
    mine().campaign(match3.Level(moves=2)).keep()
    assert play_through(mine().play())
