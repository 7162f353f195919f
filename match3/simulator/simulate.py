"""Lets a bot play many games: in numpy batches where it can, else one by one through `Game`."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from reprlib import repr as brief
from typing import Any

import numpy as np

from match3.game.board import Board, Move, as_cell, check_range, format_board
from match3.game.errors import BadInput
from match3.game.game import Game
from match3.game.moves import find_matches, swap
from match3.game.parts import LIBRARY, Parts
from match3.game.settings import GameSettings
from match3.simulator import batches
from match3.simulator.results import Numbers, Results

Bot = str | Callable[[Board, Random], Move | None]

MOST_GAMES = 10_000_000
BATCH_CELLS = 640_000  # measured to be quickest; changing this changes what a seed gives


def simulate(
    games: int, bot: Bot = "random", seed: int | None = None, *, parts: Parts = LIBRARY, **settings: Any
) -> Results:
    """Let "random", "greedy" or a function `(board, rng) -> move` play. `settings` are `GameSettings`' fields."""
    return Results.join(score_batches(games, bot, seed, GameSettings(**settings), parts))


def score_batches(
    games: int, bot: Bot, seed: int | None, settings: GameSettings, parts: Parts = LIBRARY
) -> Iterator[Numbers]:
    """The scores of `simulate`, as they are finished. Bad settings are refused by the call itself."""
    check_range("games", games, 1, MOST_GAMES)
    settings.check(seed)
    if not callable(bot) and not (isinstance(bot, str) and bot in ("random", "greedy")):
        raise BadInput("bot", value=brief(bot))
    seeds = Random(None if seed is None else int(seed))
    if callable(bot) or settings.specials:
        dealt = (Game.of(settings, seeds.getrandbits(64), parts) for _ in range(games))
        return (np.array([_play_one(game, bot, Random(seeds.getrandbits(64)))]) for game in dealt)
    rows, cols, colors = settings.rows, settings.cols, settings.colors
    rng, size = np.random.default_rng(seeds.getrandbits(128)), BATCH_CELLS // int(rows * cols)
    deals = (batches.deal(rows, cols, min(size, games - done), colors, rng) for done in range(0, games, size))
    return (batches.play(boards, bot, colors, settings.moves, rng) for boards in deals)


def _play_one(game: Game, bot: Bot, rng: Random) -> int:
    for _ in range(game.moves):
        legal = game.unstick()
        if callable(bot):
            move = bot([row[:] for row in game.board], rng)
        else:
            move = rng.choice(_options(game.board, legal, bot) or [None])
        try:
            a, b = map(as_cell, () if move is None else move)
        except (TypeError, ValueError):
            raise BadInput("not_a_move", value=brief(move)) from None
        if not game.play_out(a, b):
            raise BadInput("illegal_move", value=(a, b), board=format_board(game.board))
    return game.score


def _options(board: Board, legal: list[Move], bot: str) -> Sequence[Move | None]:
    """The moves that a built-in bot chooses among. Seeded results depend on the order: across, then down."""
    legal = sorted(legal, key=lambda move: move[1][0] - move[0][0])
    if bot == "random":
        return legal
    cleared = []
    for a, b in legal:
        swap(board, a, b)
        cleared.append(len(find_matches(board)))
        swap(board, a, b)
    most = max(cleared, default=0)
    return [move for move, count in zip(legal, cleared, strict=True) if count == most]
