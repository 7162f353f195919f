"""The public functions that need more than the standard library. What they need loads on first use."""

from typing import TYPE_CHECKING

from match3.game.game import Game
from match3.game.level import Level
from match3.game.settings import GameSettings

if TYPE_CHECKING:
    from match3.notebook.board import BoardWidget
    from match3.notebook.forms import CertificateForm, HandInForm
    from match3.notebook.my_game import MyGame
    from match3.notebook.overview import Overview
    from match3.notebook.practice import Practice
    from match3.notebook.review import ReviewWidget
    from match3.notebook.step import Step
    from match3.simulator.results import Results
    from match3.simulator.simulate import Bot
    from match3.storage.saved_work import SavedWork
    from match3.text import Texts


def step(number: int, lang: str | None = None) -> "Step":
    """The step that a notebook is about."""
    from match3.course.loader import COURSE
    from match3.notebook.step import Step

    return Step(COURSE, number, _work(), _texts(lang))


def basics(number: int, lang: str | None = None) -> "Practice":
    """The notebook of the basics that has this number."""
    from match3.course.lesson import BASICS
    from match3.course.loader import COURSE
    from match3.game.board import check_range
    from match3.notebook.practice import Practice

    check_range("basics", number, 1, len(COURSE.basics))
    return Practice(COURSE, BASICS + number, _work(), _texts(lang))


def review(lang: str | None = None) -> "ReviewWidget":
    """Fresh questions on what the learner has done."""
    from match3.course.loader import COURSE
    from match3.notebook.review import ReviewWidget

    return ReviewWidget(COURSE, _work(), _texts(lang))


def play(
    game: Game | Level | str | None = None, lang: str | None = None, grid: str | None = None
) -> "BoardWidget":
    """The finished game on a live board: a new one, this Game, or a Level or its code."""
    from match3.course.playing import start_game
    from match3.notebook import cell_output
    from match3.notebook.board import BoardWidget

    cell_output.divert_outputs()
    session, first = start_game(game, _work(), _texts(lang))
    return BoardWidget(session, first, _work(), grid)


def my_game(lang: str | None = None) -> "MyGame":
    """The learner's own game: its design, house rules and levels, to play and to export."""
    from match3.notebook.my_game import MyGame

    return MyGame(_work(), _texts(lang))


def overview(lang: str | None = None) -> "Overview":
    """The learner's progress, with a link to each step."""
    from match3.notebook.overview import Overview

    return Overview(_work(), _texts(lang))


def hand_in(lang: str | None = None) -> "HandInForm":
    """Buttons that put the learner's name, progress and code into one file, and restore such a file."""
    from match3.notebook.forms import HandInForm

    return HandInForm(_work(), _texts(lang))


def certificate(lang: str | None = None) -> "CertificateForm":
    """A button that makes a one-page PDF of the parts that the learner has written."""
    from match3.notebook.forms import CertificateForm

    return CertificateForm(_work(), _texts(lang))


def simulate(
    games: int,
    bot: "Bot" = "random",
    seed: int | None = None,
    *,
    rows: int = 8,
    cols: int = 8,
    colors: int = 6,
    moves: int = 20,
    specials: bool = False,
    lang: str | None = None,
) -> "Results":
    """Let "random", "greedy" or a function `(board, rng) -> move` play. An interrupt keeps the finished games."""
    from match3.notebook import cell_limits, cell_output, simulating

    cell_output.divert_outputs()
    settings, texts = GameSettings(rows, cols, colors, moves, specials), _texts(lang)
    with cell_limits.known_to_end():
        return simulating.simulate(games, bot, seed, settings, texts)


def lift_limits() -> None:
    """Let the rest of this code cell take as much time, memory and output as it likes."""
    from match3.notebook import cell_limits

    cell_limits.lift()


def _work() -> "SavedWork":
    from match3.notebook.own_work import own_work

    return own_work()


def _texts(lang: str | None) -> "Texts":
    from match3.storage.folder import choose_language
    from match3.text import Texts

    return Texts(choose_language(lang, _work().home))
