"""Sets up a live board: for a step, or the finished game."""

import inspect
from collections.abc import Sequence

from match3.game.board import as_board, is_whole, parse_board
from match3.game.errors import BadInput
from match3.game.game import Game
from match3.game.level import Level
from match3.game.parts import LIBRARY
from match3.notebook.board import BoardWidget
from match3.play.session import GameSession
from match3.play.settings import BoardSettings
from match3.runner.source import Source, model_source
from match3.simulator.simulate import simulate
from match3.storage.saved_work import SavedWork
from match3.tutor.feedback import brief

_GAMES_FOR_A_TARGET = 1000


def play_step(
    settings: BoardSettings,
    built: Sequence[str],
    drafts: Sequence[Source],
    work: SavedWork,
    grid: str | None,
    remarks: Sequence[str],
) -> BoardWidget:
    board = settings.board
    if board is not None:
        board = parse_board(board) if isinstance(board, str) else as_board(board)
    rows, cols = (len(board), len(board[0])) if board else (settings.rows, settings.cols)
    colors = settings.colors
    if board and is_whole(colors):  # Game refuses any other
        colors = max(colors, max(map(max, board)) + 1)
    specials = settings.specials and "special_for" in built
    game = Game(rows, cols, colors, settings.moves, settings.seed, specials=specials)
    game.rng.seed(game.seed)
    session = GameSession(game, built, work.texts, work.folder)
    widget = BoardWidget(session, work, [*drafts, *map(model_source, settings.stand_ins)], built)
    setup = [lambda: setattr(game, "board", board)] if board else []
    if (win_rate := settings.win_rate) is not None:
        if not isinstance(win_rate, int | float) or not 0 < win_rate <= 1:
            raise BadInput("share", name="win_rate", value=brief(win_rate))
        results = simulate(
            _GAMES_FOR_A_TARGET, seed=0, rows=rows, cols=cols, colors=colors, moves=settings.moves
        )
        target_for = session.loaded.parts["target_for"]
        setup.append(lambda: setattr(session, "target", int(target_for(results.scores.tolist(), win_rate))))
    session.start(*setup, deal=True)
    return widget.lay_out(grid, settings.bot and "choose_move" in built, remarks)


def play_game(game: Game | Level | str | None, work: SavedWork, grid: str | None) -> BoardWidget:
    """A level deals and refills with the library's parts, so that it is the same for everyone."""
    level = Level.from_code(game) if isinstance(game, str) else game if isinstance(game, Level) else None
    fresh = game is None
    game = level.game() if level else Game() if game is None else game
    if not isinstance(game, Game):
        raise BadInput("not_a_game", value=brief(game))
    session = GameSession(game, LIBRARY, work.texts, None if level else work.folder)
    session.target = level.target if level else None
    random = [name for name, part in LIBRARY.items() if "rng" in inspect.signature(part).parameters]
    widget = BoardWidget(session, work, [], [name for name in LIBRARY if not (level and name in random)])
    session.start(deal=fresh)
    return widget.lay_out(grid)
