"""The whole game, played in JupyterLab."""

import pytest
from playwright.sync_api import expect

import match3
from match3.notebook.button_grid import GLYPHS
from match3.text import Texts

PLAY = "import match3\nmatch3.play(match3.Game(seed=1), lang='tr')"
FIRST_BOARD = match3.Game(seed=1).board
FIRST_MOVE = match3.legal_moves(FIRST_BOARD)[0]

# Loops for ever on any board whose top row differs from the first that it saw.
ENDLESS = """import match3
tops = []

def find_matches(board):
    tops.append(list(board[0]))
    while board[0] != tops[0]:
        pass
    return set()

match3.step(10, lang="tr").play(find_matches)"""

# Keeps `timers.pending` up to date with the timers of widget modules, which are loaded from blobs.
WATCH_TIMERS = """() => {
  const timers = (window.timers = { started: 0, pending: new Set() });
  for (const kind of ["Timeout", "Interval"]) {
    const [set, clear] = [window[`set${kind}`], window[`clear${kind}`]];
    window[`set${kind}`] = (action, ...rest) => {
      if (!new Error().stack.split("\\n")[2]?.includes("blob:")) return set(action, ...rest);
      const id = set(() => { if (kind === "Timeout") timers.pending.delete(id); action() }, ...rest);
      timers.started++;
      timers.pending.add(id);
      return id;
    };
    window[`clear${kind}`] = (id) => { timers.pending.delete(id); clear(id) };
  }
}"""


@pytest.fixture(scope="module")
def notebook(lab, open_notebook):
    with open_notebook(lab.write(PLAY, "pass")) as notebook:
        yield notebook


@pytest.fixture
def devtools(notebook):
    session = notebook.page.context.new_cdp_session(notebook.page)
    yield session
    session.detach()


@pytest.fixture
def board(notebook):
    notebook.run(0, PLAY)
    return notebook.board(0)


def after_first_move():
    game = match3.Game(seed=1)
    game.move(*FIRST_MOVE)
    return game


def test_twenty_moves_end_the_game_and_the_best_score_outlasts_the_kernel(notebook, board, devtools):
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 5})
    twin = match3.Game(seed=1)
    for number in range(20):
        assert board.stat("moves") == 20 - number
        move = match3.best_move(twin.board)
        board.swap(move, by=("click", "drag", "keyboard")[number % 3])
        twin.move(*move)
        assert (board.gems(), board.stat("score")) == (twin.board, twin.score)
    expect(board.root.get_by_role("alert")).to_contain_text(str(twin.score))
    with board.answered():
        board.root.get_by_role("button", name="Yeniden oyna").click()
    assert (board.stat("moves"), board.stat("score")) == (20, 0)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})

    notebook.restart_kernel()
    notebook.run(0)
    assert notebook.board(0).stat("best") == twin.score


def test_a_finger_selects_and_swipes(board, devtools):
    with board.answered():
        board.cell((7, 7)).tap()
    assert board.marked("selected") == {(7, 7)}
    start, end = ([dict(zip("xy", board.centre(cell), strict=True))] for cell in FIRST_MOVE)
    with board.answered():
        for kind, points in [("touchStart", start), ("touchMove", end), ("touchEnd", [])]:
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert board.gems() == after_first_move().board


def test_a_move_is_one_message_and_a_second_board_is_left_alone(notebook, board):
    notebook.run(1, PLAY)
    other = notebook.board(1)
    other.click((7, 7))
    start = len(notebook.messages)
    board.drag(*FIRST_MOVE)
    swipe = next(m for m in notebook.messages[start:] if m.sent and m.kind == "comm_msg")
    (answer,) = [m for m in notebook.messages if m.parent == swipe.id and m.kind != "status"]
    kinds = [frame["kind"] for frame in answer.content["data"]["state"]["scene"]["frames"]]
    assert kinds[:4] == ["swap", "flash", "burst", "fall"]
    assert (board.gems(), board.marked("selected")) == (after_first_move().board, set())
    assert (other.gems(), other.marked("selected"), other.stat("moves")) == (FIRST_BOARD, {(7, 7)}, 20)


def test_running_a_cell_again_leaves_no_widget_timer_or_listener(notebook, devtools):
    def in_use():
        count = "import ipywidgets\nprint(len(ipywidgets.widgets.widget._instances), 'widgets')"
        expect(output := notebook.run(1, count)).to_contain_text("widgets")
        listeners = {"expression": "getEventListeners(document).visibilitychange?.length ?? 0"}
        found = devtools.send("Runtime.evaluate", listeners | {"includeCommandLineAPI": True})
        return output.inner_text(), found["result"]["value"]

    notebook.run(0, "pass")
    before = in_use()
    notebook.page.evaluate(WATCH_TIMERS)
    for _ in range(2):
        notebook.run(0, PLAY)
        board = notebook.board(0)
    assert all(now != then for now, then in zip(in_use(), before, strict=True))
    board.click((0, 0))
    notebook.run(0, "pass")
    expect(board.root).to_have_count(0)
    assert notebook.page.evaluate("[timers.started > 0, timers.pending.size]") == [True, 0]
    assert in_use() == before


def test_the_button_grid_plays_the_same_game(notebook):
    output = notebook.run(0, "import match3\nmatch3.play(match3.Game(seed=1), lang='tr', grid='buttons')")
    buttons, game = output.locator(".widget-gridbox button"), after_first_move()
    expect(buttons).to_have_text([GLYPHS[gem] for row in FIRST_BOARD for gem in row])
    for row, col in FIRST_MOVE:
        buttons.nth(row * 8 + col).click()
    expect(buttons).to_have_text([GLYPHS[gem] for row in game.board for gem in row])
    expect(output).to_contain_text(f"Puan: {game.score}")


def test_an_endless_loop_on_a_later_click_is_explained_and_the_board_plays_on(notebook):
    output = notebook.run(0, ENDLESS)
    board = notebook.board(0)
    gems = board.gems()

    def unlike_pair(row):
        return next(
            ((row, col), (row, col + 1))
            for col in range(len(gems[0]))
            if gems[row][col] != gems[row][col + 1]
        )

    board.swap(unlike_pair(0))
    expect(output).to_contain_text(Texts("tr")("board.endless"))
    expect(output).to_contain_text("while board[0] != tops[0]")
    assert board.gems() == gems
    board.swap(move := unlike_pair(1))
    match3.swap(gems, *move)
    assert board.gems() == gems
    expect(output).to_contain_text("while board[0] != tops[0]")
    output.get_by_role("button", name="Bu mesajı kapat").click()
    expect(output).not_to_contain_text(Texts("tr")("board.endless"))
