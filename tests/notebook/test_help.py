"""Hints, scrambled lines and the answer, and what progress records of them."""

import pytest

import match3
from match3.course.loader import COURSE
from match3.notebook.puzzle import Puzzle
from match3.runner.source import model_source
from match3.storage.folder import Settings, home
from match3.storage.saved_work import SavedWork
from match3.text import Texts
from match3.tutor.scramble import model_lines
from tests.cells import run_cell


def record(number):
    return SavedWork(home()).progress()[0].step(number)


def puzzles(step):
    return [child for child in step.puzzle().children if isinstance(child, Puzzle)]


def arrange(step, lines):
    return puzzles(step)[0].judge("\n".join(lines) + "\n")


def pass_first_function(step):
    task = COURSE.exercise(step.number).tasks[0]
    step.check(run_cell("from match3 import EMPTY\n" + model_source(task.model).text)[task.name])
    assert (home() / "my_game" / f"{task.name}.py").exists()


def test_hints_come_one_at_a_time_and_then_point_to_the_next_rungs():
    step, hints = match3.step(10, "en"), COURSE.lesson(10, "en").hints["find_matches"]
    assert [step.hint().blocks for _ in hints] == [[hint] for hint in hints]
    assert "step.puzzle()" in repr(step.hint())
    assert record(10).hints == len(hints)


def test_help_in_a_step_with_two_functions_is_for_those_that_have_not_passed():
    step, hints = match3.step(9, "en"), COURSE.lesson(9, "en").hints
    assert [puzzle.name for puzzle in puzzles(step)] == ["are_neighbours", "swap"]
    assert step.hint().blocks == hints["are_neighbours"][:1]
    pass_first_function(step)
    assert [puzzle.name for puzzle in puzzles(step)] == ["swap"]
    assert step.hint().blocks == hints["swap"][:1]


def test_hints_move_on_to_the_second_function_once_the_firsts_are_used_up():
    step, hints = match3.step(9, "en"), COURSE.lesson(9, "en").hints
    wanted = hints["are_neighbours"] + hints["swap"]
    assert [step.hint().blocks[0] for _ in wanted] == wanted


def test_the_buttons_give_nothing_away_until_pressed_and_progress_records_each_kind_of_help():
    form, seen = match3.step(10, "en").help(), []
    assert (form.hints.value, form.puzzle.children, form.answer.value) == ("", (), "")
    for button in form.buttons.values():
        button.click()
        seen.append((record(10).hints, record(10).puzzle, record(10).solution))
    assert seen == [(1, False, False), (1, True, False), (1, True, True)]


def test_the_hint_button_rests_after_the_last_hint_and_new_buttons_keep_the_hints():
    step = match3.step(10, "en")
    form = step.help()
    for _ in COURSE.lesson(10, "en").hints["find_matches"]:
        assert not form.buttons["hint"].disabled
        form.buttons["hint"].click()
    assert (form.buttons["hint"].disabled, form.buttons["hint"].description) == (True, "No more hints")
    assert step.help().hints.value == form.hints.value


@pytest.mark.parametrize("help_kind", ["hint", "puzzle", "solution"])
def test_each_kind_of_help_says_so_when_progress_cannot_be_saved(help_kind):
    step = match3.step(10, "en")
    (home() / "my_game" / "progress.json").write_text('{"format": 99}', encoding="utf-8")
    shown = getattr(step, help_kind)()
    assert "newer version" in (shown.children[-1].value if help_kind == "puzzle" else repr(shown))


def test_a_held_back_answer_opens_after_a_pass_and_is_not_recorded_as_help():
    step = match3.step(10, "en")
    Settings(hold_solutions=True).save(home())
    assert "def find_matches" not in repr(step.solution())
    pass_first_function(step)
    assert "def find_matches" in repr(step.solution())
    step.puzzle()
    assert (record(10).solution, record(10).puzzle) == (False, False)


@pytest.mark.parametrize("number", COURSE.numbers, ids=lambda number: f"s{number:02}")
def test_every_puzzle_is_unsolved_as_dealt_and_passes_in_the_models_order(number):
    step = match3.step(number, "en")
    for task, puzzle, again in zip(COURSE.exercise(number).tasks, puzzles(step), puzzles(step), strict=True):
        ordered = [line.strip() for line in model_lines(task)]
        assert puzzle.lines == again.lines != ordered
        assert sorted(puzzle.lines) == sorted(ordered)
        assert puzzle.judge("\n".join(puzzle.lines)).card.tone == "bad"
        assert puzzle.judge("\n".join(model_lines(task))).card.tone == "good"
        assert all(line in repr(step.puzzle()) for line in ordered)
    assert not list(home().glob("my_game/*.py"))


def test_another_order_that_works_passes():
    lines = model_lines(COURSE.exercise(10).tasks[0])
    at = [line.strip() for line in lines].index("run = []")
    lines[at : at + 2] = lines[at + 1], lines[at]
    assert arrange(match3.step(10, "en"), lines).card.tone == "good"


def test_a_wrong_order_gets_the_checks_counterexample():
    *lines, last = model_lines(COURSE.exercise(10).tasks[0])
    result = arrange(match3.step(10, "en"), [*lines, f"    {last}"])
    assert "Missed" in repr(result.card)
    assert result.right == len(lines)


def test_a_missing_indent_is_explained_in_the_lessons_language_at_its_line():
    lines = model_lines(COURSE.exercise(10).tasks[0])
    result = arrange(match3.step(10, "tr"), [*lines[:3], *map(str.strip, lines[3:])])
    assert Texts("tr")("errors.indent_missing") in result.card.blocks
    assert (result.right, result.line) == (3, 4)


def test_a_line_left_outside_the_function_is_pointed_at():
    head, first, *rest = model_lines(COURSE.exercise(10).tasks[0])
    result = arrange(match3.step(10, "en"), [rest[2].strip(), head, first, *rest[:2], *rest[3:]])
    assert "NameError" in repr(result.card)
    assert result.line == 1
