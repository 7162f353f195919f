"""What each use of the package loads, and that its public names are what they were."""

import inspect
import os
import subprocess
import sys
from pathlib import Path

import pytest

import match3
from match3.game.settings import GameSettings
from match3.storage.folder import home

NOT_IN_A_BROWSER = [
    "jupyterlab",
    "nbclient",
    "nbformat",
    "typst",
    "jinja2",
    "openpyxl",
    "xlrd",
    "xlsxwriter",
    "matplotlib",
]


def run_without(missing, code, *options):
    block = f"import sys; sys.modules.update(dict.fromkeys({missing}))\n"
    variables = os.environ | {"PYTHONPATH": str(Path(match3.__file__).parents[1])}
    subprocess.run([sys.executable, *options, "-c", block + code], check=True, env=variables)


def test_a_game_needs_only_the_standard_library():
    code = """import match3
game = match3.Level(specials=True).game()
while not game.over:
    game.move(*match3.best_move(game.board))
assert game.score and match3.show(game.board)._repr_html_()"""
    run_without([], code, "-S")  # -S hides every installed package


def test_a_session_needs_no_widget_and_no_numpy():
    code = """import match3
from match3.gameplay.session import GameSession
from match3.text import Texts
session = GameSession(match3.Game(seed=1), Texts("tr"))
session.start()
assert session.answer(dict(kind="swipe", turn=0, number=11, dx=50, dy=0)).scene["stats"][0]["value"] == 90"""
    run_without([*NOT_IN_A_BROWSER, "IPython", "ipywidgets", "anywidget", "traitlets", "numpy"], code)


def test_lessons_and_hand_ins_need_neither_jupyterlab_nor_typst_nor_the_reports_libraries():
    code = """import match3
step = match3.step(28, "en")
assert step.check(match3.choose_move).passed
step.play(), step.help(), step.watch(match3.choose_move), match3.overview(), match3.certificate()
form = match3.hand_in()
form.name.value = "Ada"
form.button.click()"""
    run_without(NOT_IN_A_BROWSER, code)
    assert list(home().glob("my_game/hand_ins/*Ada*"))


def test_no_package_hides_a_public_name():
    assert {path.stem for path in Path(match3.__file__).parent.iterdir()}.isdisjoint(match3.__all__)
    assert set(match3.__all__) <= set(dir(match3))
    assert not hasattr(match3, "plot_nothing") and callable(match3.plot_race)


@pytest.mark.parametrize("public", [match3.Game, match3.Level, match3.simulate])
def test_every_signature_has_the_same_default_settings(public):
    parameters = inspect.signature(public).parameters
    assert {name: parameters[name].default for name in vars(GameSettings())} == vars(GameSettings())
