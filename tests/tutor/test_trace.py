"""`step.watch`: what is recorded, and that recording changes nothing."""

import json
import sys

import numpy as np
import pytest

import match3
from match3 import parse_board
from match3.course.loader import COURSE
from match3.draw.card import Card
from match3.runner.source import model_source
from match3.text import languages
from match3.tutor.trace import MOST_LINES
from tests.cells import run_cell

each_step = pytest.mark.parametrize("number", COURSE.numbers, ids=lambda number: f"s{number:02}")


def watch(code, *arguments):
    return match3.step(10, "en").watch(run_cell(code)["f"], *arguments)


def each(key, replay):
    return [frame.get(key) for frame in replay.run["frames"]]


def cell_lines(replay):
    return [replay.run["lines"][line - 1][0] for line in each("line", replay)]


def touches(replay):
    return [touch for touched in each("touches", replay) for touch in touched]


def variables(frame):
    return {name: text for name, text, _ in frame["variables"]}


def test_each_line_is_a_frame_with_its_variables_and_the_answer_to_its_test():
    replay = watch("# a comment\ndef f(n):\n    while n > 0:\n        n -= 1\n    return n\n", 2)
    assert cell_lines(replay) == [2, 3, 4, 3, 4, 3, 5]
    assert [variables(frame)["n"] for frame in replay.run["frames"]] == list("2211000")
    assert each("answer", replay) == [None, True, None, True, None, False, None]
    assert repr(replay) == "Watch it run: f(2)\nFinished. The result:\n    0"


def test_reads_and_writes_name_their_cells_and_the_callers_board_is_left_alone():
    board = parse_board("AB/CD")
    replay = watch("def f(board):\n    top = board[0]\n    board[1][0] = top[1]\n", board)
    assert touches(replay) == [(0, 1, False), (1, 0, True)]
    assert each("board", replay)[-2:] == [board, parse_board("AB/BD")]
    assert board == parse_board("AB/CD")


@pytest.mark.parametrize(
    "read, asked",
    [
        ("board[0][-1]", [(0, -1)]),
        ("board[-1][0]", [(-1, 0)]),
        ("board[-1]", [(-1, None)]),
        ("board[2][0]", [(2, None)]),
        ("board[0][3]", [(0, 3)]),
        ("board[1][1:]", [(1, 1), (1, 2)]),
        ("[board[r][0] for r in range(2)]", [(0, 0), (1, 0)]),
        ("len(board[0])", []),
        ("board[0][:][0]", [(0, 0), (0, 1), (0, 2)]),
    ],
)
def test_a_read_is_recorded_with_the_index_that_was_asked_for(read, asked):
    replay = watch(f"def f(board):\n    return {read}\n", parse_board("ABC/DEF"))
    assert touches(replay) == [(*cell, False) for cell in asked]


def test_a_row_of_gems_is_drawn_and_other_numbers_are_not():
    assert touches(watch("def f(row):\n    return row[-1]\n", [0, 1, 2])) == [(0, -1, False)]
    assert each("board", watch("def f(scores):\n    return scores[-1]\n", [0, 1, 2])) == [[], []]


def test_a_board_made_inside_is_shown_as_it_grows():
    replay = watch("def f():\n    board = []\n    board.append([0])\n    board.append([1])\n")
    assert each("board", replay) == [[], [], [[0]], [[0], [1]]]


def test_a_slice_of_an_array_and_a_mask_are_marked_on_its_first_board():
    code = "def f(boards):\n    mask = boards == 1\n    return boards[:, 1:, 0]\n"
    replay = watch(code, np.array([parse_board("AB/CD"), parse_board("BB/BB")]))
    assert touches(replay) == [(1, 0, False)]
    assert replay.run["frames"][-1]["variables"][0][2] == [(0, 1)]


def test_helpers_are_stepped_into_and_library_parts_are_stepped_over():
    code = "from match3 import swap\ndef g(board):\n    swap(board, (0, 0), (0, 1))\ndef f(board):\n    g(board)\n"
    replay = watch(code, parse_board("AB"))
    assert cell_lines(replay) == [4, 5, 2, 3, 5]
    assert each("calls", replay)[3] == ["f", "g"]
    assert each("board", replay)[3] == parse_board("BA")


@pytest.mark.parametrize(
    "body",
    [
        "return type(board) is list, type(board[0]) is list, board[0] is board[0]",
        "copy = board[:]; copy[0][0] = 7; copy[1] = []; return board",
        "rows = [[0] * 2] * 2; rows[0][1] += 3; return rows",
        "del board[0][0]; board[0][:1] = [5, 5]; return board",
        "board[0][0], board[1][1] = board[1][1], board[0][0]; return board",
        "şu = 'ğı'; return f'{board[0][1]=}', şu[1], board[0][-1]",
        "import numpy; a = numpy.array(board); a[a > 1] *= 2; return a[::-1].tolist()",
        "it = iter(board[1]); next(it); return list(it)",
        "big = 10**5000; return big % 7",
        "if(board)and(n := board[1][0]): return n",
    ],
)
def test_recording_does_not_change_what_a_function_does(body):
    code = f"def f(board):\n    {body}\n"
    wanted = repr(run_cell(code)["f"](parse_board("AB/CD")))
    assert each("returned", watch(code, parse_board("AB/CD")))[-1].replace("\n", "") == wanted


def test_a_crash_ends_on_its_own_line_and_is_explained():
    tracer = sys.gettrace()
    replay = watch("def g(row):\n    return row[5]\ndef f():\n    print('hi')\n    return g([1])\n")
    assert (cell_lines(replay)[-1], each("raised", replay)[-1]) == (2, "IndexError")
    assert "In `g`, line 2:\n    return row[5]\n    IndexError: list index out of range\n" in repr(replay)
    assert (replay.run["printed"], each("printed", replay)[:2]) == ("hi\n", [0, 3])
    assert sys.gettrace() is tracer


def test_an_error_that_is_caught_is_shown_and_the_run_goes_on():
    replay = watch("def f():\n    try:\n        int('x')\n    except ValueError:\n        return 0\n")
    assert "ValueError" in each("raised", replay)
    assert each("returned", replay)[-1] == "0"


@pytest.mark.parametrize(
    "body, ending",
    [
        ("for n in range(5000):\n        pass\n    return n", "4999"),
        ("while True:\n        print('again')", "does not finish"),
        ("return f()", "RecursionError"),
    ],
)
def test_a_long_run_is_cut_short_and_still_says_how_it_ends(body, ending):
    replay = watch(f"def f():\n    {body}\n")
    assert 100 < len(replay.run["frames"]) <= MOST_LINES
    assert "only its beginning" in repr(replay)
    assert ending in repr(replay)


def test_it_starts_on_the_case_that_the_check_found():
    step = match3.step(10, "en")
    wrong = run_cell(COURSE.exercise(10).mistakes["cell_before_wraps"].text)["find_matches"]
    assert each("board", step.watch(wrong))[0] != parse_board("AAA")
    step.check(wrong)
    replay = step.watch(wrong)
    assert each("board", replay)[0] == parse_board("AAA")
    assert (0, -1, False) in touches(replay)
    assert "Missed" in repr(replay)


def test_what_cannot_be_replayed_gets_a_note():
    assert "`step.watch(f, board, row)`" in repr(watch("def f(board, row):\n    return 1\n"))
    assert "no brackets" in repr(match3.step(10, "en").watch({(0, 0)}))


@each_step
@pytest.mark.parametrize("lang", languages())
def test_an_untouched_starter_gets_a_calm_note(number, lang):
    namespace = run_cell("\n".join(COURSE.lesson(number, lang).starters))
    for name in COURSE.exercise(number).names:
        note = match3.step(number, lang).watch(namespace[name])
        assert isinstance(note, Card)
        assert note.tone == "plain"
        assert f"`{name}`" in note.heading


@each_step
def test_every_model_answer_can_be_watched_to_its_end(number):
    step = match3.step(number, "en")
    for task in COURSE.exercise(number).tasks:
        code = "import numpy as np\nfrom match3 import EMPTY, reach\n" + model_source(task.model).text
        replay = step.watch(run_cell(code)[task.name])
        assert 2 <= len(json.loads(json.dumps(replay.run))["frames"]) <= 300
        assert "returned" in replay.run["frames"][-1]
        assert "match3-plain" in replay.run["ending"]
        assert repr(replay) == repr(step.watch(run_cell(code)[task.name]))
