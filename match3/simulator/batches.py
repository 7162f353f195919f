"""Thousands of classic games at once, in numpy.

Here `boards` has the shape (rows, cols, games). With the games last, every slice is made of long
unbroken stretches of memory, which is where numpy is quick.
"""

from functools import cache
from itertools import pairwise, product

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from match3.game.board import EMPTY
from match3.game.scoring import points
from match3.runner import machine
from match3.simulator.results import Numbers

Boards = NDArray[np.int8]


def play(boards: Boards, bot: str, colors: int, moves: int, rng: Generator) -> Numbers:
    rows, cols, games = boards.shape
    scores, spare = np.zeros(games, np.int64), boards[..., :0]
    # Freeing one big block teaches glibc to keep freed memory; otherwise page faults take half the time.
    np.empty(30_000_000, np.int8)
    for _ in range(moves):
        machine.heed_stop()  # a whole batch can take longer than Stop waits
        sizes = clear_sizes(boards)
        stuck = np.flatnonzero(sizes.max(axis=(0, 1, 2)) == 0)
        while len(stuck):
            if spare.shape[-1] < len(stuck):  # dealing a hundred costs little more than dealing one
                spare = deal(rows, cols, len(stuck) + 100, colors, rng)
            fresh, spare = np.split(spare, [len(stuck)], axis=-1)
            boards[..., stuck], sizes[..., stuck] = fresh, (found := clear_sizes(fresh))
            stuck = stuck[found.max(axis=(0, 1, 2)) == 0]
        swap_all(boards, pick(_wanted(sizes, bot), rng))
        scores += settle_all(boards, colors, rng)
    return scores


def _wanted(sizes: Boards, bot: str) -> NDArray[np.bool_]:
    """The moves that a bot chooses among."""
    return sizes >= (sizes.max(axis=(0, 1, 2), initial=1) if bot == "greedy" else 1)


def deal(rows: int, cols: int, games: int, colors: int, rng: Generator) -> Boards:
    """Boards without a match: in reading order, a gem that finishes a run is drawn again."""
    boards = rng.integers(colors, size=(rows + 2, cols + 2, games), dtype=np.int8)
    boards[:2] = boards[:, :2] = EMPTY
    for row, col in product(range(2, rows + 2), range(2, cols + 2)):
        gem, left, above = boards[row, col], boards[row, col - 1], boards[row - 1, col]
        left_pair, above_pair = left == boards[row, col - 2], above == boards[row - 2, col]
        while len(again := np.flatnonzero(left_pair & (gem == left) | above_pair & (gem == above))):
            gem[again] = rng.integers(colors, size=len(again))
    return boards[2:, 2:].copy()


def clear_sizes(boards: Boards) -> Boards:
    """For full boards without a match, how many gems each swap clears at once: 0 if it is not legal.

    The shape is (2, rows, cols, games): first each cell's swap to the right, then its swap down.
    """
    rows, cols, games = boards.shape
    padded = np.full((rows + 6, cols + 6, games), EMPTY, np.int8)
    padded[3:-3, 3:-3] = boards

    @cache
    def same(dr: int, dc: int) -> Boards:
        equal: NDArray[np.bool_] = padded[3 + dr : 3 + dr + rows, 3 + dc : 3 + dc + cols] == boards
        return equal.view(np.int8)

    def moved(dr: int, dc: int) -> Boards:
        """The size of the match that each gem is in after one step this way."""
        one, other = same(dr + dc, dc + dr), same(dr - dc, dc - dr)
        beside = (
            one + other + (one & same(dr + 2 * dc, dc + 2 * dr)) + (other & same(dr - 2 * dc, dc - 2 * dr))
        )
        ahead = same(2 * dr, 2 * dc) & same(3 * dr, 3 * dc)
        joined: Boards = beside * (beside >= 2).view(np.int8) + ahead + ahead
        return joined + (joined > 0).view(np.int8)

    sizes = np.zeros((2, rows, cols, games), np.int8)
    sizes[0, :, :-1] = moved(0, 1)[:, :-1] + moved(0, -1)[:, 1:]
    sizes[1, :-1] = moved(1, 0)[:-1] + moved(-1, 0)[1:]
    return sizes


def pick(wanted: NDArray[np.bool_], rng: Generator) -> tuple[Numbers, ...]:
    """One wanted move a game, uniformly, as (down, row, col): the one where a running count passes a draw."""
    flat = wanted.reshape(-1, wanted.shape[-1]).view(np.uint8)
    counts = flat.astype(np.min_scalar_type(len(flat)))
    for before, count in pairwise(counts):  # several times quicker than cumsum on this axis
        count += before
    draws = (rng.random(flat.shape[1]) * counts[-1]).astype(counts.dtype)
    passed = (counts <= draws).view(np.uint8).sum(axis=0, dtype=counts.dtype)
    return np.unravel_index(passed, wanted.shape[:-1])


def swap_all(boards: Boards, moves: tuple[Numbers, ...]) -> None:
    """Make one move on each board, in place."""
    (down, row, col), game = moves, np.arange(boards.shape[-1])
    a, b = (row, col, game), (row + down, col + 1 - down, game)
    boards[a], boards[b] = boards[b], boards[a]


def settle_all(boards: Boards, colors: int, rng: Generator) -> Numbers:
    """Clear, drop and refill until no match is left, in place; the points won on each board."""
    won = np.zeros(boards.shape[-1], np.int64)
    live, games, chain = boards, np.arange(boards.shape[-1]), 1
    while len(games):
        matches = _matches(live).view(np.int8)
        won[games] += matches.sum(axis=0, dtype=np.int8).sum(axis=0, dtype=np.int64) * points(1, chain)
        for row, holes in enumerate(matches):  # all above a hole slides down by one
            live[1 : row + 1] += (live[:row] - live[1 : row + 1]) * holes
            live[0] |= -holes  # EMPTY is -1, which has every bit set
        empty = np.flatnonzero(live == EMPTY)
        live.put(empty, rng.integers(colors, size=len(empty), dtype=np.int8))
        if live is not boards:
            boards[..., games] = live
        going = np.flatnonzero(_matches(live).any(axis=(0, 1)))
        live, games, chain = live.take(going, axis=-1), games[going], chain + 1
    return won


def _matches(boards: Boards) -> NDArray[np.bool_]:
    mask = np.zeros(boards.shape, bool)
    for gems, marks in (boards, mask), (boards.swapaxes(0, 1), mask.swapaxes(0, 1)):
        pairs = gems[1:] == gems[:-1]
        threes = pairs[1:] & pairs[:-1]
        marks[:-2] |= threes
        marks[1:-1] |= threes
        marks[2:] |= threes
    return mask
