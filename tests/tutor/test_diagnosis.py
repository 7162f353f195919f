"""A slip is named only where the learner's own code has it, whatever the step and the shape of the answer."""

import re

import pytest

import match3
from match3.course.loader import COURSE
from match3.runner.capture import capture
from match3.runner.source import model_source
from match3.text import Texts, subject
from match3.tutor.repairs import flow_slips, search
from match3.tutor.repairs.code import AnswerCode
from match3.tutor.repairs.search import CAUSES, PLACES
from tests.cells import run_cell

IMPORTS = "from match3 import EMPTY, are_neighbours, on_board, swap\n"
WINDOWS = """\
def find_matches(board):
    found = set()
    rows, cols = len(board), len(board[0])
    for r in range(rows):
        for c in range(cols):
            for line in ([(r, c + i) for i in range(3)], [(r + i, c) for i in range(3)]):
                if line[2][0] < rows and line[2][1] < cols:
                    gems = {board[y][x] for y, x in line}
                    if len(gems) == 1 and EMPTY not in gems:
                        found.update(line)
    return found
"""
COLUMNS = """\
def apply_gravity(board):
    for col in range(len(board[0])):
        gems = []
        for row in range(len(board)):
            if board[row][col] != EMPTY:
                gems.append(board[row][col])
        gems = [EMPTY] * (len(board) - len(gems)) + gems
        for row in range(len(board)):
            board[row][col] = gems[row]
"""
TRANSPOSED = """\
def apply_gravity(board):
    columns = [sorted(column, key=lambda gem: gem != EMPTY) for column in zip(*board)]
    board[:] = [list(row) for row in zip(*columns)]
"""
REFILL = """\
def refill(board, colors, rng):
    for line in board:
        for place, gem in enumerate(line):
            if gem == EMPTY:
                line[place] = rng.randint(0, colors - 1)
"""
ON_A_COPY = """\
from match3 import find_matches
def try_swap(board, a, b):
    if not (on_board(board, a) and on_board(board, b) and are_neighbours(a, b)):
        return False
    tried = [row[:] for row in board]
    swap(tried, a, b)
    if not find_matches(tried):
        return False
    swap(board, a, b)
    return True
"""
RECURSIVE = """\
def make_row(gem, length):
    if length == 0:
        return []
    return [gem] + make_row(gem, length - 1)
"""
NESTED = """\
from match3 import empty_board, makes_run
def new_board(rows, cols, colors, rng):
    board = empty_board(rows, cols)
    def pick(r, c):
        gem = rng.randrange(colors)
        if makes_run(board, r, c, gem):
            return pick(r, c)
        else:
            return gem
    for r in range(rows):
        for c in range(cols):
            board[r][c] = pick(r, c)
    return board
"""
# A right answer, an edit that spoils it, and the slip that the edit is.
SLIPS = [
    (10, WINDOWS, "len(board), len(board[0])", "8, 8", "fixed_size"),
    (10, WINDOWS, "    return found", "        return found", "leaves_the_loop"),
    (10, WINDOWS, "len(board), len(board[0])", "len(board), len(board)", "height_for_width"),
    (10, WINDOWS, "found.update(line)", "found.union(line)", "not_kept"),
    (10, WINDOWS, "board[y][x]", "board[x][y]", "indexes_crossed"),
    (10, WINDOWS, "for r in range(rows)", "for r in range(rows - 1)", "stops_early"),
    (14, COLUMNS, "if board[row][col] != EMPTY:", "if board[row][col]:", "gem_as_truth"),
    (14, COLUMNS, "[EMPTY] *", "[0] *", "zero_for_hole"),
    (14, COLUMNS, "board[row][col] = gems[row]", "board[row][col] == gems[row]", "two_equals"),
    (14, COLUMNS, "range(len(board[0]))", "range(8)", "fixed_size"),
    (14, TRANSPOSED, "board[:] =", "board =", "rebinding"),
    (14, TRANSPOSED, "board[:] =", "return", "returns_another_board"),
    (15, REFILL, "colors - 1", "colors", "randint_top"),
    (15, REFILL, "colors - 1", "5", "fixed_number"),
    (15, REFILL, "line[place] =", "gem =", "copy_of_a_gem"),
    (11, ON_A_COPY, "[row[:] for row in board]", "list(board)", "shallow_copy"),
    (11, ON_A_COPY, "[row[:] for row in board]", "board.copy()", "shallow_copy"),
    (11, ON_A_COPY, "[row[:] for row in board]", "board", "second_name"),
    (1, RECURSIVE, "    return [gem] +", "    [gem] +", "not_returned"),
    (6, NESTED, "return pick(r, c)", "pick(r, c)", "not_returned"),
]


@pytest.fixture(autouse=True)
def a_busy_computer_changes_nothing(monkeypatch):
    monkeypatch.setattr(search, "_MOST_SECONDS", 60)


def check(number, code, lang="en"):
    name = re.search(r"^def (\w+)", code, re.M)[1]
    return match3.step(number, lang).check(run_cell(IMPORTS + code)[name])


@pytest.mark.parametrize(
    ("number", "code"), {(number, code): 1 for number, code, *_ in SLIPS}, ids=lambda _: ""
)
def test_the_unspoilt_answer_passes(number, code):
    assert check(number, code).passed


@pytest.mark.parametrize(("number", "code", "old", "new", "slip"), SLIPS, ids=[case[-1] for case in SLIPS])
def test_a_slip_is_named_and_its_own_line_shown(number, code, old, new, slip):
    wrong = code.replace(old, new)
    verdict = check(number, wrong, "tr")
    assert (verdict.slip, verdict.mistake) == (slip, None)
    (edited,) = set(wrong.splitlines()) - set(code.splitlines())
    assert edited.strip() in str(verdict)
    assert Texts("tr")("check.repair_works") in str(verdict)


@pytest.mark.parametrize(
    ("body", "unchanging"),
    [("count = 1", True), ("row.append(gem); row.pop()", False), ("made += 0", False)],
)
def test_a_loop_is_said_to_change_nothing_only_if_it_cannot(body, unchanging):
    start = "def make_row(gem, length):\n    row, made = [], 0\n    while made + len(row) < length:"
    verdict = check(1, f"{start}\n        {body}\n    return row")
    assert verdict.status == "endless"
    assert (verdict.slip == "never_changes") == unchanging


def test_what_the_code_has_already_is_not_said_to_be_missing():
    repeated = """def apply_gravity(board):
    moved = True
    while moved:
        for c in range(len(board[0])):
            moved = False
            for r in range(len(board) - 1):
                if board[r][c] != EMPTY and board[r + 1][c] == EMPTY:
                    swap(board, (r, c), (r + 1, c))
                    moved = True"""
    assert check(14, repeated).slip == "too_often"
    guarded = """def swipe_target(cell, dx, dy):
    if (dx * dx + dy * dy) ** 0.5 < 20:
        return None
    if abs(dy) > abs(dx):
        return (cell[0] + (1 if dy > 0 else -1), cell[1])
    return (cell[0], cell[1] + (1 if dx > 0 else -1))"""
    assert check(24, guarded).slip != "missing_case"


def test_a_case_that_falls_through_a_wrong_test_is_not_called_missing():
    by_tuples = """from match3 import find_matches
def try_swap(board, a, b):
    last = (len(board) - 1, len(board[0]) - 1)
    if (0, 0) <= a <= last and (0, 0) <= b <= last and are_neighbours(a, b):
        swap(board, a, b)
        if find_matches(board):
            return True
        swap(board, a, b)
    return False"""
    for code in (by_tuples, by_tuples.replace("    return False", "    else:\n        return False")):
        verdict = check(11, code)
        assert not verdict.passed and verdict.slip != "missing_case"


def test_no_line_is_told_to_cross_an_else_by_its_indent():
    def moved(code):
        answer = AnswerCode(capture(run_cell(code)["f"], "f", (), ["f"]), model_source(match3.points), ())
        return {(repair.kind, answer.text(repair.at[1])) for repair in flow_slips.indentation(answer)}

    plain = "def f(x):\n    if x:\n        a = 1\n    c = 3\n"
    assert moved(plain) == {("inside_the_if", "a = 1"), ("after_the_if", "c = 3")}
    assert moved(plain.replace("    c", "    else:\n        b = 2\n    c")) == {("inside_the_if", "b = 2")}


def test_rows_that_became_tuples_are_not_called_a_wrong_size():
    verdict = check(14, TRANSPOSED.replace("[list(row) for row in zip(*columns)]", "zip(*columns)"))
    assert Texts("en")("check.rows_not_lists") in str(verdict)


def test_a_crash_gets_no_advice_of_its_own_where_the_cause_is_shown_to_be_elsewhere():
    crashing = COLUMNS.replace("range(len(board[0]))", "range(8)")
    assert "IndexError" in str(check(14, crashing)) and "Keep the index" not in str(check(14, crashing))
    assert "Keep the index" in str(check(14, "def apply_gravity(board):\n    board[99].clear()"))


def test_an_answer_with_no_one_cause_gets_only_what_was_seen():
    verdict = check(14, "def apply_gravity(board):\n    board.sort(key=sum)\n    board[0].reverse()")
    assert (verdict.status, verdict.slip, verdict.mistake) == ("wrong", None, None)


def test_no_changed_copy_of_code_that_reaches_outside_python_is_run(tmp_path):
    log = tmp_path / "log"
    log.touch()
    code = COLUMNS.replace("[EMPTY] *", "[0] *") + f"    if not board:\n        os.remove({str(log)!r})\n"
    assert check(14, f"import os\n{code}").slip is None
    assert log.exists()


@pytest.mark.parametrize("number", COURSE.numbers)
def test_every_repair_of_every_sample_is_python_and_has_its_words(number):
    exercise, words = COURSE.exercise(number), subject("en", "slips")
    for sample in exercise.mistakes.values():
        task = next(task for task in exercise.tasks if task.name == sample.name)
        code = AnswerCode(sample, model_source(task.model), task.cases[0])
        repairs = [repair for group in (*CAUSES, *PLACES) for propose in group for repair in propose(code)][
            :300
        ]
        edits = list(dict.fromkeys(edit for repair in repairs for edit in repair.edits))
        compile(code.with_switches(edits), sample.name, "exec")
        for repair in repairs:
            assert words[repair.kind].format(**repair.details)
