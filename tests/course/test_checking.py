"""What a check says and saves, shown on steps 9 to 11."""

import subprocess
import sys

import pytest

import match3
from match3.course.loader import COURSE
from match3.runner.source import model_source
from match3.storage.folder import home
from match3.storage.saved_work import SavedWork
from tests.cells import run_cell

RIGHT = "from match3 import EMPTY\n" + model_source(match3.find_matches).text


def check(code, lang="en"):
    return match3.step(10, lang).check(run_cell(code)["find_matches"])


def saved(name="find_matches"):
    return (home() / "my_game" / f"{name}.py").read_text(encoding="utf-8")


def test_a_failure_is_shrunk_and_drawn_with_its_missed_cells():
    verdict = check(RIGHT.replace(">= 3", ">= 3 and gem != 5"))
    assert (verdict.status, verdict.mistake) == ("wrong", None)
    assert "FFF  ???" in str(verdict) or str(verdict).count("F  ?") == 3
    assert verdict._repr_html_().count("dashed") == 3


def test_extra_cells_are_marked_and_listed():
    verdict = check(COURSE.exercise(10).mistakes["pairs_count"].text)
    assert "AA  !!" in str(verdict)
    assert "(0, 0), (0, 1)" in str(verdict)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("return matches", "print(matches)", "no `return`"),
        ("return matches", "return len(matches)", "should return a set of cells"),
        ("return matches", "return {}", "should return a set of cells"),
        ("return matches", "board[0][0] = EMPTY\n    return matches", "should leave `board` as it found it"),
        (
            "def find_matches(board):\n    matches = set()",
            "matches = set()\ndef find_matches(board):",
            "remembers",
        ),
        (
            "                if len(run) >= 3:\n                    matches.update(run)",
            "                ...",
            "`...`",
        ),
    ],
)
def test_a_general_slip_is_named(old, new, said):
    verdict = check(RIGHT.replace(old, new))
    assert verdict.status == "wrong"
    assert said in str(verdict)


def test_a_crash_shows_the_learners_line_as_numbered_in_their_cell_and_no_other():
    verdict = check("SIZE = 9\n\n\n# mine\ndef find_matches(board):\n    return board[SIZE]", "tr")
    assert verdict.status == "crashed"
    assert "6. kod satırı" in str(verdict) and "return board[SIZE]" in str(verdict)
    assert "Traceback" not in str(verdict) and ".py" not in str(verdict)


def test_an_endless_loop_that_prints_is_a_short_verdict():
    verdict = check(
        "def find_matches(board):\n    while True:\n        try: print(board)\n        except: pass"
    )
    assert verdict.status == "endless"
    assert len(str(verdict)) < 1500


def test_an_answer_that_always_says_the_same_is_not_given_a_mistake_it_has_not_made():
    mine = run_cell("def makes_run(board, row, col, gem):\n    return False")
    assert match3.step(5, "en").check(mine["makes_run"]).mistake is None


def test_a_variable_left_by_another_cell_is_pointed_out():
    cells = run_cell("row = [3, 3]\nLIMIT = 99")
    run_cell("def empty_board(rows, cols):\n    return [list(row)[:LIMIT] for n in range(rows)]", cells)
    said = str(match3.step(2, "en").check(cells["empty_board"]))
    assert "`row` gets no value inside your function" in said and "LIMIT" not in said


def test_an_array_put_in_a_cell_is_a_wrong_answer_and_no_traceback():
    mine = run_cell("import numpy\ndef apply_gravity(board):\n    board[0][0] = numpy.zeros(2)")
    assert match3.step(14, "en").check(mine["apply_gravity"]).status == "wrong"


def test_hard_coding_the_fixed_cases_does_not_pass():
    table = {str(board): match3.find_matches(board) for (board,) in COURSE.exercise(10).tasks[0].cases}
    assert (
        check(f"TABLE = {table}\ndef find_matches(board):\n    return TABLE.get(str(board), set())").status
        == "wrong"
    )


@pytest.mark.parametrize(
    "code",
    [
        "from match3 import find_matches",
        "from match3 import find_matches as theirs\ndef find_matches(board):\n    return set(theirs(board))",
        "import match3\ntheirs = match3.step(10).parts('find_matches')\nfind_matches = lambda board: theirs(board)",
        "import match3\ndef find_matches(board):\n    return getattr(match3, 'find_' + 'matches')(board)",
    ],
)
def test_the_librarys_version_is_not_recorded_as_the_learners(code):
    verdict = check(code)
    assert verdict.passed and verdict.borrowed and "not saved as yours" in str(verdict)
    assert not (home() / "my_game" / "find_matches.py").exists()


def test_a_pass_is_saved_with_all_it_uses_from_other_cells_and_runs_in_a_new_process():
    cells = run_cell("import itertools as it\nfrom collections import namedtuple\nunused = 'junk'")
    run_cell(
        "Way = namedtuple('Way', 'dr dc')\nWAYS = [Way(0, 1), Way(1, 0)]\nTHREE = range(3)\nHOLE = -1", cells
    )
    run_cell("def line(r, c, way):\n    return [(r + n * way.dr, c + n * way.dc) for n in THREE]", cells)
    run_cell(
        "import match3\non_board = match3.step(10).parts('on_board')\ngem = lambda b, p: b[p[0]][p[1]]", cells
    )
    run_cell(
        "def mine(board):\n"
        "    lines = [line(*start) for start in it.product(range(len(board)), range(len(board[0])), WAYS)]\n"
        "    lines = [one for one in lines if on_board(board, one[2]) and gem(board, one[0]) != HOLE]\n"
        "    return {cell for one in lines if len({gem(board, cell) for cell in one}) == 1 for cell in one}",
        cells,
    )
    assert match3.step(10, "en").check(cells["mine"]).passed
    assert (
        "from match3 import on_board" in saved() and "def on_board" not in saved() and "junk" not in saved()
    )
    script = (
        "import match3; f = match3.step(11).parts('find_matches'); print(f.__name__, len(f([[1, 1, 1]])))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["mine", "3"]


def test_a_helper_that_only_shares_a_parts_name_stays_the_learners_own():
    own = "def on_board(board, r, c):\n    return 0 <= r < len(board) and 0 <= c < len(board[0])\n"
    code = RIGHT.replace("(row - dr, col - dc))", "row - dr, col - dc)").replace(
        "board, (r, c))", "board, r, c)"
    )
    assert check(own + code).passed
    assert "def on_board" in saved()


def test_a_deleted_helper_fails_the_check_as_it_would_fail_later():
    cells = run_cell(
        "def long_enough(run):\n    return len(run) >= 3\n"
        + RIGHT.replace("len(run) >= 3", "long_enough(run)")
    )
    del cells["long_enough"]
    assert match3.step(10, "en").check(cells["find_matches"]).status == "crashed"


def test_a_wrong_attempt_never_replaces_a_pass_and_a_new_pass_keeps_the_old():
    check(RIGHT)
    first = saved()
    assert "still saved" in str(check(RIGHT.replace(">= 3", ">= 2")))
    assert saved() == first
    check(RIGHT.replace(">= 3", "> 2"))
    assert "> 2" in saved() and saved("earlier/find_matches.1") == first


def test_attempts_and_known_mistakes_are_recorded():
    for _ in range(2):
        check(COURSE.exercise(10).mistakes["pairs_count"].text)
    record = SavedWork(home()).progress()[0].step(10)
    assert (record.attempts, record.status, record.mistake) == (2, "wrong", "pairs_count")
    assert (record.mistakes["pairs_count"].count, record.mistakes["pairs_count"].board) == (2, "AA")
    assert ">= 2" in record.code


@pytest.mark.parametrize("given", [(set(),), ("find_matches",), (None,)])
def test_a_result_given_in_place_of_the_function_is_explained(given):
    assert "Give the function itself" in str(match3.step(10, "en").check(*given))


def test_what_a_learner_prints_stays_text():
    html = check("def find_matches(board):\n    print('<script>x</script>')\n    return '<b>'")._repr_html_()
    assert "<script>" not in html and "&lt;script&gt;" in html and "&lt;b&gt;" in html


def test_the_librarys_parts_call_the_learners_until_switched_back():
    check(RIGHT.replace("    matches = set()", "    print('mine')\n    matches = set()"))
    script = "import match3; match3.step(11).parts('try_swap')([[0, 1, 0, 0]], (0, 0), (0, 1))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["mine"]
    SavedWork(home()).switch("find_matches", on=False)
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == ""


def test_of_two_functions_each_is_saved_when_it_passes():
    step = match3.step(9, "en")
    mine = run_cell(model_source(match3.are_neighbours).text + model_source(match3.swap).text)
    verdict = step.check(mine["are_neighbours"])
    assert verdict.status == "not_started" and "`swap`" in str(verdict)
    assert "def are_neighbours" in saved("are_neighbours")
    assert step.check(mine["swap"], mine["are_neighbours"]).passed


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: match3.step(99), "from 1 to"),
        (lambda: match3.step("10"), "whole number"),
        (lambda: match3.step(10, "xx"), "en, tr"),
        (lambda: match3.step(10).parts("onboard"), "'on_board'"),
        (lambda: match3.step(10).play(colours=4), "'colors'"),
        (lambda: match3.step(10).play(grid="plain"), "'buttons'"),
        (lambda: match3.play([[0, 1]]), "a Game"),
    ],
)
def test_a_bad_argument_is_refused_with_its_cause(call, said):
    with pytest.raises(ValueError, match=said):
        call()


WRAPPER = "def loud(f):\n    def inner(*given):\n        return f(*given)\n    return inner\n"


@pytest.mark.parametrize(
    "code",
    [
        "calls = 0\ndef make_row(gem, length):\n    global calls\n    calls += 1\n    return [gem] * length",
        WRAPPER + "@loud\n@loud\ndef make_row(gem, length):\n    return [gem] * length",
        WRAPPER + "@loud\ndef one(gem):\n    return [gem]\ndef make_row(gem, n):\n    return one(gem) * n",
        'from typing import List\ndef make_row(gem: int, n: int) -> List[int]:\n    "Row."\n    return [gem] * n',
    ],
    ids=["global counter", "decorated", "decorated helper", "annotated"],
)
def test_a_right_answer_with_trimmings_passes_and_its_saved_file_runs(code):
    step = match3.step(1, "en")
    verdict = step.check(run_cell(code)["make_row"])
    assert verdict.passed, verdict
    assert run_cell(saved("make_row"))["make_row"](2, 3) == [2, 2, 2]


@pytest.mark.parametrize(
    ("body", "status"), [("return 10**5000", "wrong"), ("raise BaseException('no')", "crashed")]
)
def test_an_unwritable_number_or_a_bare_base_exception_is_a_verdict(body, status):
    points = run_cell(f"def points(count, chain=1):\n    {body}")["points"]
    assert match3.step(13, "en").check(points).status == status


def test_an_interrupt_stops_a_check():
    with pytest.raises(KeyboardInterrupt):
        check("def find_matches(board):\n    raise KeyboardInterrupt")


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: match3.show("AB", highlight=3), "highlight takes a list or set of cells"),
        (lambda: match3.show("AB", labels=[1, 2]), "labels takes a list of rows"),
        (lambda: match3.step(10, "en").play(board="AAB/CDA", colors="3"), "colors must be a whole number"),
    ],
)
def test_a_setting_of_the_wrong_kind_is_named(call, said):
    with pytest.raises(ValueError, match=said):
        call()


@pytest.mark.parametrize(
    "code", ["def other(a, b):\n    return a + b", "def other(board):\n    return len(board)"]
)
def test_a_function_of_another_name_that_fails_is_not_recorded_against_the_step(code):
    verdict = match3.step(10, "en").check(run_cell(code)["other"])
    assert not verdict.passed and "`other` was tried in its place" in str(verdict)
    assert SavedWork(home()).progress()[0].steps == {}
