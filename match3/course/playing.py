"""Starts a game session: for a step, or the finished game."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import replace

from match3.course.exercise import Exercise
from match3.course.lesson import Lesson
from match3.game.board import as_board, is_whole, parse_board
from match3.game.errors import BadInput
from match3.game.game import Game
from match3.game.level import Level
from match3.game.parts import LIBRARY
from match3.game.settings import check_win_rate
from match3.gameplay.behaviour import Behaviour
from match3.gameplay.part_choice import PartChoice
from match3.gameplay.session import Answer, GameSession
from match3.gameplay.settings import BoardSettings
from match3.runner.source import Source, model_source
from match3.simulator.simulate import simulate
from match3.storage.saved_work import SavedWork
from match3.text import Texts
from match3.tutor.feedback import brief

_GAMES_FOR_A_TARGET = 1000


def start_step(
    lesson: Lesson,
    settings: BoardSettings,
    behaviour: Behaviour,
    exercise: Exercise,
    drafts: Sequence[Source],
    work: SavedWork,
) -> tuple[GameSession, Answer]:
    setup: list[Callable[[], object]] = []
    if settings.board is not None:
        board = parse_board(settings.board) if isinstance(settings.board, str) else as_board(settings.board)
        settings = replace(settings, rows=len(board), cols=len(board[0]))
        if is_whole(settings.colors):  # Game refuses any other
            settings = replace(settings, colors=max(settings.colors, max(map(max, board)) + 1))
        setup.append(lambda: setattr(game, "board", board))
    game = Game.of(settings, settings.seed)
    game.rng.seed(game.seed)
    # A function that the step defines itself is no part of the game, so its model must be given too.
    own = [task.model for task in exercise.tasks if task.name not in LIBRARY]
    met = [*exercise.built, *(model.__name__ for model in own)]
    drafts = [*drafts, *map(model_source, settings.stand_ins)]
    choice = PartChoice(work, drafts, met, met, tuple(map(model_source, own)))
    session = GameSession(game, Texts(lesson.lang), choice, behaviour, work.folder, lesson.board)
    if (win_rate := settings.win_rate) is not None:
        check_win_rate(win_rate)
        classic = replace(game.settings, specials=False)
        scores = simulate(_GAMES_FOR_A_TARGET, seed=0, **vars(classic)).scores.tolist()
        setup.append(lambda: setattr(session, "target", int(game.parts["target_for"](scores, win_rate))))
    return session, session.start(*setup, deal=True)


def start_game(game: Game | Level | str | None, work: SavedWork, texts: Texts) -> tuple[GameSession, Answer]:
    if isinstance(game, str):
        game = Level.from_code(game)
    if isinstance(game, Level):
        # A level deals and refills with the library's parts, so that it is the same for everyone.
        steady = [name for name, part in LIBRARY.items() if "rng" not in inspect.signature(part).parameters]
        session = GameSession(game.game(), texts, PartChoice(work, switchable=steady))
        session.target = game.target
    elif game is None or isinstance(game, Game):
        session = GameSession(game or Game(), texts, PartChoice(work), records=work.folder)
    else:
        raise BadInput("not_a_game", value=brief(game))
    return session, session.start(deal=game is None)
