"""Sets up a live board: for a step, or the finished game."""

import inspect
from collections.abc import Sequence

from match3.course.panel import Panel
from match3.course.stage import Stage
from match3.course.table import Table
from match3.game.board import as_board, is_whole, parse_board
from match3.game.errors import BadInput
from match3.game.game import Game
from match3.game.level import Level
from match3.game.parts import LIBRARY
from match3.game.simulate import simulate
from match3.tutor.feedback import brief
from match3.tutor.source import Source, model_source
from match3.tutor.work import Work

_GAMES_FOR_A_TARGET = 1000


def play_stage(
    stage: Stage,
    built: Sequence[str],
    drafts: Sequence[Source],
    work: Work,
    grid: str | None,
    remarks: Sequence[str],
) -> Panel:
    board = stage.board
    if board is not None:
        board = parse_board(board) if isinstance(board, str) else as_board(board)
    rows, cols = (len(board), len(board[0])) if board else (stage.rows, stage.cols)
    colors = stage.colors
    if board and is_whole(colors):  # Game refuses any other
        colors = max(colors, max(map(max, board)) + 1)
    specials = stage.specials and "special_for" in built
    game = Game(rows, cols, colors, stage.moves, stage.seed, specials=specials)
    game.rng.seed(game.seed)
    table = Table(game, built, work.words, work.folder)
    panel = Panel(table, work, [*drafts, *map(model_source, stage.stand_ins)], built)
    setup = [lambda: setattr(game, "board", board)] if board else []
    if (win_rate := stage.win_rate) is not None:
        if not isinstance(win_rate, int | float) or not 0 < win_rate <= 1:
            raise BadInput("share", name="win_rate", value=brief(win_rate))
        results = simulate(
            _GAMES_FOR_A_TARGET, seed=0, rows=rows, cols=cols, colors=colors, moves=stage.moves
        )
        target_for = table.kit.parts["target_for"]
        setup.append(lambda: setattr(table, "target", int(target_for(results.scores.tolist(), win_rate))))
    table.start(*setup, deal=True)
    return panel.lay_out(grid, stage.bot and "choose_move" in built, remarks)


def play_game(game: Game | Level | str | None, work: Work, grid: str | None) -> Panel:
    """A level deals and refills with the library's parts, so that it is the same for everyone."""
    level = Level.from_code(game) if isinstance(game, str) else game if isinstance(game, Level) else None
    fresh = game is None
    game = level.game() if level else Game() if game is None else game
    if not isinstance(game, Game):
        raise BadInput("not_a_game", value=brief(game))
    table = Table(game, LIBRARY, work.words, None if level else work.folder)
    table.target = level.target if level else None
    random = [name for name, part in LIBRARY.items() if "rng" in inspect.signature(part).parameters]
    panel = Panel(table, work, [], [name for name in LIBRARY if not (level and name in random)])
    table.start(deal=fresh)
    return panel.lay_out(grid)
