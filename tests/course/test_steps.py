"""The contract that every step keeps."""

import ast
import builtins
import re
from dataclasses import asdict

import match3
from match3.course.loader import COURSE
from match3.course.notebooks import notebook
from match3.runner.definitions import global_names
from match3.runner.source import model_source
from match3.storage.folder import home
from match3.text import languages
from match3.tutor.tester import AnswerTester
from tests.cells import run_cell
from tests.course.notebooks import code_cells, each_language, each_notebook, each_step, outline, python_in


def model_as_pasted(number):
    imports = "import numpy as np\nfrom match3 import EMPTY, reach\n"
    namespace = run_cell(
        imports + "\n".join(model_source(task.model).text for task in COURSE.exercise(number).tasks)
    )
    return [namespace[name] for name in COURSE.exercise(number).names]


@each_step
@each_language
def test_the_starter_is_not_started_and_saves_nothing(number, lang):
    namespace = run_cell("\n".join(COURSE.lesson(number, lang).starters))
    verdict = match3.step(number, lang).check(*(namespace[name] for name in COURSE.exercise(number).names))
    assert verdict.status == "not_started"
    assert not list(home().glob("my_game/*.py"))


@each_step
def test_the_model_answer_passes_as_shown_and_is_saved(number):
    verdict = match3.step(number, "en").check(*model_as_pasted(number))
    assert verdict.passed, verdict
    assert {path.stem for path in home().glob("my_game/*.py")} == set(COURSE.exercise(number).names)


@each_step
def test_two_other_right_answers_pass_for_each_function(number):
    for task in COURSE.exercise(number).tasks:
        answers = {
            label: s for label, s in COURSE.exercise(number).other_answers.items() if s.name == task.name
        }
        assert len(answers) >= 2
        for label, source in answers.items():
            tester = AnswerTester(task)
            assert tester.examine(source) is None, label
            assert not tester.borrows(source), label


@each_step
def test_each_known_mistake_gets_its_own_verdict(number):
    mistakes = COURSE.exercise(number).mistakes
    assert len(mistakes) >= 3
    for index, (label, source) in enumerate(mistakes.items()):
        lang = languages()[index % len(languages())]
        verdict = match3.step(number, lang).check(run_cell(source.text)[source.name])
        assert (verdict.passed, verdict.mistake) == (False, label), verdict
        assert COURSE.lesson(number, lang).mistakes[label]["say"] in str(verdict)
        assert "match3-bad" in verdict._repr_html_()


@each_step
def test_an_answer_that_calls_the_librarys_version_is_not_saved(number):
    for name in COURSE.exercise(number).names:
        if hasattr(match3, name):
            code = f"import match3\ndef {name}(*a, **k):\n    return match3.{name}(*a, **k)"
            assert "library's" in str(match3.step(number, "en").check(run_cell(code)[name]))
    assert not list(home().glob("my_game/*.py"))


@each_step
@each_language
def test_no_text_is_missing(number, lang):
    assert (COURSE.folders[number] / f"{lang}.md").exists()
    text, english, tasks = (
        COURSE.lesson(number, lang),
        COURSE.lesson(number, "en"),
        COURSE.exercise(number).tasks,
    )
    assert text.title and text.skills and text.words and 10 <= text.minutes <= 40
    assert set(text.mistakes) == set(COURSE.exercise(number).mistakes)
    assert all(set(mistake) - {"seen"} == {"say", "ask"} for mistake in text.mistakes.values())
    assert set(text.teach) == {"idea", "outcomes", "timing", "demonstrate"}
    assert sum(minutes for minutes, _ in text.teach["timing"]) == text.minutes
    assert set(text.hints) == set(text.notes) == {task.name for task in tasks}
    for task in tasks:
        assert len(text.hints[task.name]) >= 2
        assert len(text.notes[task.name]) == len(re.findall(r"\S.*", model_source(task.model).text))
    sentences = [*text.skills, *text.words.values(), *text.messages.values(), *text.teach["outcomes"]]
    sentences += [line for lines in (*text.hints.values(), *text.notes.values()) for line in lines]
    sentences += [line for mistake in text.mistakes.values() for line in mistake.values()]
    assert all(isinstance(sentence, str) and sentence.strip() for sentence in sentences)
    assert outline(asdict(text) | {"words": [*text.words]}) == outline(
        asdict(english) | {"words": [*english.words]}
    )


@each_step
@each_language
def test_the_notebook_has_its_parts_in_order(number, lang):
    tags = [tag for cell in code_cells(number, lang) for tag in cell.tags]
    tags = [tag for tag in tags if not re.match("practice|exercise|for-|supplied|nbval", tag)]
    assert list(dict.fromkeys(tags)) == ["setup", "predict", "starter", "check", "help", "play", "tinker"]
    assert notebook(number, lang).cells[-2].source.startswith("## ")
    assert not any(
        re.search(r"step\.(hint|solution|puzzle)\(", cell.source) for cell in code_cells(number, lang)
    )


@each_notebook
@each_language
def test_every_language_runs_the_same_code(number, lang):
    def shapes(lang):
        trees = [ast.parse(python_in(cell)) for cell in code_cells(number, lang)]
        return [[type(node).__name__ + getattr(node, "id", "") for node in ast.walk(tree)] for tree in trees]

    assert shapes(lang) == shapes("en")


@each_step
@each_language
def test_the_lesson_supplies_every_name_that_the_answer_needs_but_not_the_answer(number, lang):
    cells = code_cells(number, lang, solved=True)
    last = max(index for index, cell in enumerate(cells) if "starter" in cell.tags)
    assert set(global_names("\n".join(map(python_in, cells[: last + 1])))) <= {
        *dir(builtins),
        "display",
    }
    page = "".join(COURSE.lesson(number, lang).body.split())
    for task in COURSE.exercise(number).tasks:
        assert "".join(model_source(task.model).text.split("\n", 1)[1].split()) not in page
