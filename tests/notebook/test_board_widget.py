"""The learner's functions really drive the board, and a failing one leaves it as it was."""

from copy import deepcopy

import pytest
from ipywidgets import Widget
from ipywidgets.widgets.widget import _instances

import match3
from match3.course.loader import COURSE
from match3.game.parts import LIBRARY
from match3.runner.source import model_source
from match3.storage.folder import home
from tests.cells import run_cell
from tests.notebook.gestures import send, some_move, swap

# Each runs without an error and returns the right kind of thing, so only its use can show on the board.
WRONG = {
    "make_row": "def make_row(gem, length): return [gem] * (length - 1)",
    "empty_board": "def empty_board(rows, cols): return [[-1] * cols] * rows",
    "is_dark": "def is_dark(row, col): return row % 2 == 0",
    "random_board": "def random_board(rows, cols, colors, rng): return [[0] * cols for row in range(rows)]",
    "makes_run": "def makes_run(board, row, col, gem): return board[row][col - 1] == gem",
    "new_board": "def new_board(rows, cols, colors, rng): return random_board(rows, cols, colors, rng)",
    "cell_at": "def cell_at(number, cols): return (0, number % cols)",
    "on_board": "def on_board(board, cell): return cell[0] > 0",
    "next_selection": "def next_selection(selected, clicked): return selected or clicked",
    "are_neighbours": "def are_neighbours(a, b): return a == b",
    "swap": "def swap(board, a, b): board[a[0]][a[1]] = board[b[0]][b[1]]",
    "find_matches": "def find_matches(board): return set()",
    "try_swap": "def try_swap(board, a, b): return False",
    "clear": "def clear(board, cells): board[min(cells)[0]][min(cells)[1]] = -1",
    "points": "def points(count, chain=1): return count",
    "apply_gravity": "def apply_gravity(board): board.reverse()",
    "refill": "def refill(board, colors, rng): board[0] = [max(gem, 0) for gem in board[0]]",
    "settle": "def settle(board, colors, rng): return 5",
    "fall_distances": "def fall_distances(board): return [[0] * len(row) for row in board]",
    "next_phase": "def next_phase(state, rng): state['phase'] = 'idle'",
    "legal_moves": "def legal_moves(board): return []",
    "playable_board": "def playable_board(rows, cols, colors, rng): return random_board(rows, cols, 3, rng)",
    "best_move": "def best_move(board): return ((0, 0), (1, 1))",
    "Scoreboard": model_source(match3.Scoreboard).text.replace("-= 1", "-= 2"),
    "load_best": "def load_best(path): return 7",
    "save_best": "def save_best(path, score): return None",
    "swipe_target": "def swipe_target(cell, dx, dy): return None",
    "special_for": "def special_for(cells): return 'bomb'",
    "blast": "def blast(board, specials, cells): return cells | {(0, 0), (1, 1)}",
    "match_mask": "def match_mask(boards): return (boards[:, ::-1] > 9)",
    "choose_move": "def choose_move(board, rng): return legal_moves(board)[-1]",
    "target_for": "def target_for(scores, win_rate): return max(scores)",
}

# In which scene of `played` it shows, where, and what stands there with the model answer and with the wrong one.
SHOWS = {
    "make_row": (0, "row 0", "CCCCCCC", "CCCCCC"),
    "empty_board": (1, "row 0", ".......", ".....A."),
    "is_dark": (0, "dark in row 0", [0, 2, 4, 6], list(range(8))),
    "random_board": (0, "row 0", "BEACADDD", "AAAAAAAA"),
    "makes_run": (0, "outlined in row 0", [6], [5, 6]),
    "new_board": (0, "row 0", "BEACADDF", "BEACADDD"),
    "cell_at": (1, "selected", (1, 3), (0, 3)),
    "on_board": (1, "lit in row 0", [3], []),
    "next_selection": (2, "selected", (1, 4), (1, 3)),
    "are_neighbours": (2, "row 0", "BEACDA", "BEACAD"),
    "swap": (2, "row 0", "BEACDA", "BEACDD"),
    "find_matches": (2, "lit", [(1, 4), (1, 5), (1, 6)], []),
    "try_swap": (2, "kinds", "swap cheer deal", "bounce"),
    "clear": (2, "row 0", "BAC...BA", "BAC.DDBA"),
    "points": (2, "score", 30, 3),
    "apply_gravity": (2, "row 6", "BEEBDECE", "DBAA...E"),
    "refill": (2, "row 0 before the deal", "BEACFBCF", "BEACAAAF"),
    "settle": (2, "score", 30, 5),
    "fall_distances": (2, "dropped in row 1", 3, 0),
    "next_phase": (2, "kinds", "swap flash burst fall", "swap"),
    "legal_moves": (0, "possible", 13, 0),
    "playable_board": (0, "row 0", "BDFD", "ABCB"),
    "best_move": (0, "hint", [(5, 4), (6, 4)], [(0, 0), (1, 1)]),
    "Scoreboard": (2, "moves", 3, 2),
    "load_best": (0, "best", 0, 7),
    "save_best": (4, "best", 180, 0),
    "swipe_target": (4, "selected", None, (0, 2)),
    "special_for": (2, "specials", [], [(0, 2, "bomb")]),
    "blast": (2, "score", 210, 80),
    "match_mask": (0, "row 0", "BEACADDF", "........"),
    "choose_move": (7, "swapped", [(1, 6), (2, 6)], [(7, 1), (7, 2)]),
    "target_for": (0, "target", 250, 1460),
}


def look_at(scene):
    """A scene's own fields, with its stats, its rows as text, and what its frames do."""
    seen = scene | {stat["key"]: stat["value"] for stat in scene["stats"]}
    seen |= {f"row {row}": text for row, text in enumerate(match3.format_board(scene["board"]).split())}
    for mark in ("dark", "lit", "outlined"):
        seen[f"{mark} in row 0"] = [col for row, col in scene[mark] if row == 0]
    seen["kinds"] = " ".join(frame["kind"] for frame in scene["frames"])
    frames = {frame["kind"]: frame for frame in reversed(scene["frames"])}
    if "swap" in frames:
        seen["swapped"] = frames["swap"]["cells"]
    if "fall" in frames:
        seen["dropped in row 1"] = sum(row == 1 for row, _, _ in frames["fall"]["drops"])
    if "cheer" in frames:
        seen["row 0 before the deal"] = match3.format_board(frames["cheer"]["board"][:1])
    return seen


def played(widget):
    scenes = [deepcopy(widget.grid.scene), *swap(widget, some_move(widget.session.game.board))]
    a, b = some_move(widget.session.game.board)
    scenes += send(widget, "swipe", a, dx=40 * (b[1] - a[1]), dy=40 * (b[0] - a[0]))
    if "choose_move" in widget.session.choice.listed:
        widget.session.bot_plays = True
        widget.session.refresh()
        scenes += send(widget, "rest")
    return scenes


@pytest.mark.parametrize(
    ("number", "name"),
    [(n, name) for n in COURSE.numbers for name in COURSE.exercise(n).names if name in LIBRARY],
)
def test_a_wrong_function_shows_its_own_fault_on_its_steps_board(number, name):
    step, settings = match3.step(number, "en"), {"moves": 2 if "best" in name else 4}

    def play(*functions):
        for path in home().glob("my_game/best_score*"):
            path.unlink()
        widget = step.play(*functions, **settings)
        return [scene | {"whole_swipes": None} for scene in played(widget)], widget.console

    right, _ = play()
    pasted = "import numpy as np\nfrom match3 import EMPTY, reach\n" + model_source(LIBRARY[name]).text
    assert play(run_cell(pasted)[name]) == (right, None)
    wrong, console = play(run_cell(WRONG[name])[name])
    scene, where, *expected = SHOWS[name]
    assert [look_at(scenes[scene])[where] for scenes in (right, wrong)] == expected
    assert console is None or name == "match_mask"  # with no match anywhere, no playable board can be dealt


def finished_game(code, **settings):
    function = run_cell(code)[code.split("def ")[-1].split("(")[0]]
    return match3.step(24, "en").play(function, **settings)


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("board[99]", "IndexError"),
        ("while True: pass", "did not finish"),
        ("while True: print('x')", "printed"),
    ],
)
def test_a_failure_in_the_middle_of_a_move_undoes_the_move_and_names_the_line(body, said):
    widget = finished_game(f"def refill(board, colors, rng):\n    rng.random()\n    {body}")
    game = widget.session.game
    before = deepcopy(game.board), game.score, game.moves_left, game.rng.getstate()
    for _ in range(2):
        scene = swap(widget, some_move(game.board))[-1]
        assert (game.board, game.score, game.moves_left, game.rng.getstate()) == before
        assert (scene["board"], scene["frames"]) == (before[0], [])
        assert "In `refill`, line 3" in repr(widget.console) and said in repr(widget.console)
    assert send(widget, "click", (2, 2))[-1]["selected"] == (2, 2)


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("def points(count, chain=1):\n    count * 10", "`points` gave back `None`"),
        ("def clear(board, cells):\n    return board", "Run the check for: `clear`"),
        (
            "def apply_gravity(board):\n    board[0].pop()",
            "`apply_gravity` made a board that cannot be played",
        ),
    ],
)
def test_a_part_that_leaves_the_library_unable_to_go_on_is_named(code, said):
    widget = finished_game(code)
    before = deepcopy(widget.session.game.board)
    assert swap(widget, some_move(before))[-1]["board"] == before
    assert said in repr(widget.console)


def test_a_dealer_that_crashes_leaves_an_empty_board_and_its_error():
    widget = match3.step(4, "en").play(
        run_cell("def random_board(rows, cols, colors, rng):\n    1 / 0")["random_board"]
    )
    assert set(repr(widget)) == {".", "\n"} and "ZeroDivisionError" in repr(widget.console)


def test_a_cascade_is_one_scene_whose_frames_add_up_to_the_score():
    widget = match3.step(24, "en").play(board="ACD/BDC/BCA/CAB/BCD", seed=3)
    scene = swap(widget, ((3, 0), (4, 0)))[1]
    kinds = [frame["kind"] for frame in scene["frames"]]
    assert kinds[:4] == ["swap", "flash", "burst", "fall"]
    assert scene["frames"][-1]["board"] == scene["board"]
    assert sum(frame.get("points", 0) for frame in scene["frames"]) == scene["stats"][0]["value"] > 0


@pytest.mark.parametrize("specials", [False, True])
def test_the_live_board_plays_the_same_game_as_game_move(specials):
    plain, shown = (match3.Game(6, 6, 4, 8, seed=5, specials=specials) for _ in range(2))
    widget = match3.play(shown, "en")
    while not plain.over:
        move = some_move(plain.board)
        plain.move(*move)
        swap(widget, move)
        assert (shown.board, shown.score, shown.specials) == (plain.board, plain.score, plain.specials)
    assert widget.grid.scene["ending"][0] == "Game over"


def test_a_gesture_made_on_an_older_scene_is_dropped():
    widget = match3.play(match3.Game(seed=1), "en")
    swap(widget, some_move(widget.session.game.board))
    widget.gesture({"kind": "click", "turn": 0, "number": 0})
    assert widget.grid.scene["selected"] is None


def test_a_stuck_board_is_dealt_again_for_free():
    widget = match3.step(24, "en").play(board="ABC/CAB/BCA")
    assert match3.legal_moves(widget.session.game.board) and widget.session.game.moves_left == 20


def test_a_level_is_the_same_for_a_learner_whose_refill_draws_in_another_order():
    level = match3.Level(moves=3, seed=7, target=10)

    def play():
        widget = match3.play(level.code, "en")
        return [
            swap(widget, some_move(widget.session.game.board))[-1]["board"] for _ in range(3)
        ], widget.grid.scene["ending"]

    theirs = play()
    own = model_source(match3.refill).text.replace("range(len(board))", "reversed(range(len(board)))")
    assert match3.step(15, "en").check(run_cell("EMPTY = -1\n" + own)["refill"]).passed
    assert play() == theirs and theirs[1][0] == "Target reached!"


def test_an_unchecked_save_best_cannot_spoil_the_real_record():
    record = home() / "my_game" / "best_score_8x8_6_1.txt"
    widget = finished_game("def save_best(path, score):\n    open(path, 'w').close()", moves=1)
    record.write_text("5000", encoding="utf-8")
    swap(widget, some_move(widget.session.game.board))
    assert record.read_text(encoding="utf-8") == "5000"


@pytest.mark.parametrize("grid", ["live", "buttons"])
def test_a_shut_board_leaves_no_widget_open(grid):
    before = set(_instances)
    widget = match3.play(lang="en", grid=grid)
    assert isinstance(widget, Widget) and set(_instances) > before
    widget.shut()
    assert set(_instances) <= before


def test_a_bot_is_guarded_and_keeps_its_own_notes():
    bots = run_cell(
        "seen = []\ndef careful(board, rng):\n    seen.append(1)\n    return legal_moves(board)[0]\n"
        "def stuck(board, rng):\n    while True: pass"
    )
    assert len(match3.simulate(2, bots["careful"], 1, rows=4, cols=4, moves=3).scores) == 2
    assert len(bots["seen"]) == 6
    with pytest.raises(RuntimeError, match="`stuck`, line 6"):
        match3.simulate(2, bots["stuck"], lang="en")


def test_an_interrupted_simulation_keeps_the_games_that_were_finished(capsys):
    calls = []

    def impatient(board, rng):
        calls.append(1)
        if len(calls) > 4:
            raise KeyboardInterrupt
        return match3.best_move(board)

    assert len(match3.simulate(9, impatient, rows=4, cols=4, moves=2, lang="en").scores) == 2
    assert "2 of 9" in capsys.readouterr().out


def test_a_browsers_stop_is_heeded_in_the_middle_of_a_batch(monkeypatch):
    asked = []

    def pressed_after_a_while():
        asked.append(1)
        if len(asked) == 30:
            raise KeyboardInterrupt

    monkeypatch.setattr("match3.runner.machine.heed_stop", pressed_after_a_while)
    assert len(match3.simulate(50_000, seed=1, moves=20).scores) == 10_000


def test_a_scoreboard_that_holds_something_uncopyable_still_plays():
    code = model_source(match3.Scoreboard).text.replace("self.score = 0", "self.score, self.tools = 0, math")
    widget = match3.step(22, "en").play(run_cell(f"import math\n{code}")["Scoreboard"])
    swap(widget, some_move(widget.session.scene["board"]))
    assert widget.console is None
    assert widget.session.game.scoreboard.tools and widget.session.game.score > 0


def refuse(*given, **more):
    raise PermissionError(13, "Permission denied")


def test_a_switch_reaches_every_open_board_or_springs_back_if_it_cannot_be_stored(monkeypatch):
    step = match3.step(13, "en")
    step.check(run_cell(model_source(match3.points).text)["points"])
    widgets = [step.play(), step.play()]
    switches = [widget.switches["points"] for widget in widgets]
    with monkeypatch.context() as read_only:
        read_only.setattr("match3.storage.files.write", refuse)
        switches[0].value = False
    assert [switch.value for switch in switches] == [True, True]
    assert "could not be written" in str(widgets[0].console) and widgets[1].console is None
    switches[0].value = False
    assert [switch.value for switch in switches] == [False, False]
    assert [widget.session.chosen.loaded.owned_by("saved") for widget in widgets] == [[], []]


def test_a_read_only_folder_at_the_end_of_a_game_is_not_blamed_on_the_code(monkeypatch):
    widget = match3.play(match3.Game(moves=1, seed=1), "en")
    monkeypatch.setattr("pathlib.Path.mkdir", refuse)
    swap(widget, some_move(widget.session.scene["board"]))
    assert widget.console is None
    assert widget.session.scene["ending"] and "read-only" in widget.session.scene["note"]
