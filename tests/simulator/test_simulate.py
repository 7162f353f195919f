from collections import Counter
from copy import deepcopy
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import example, given

import match3
from match3.game.errors import BadInput
from match3.game.parts import LIBRARY
from match3.game.settings import GameSettings
from match3.simulator import batches as engine
from match3.simulator.results import Results
from match3.simulator.simulate import score_batches, simulate
from tests.game import rules_oracle as oracle
from tests.game.rules_oracle import game_settings, seeded, seeds

SMALL = {"rows": 4, "cols": 5, "colors": 4, "moves": 3}


def stacked(boards):
    return np.array(boards, np.int8).transpose(1, 2, 0).copy()


def drawing(next_gem):
    """Stands in for numpy's generator, to give both engines the same new gems."""
    return SimpleNamespace(integers=lambda colors, size, dtype: [next_gem(colors) for _ in range(size)])


@seeded
@given(game_settings, seeds)
@example((8, 8, 6), 0)
def test_both_engines_agree_move_by_move(chosen, seed):
    game, player = match3.Game(*chosen, moves=4, seed=seed), Random(seed)
    while not game.over:
        boards, score, rng = stacked([game.board]), game.score, deepcopy(game.rng)
        sizes = engine.clear_sizes(boards)[..., 0]
        found = {((r, c), (r + down, c + 1 - down)): sizes[down, r, c] for down, r, c in np.argwhere(sizes)}
        assert found == oracle.clears(game.board)
        a, b = player.choice(game.unstick())
        assert game.play_out(a, b)
        engine.swap_all(boards, np.array([[b[0] - a[0]], [a[0]], [a[1]]]))
        won = engine.settle_all(boards, game.colors, drawing(rng.randrange))
        assert (boards[..., 0].tolist(), won[0]) == (game.board, game.score - score)
        game.unstick()


def test_boards_in_one_batch_settle_as_each_would_alone():
    rng = Random(2)
    boards = [match3.random_board(5, 6, 4, rng) for _ in range(100)]
    drawn = []
    batch = stacked(boards)
    won = engine.settle_all(
        batch, 4, drawing(lambda colors: drawn.append(rng.randrange(colors)) or drawn[-1])
    )
    # The batch draws round by round, cell by cell, and within a cell game by game.
    gems, expected, chain = iter(drawn), np.zeros(100), 1
    while any(map(match3.find_matches, boards)):
        for number, board in enumerate(boards):
            matches = match3.find_matches(board)
            expected[number] += match3.points(len(matches), chain)
            match3.clear(board, matches)
            match3.apply_gravity(board)
        for row, col, number in np.argwhere(stacked(boards) == match3.EMPTY):
            boards[number][row][col] = next(gems)
        chain += 1
    assert chain > 4 and (batch == stacked(boards)).all() and (won == expected).all()


@pytest.mark.parametrize("side", [8, 20])
def test_every_wanted_move_is_picked_equally_often(side):
    wanted = np.ones((2, side, side, 20_000), bool)
    wanted[:, :, 1::3] = False
    picked = Counter(zip(*engine.pick(wanted, np.random.default_rng(0)), strict=True))
    assert set(picked) == set(map(tuple, np.argwhere(wanted[..., 0])))
    each = 20_000 / len(picked)
    assert max(abs(count - each) for count in picked.values()) < 5 * each**0.5


def test_both_engines_score_alike_on_a_board_that_is_often_stuck():
    settings = {"rows": 3, "cols": 4, "colors": 5, "moves": 4}
    slow, quick = simulate(300, match3.choose_move, 1, **settings), simulate(20_000, seed=1, **settings)
    assert slow.mean == pytest.approx(quick.mean, abs=4 * slow.standard_error)


@pytest.mark.parametrize("chosen", [(1, 4, 8), (4, 1, 3), (2, 3, 8), (20, 20, 8), (20, 20, 3)])
def test_the_most_extreme_settings_play_every_move(chosen):
    scores = simulate(
        10, "greedy", 0, moves=2, **dict(zip(("rows", "cols", "colors"), chosen, strict=True))
    ).scores
    assert len(scores) == 10 and (scores >= 60).all() and not (scores % 10).any()


@pytest.mark.parametrize("way", [{}, {"bot": "greedy"}, {"bot": match3.choose_move}, {"specials": True}])
def test_the_same_seed_gives_the_same_scores(way):
    first, again, other = (list(simulate(12, seed=seed, **way, **SMALL).scores) for seed in (-7, -7, 8))
    assert first == again != other


@pytest.mark.parametrize("bot", ["random", "greedy"])
def test_with_specials_a_named_bot_chooses_among_the_same_moves(bot):
    board, chosen = match3.parse_board("BCAD/AABA/CCDE"), set()
    clears = oracle.clears(board)

    def try_swap(board, a, b):
        chosen.add((a, b))
        return match3.try_swap(board, a, b)

    parts = {**LIBRARY, "playable_board": lambda *_: deepcopy(board), "try_swap": try_swap}
    simulate(30, bot, 0, rows=3, cols=4, moves=1, specials=True, parts=parts)
    assert set(clears.values()) == {3, 4}
    assert chosen == {move for move, size in clears.items() if bot == "random" or size == 4}


def test_a_dealer_of_dead_boards_cannot_hang_the_run():
    parts = {**LIBRARY, "playable_board": lambda *_: match3.parse_board("ABC/CAB/BCA")}
    with pytest.raises(BadInput):
        simulate(1, specials=True, parts=parts)


def test_scores_come_a_batch_or_a_game_at_a_time(monkeypatch):
    monkeypatch.setattr("match3.simulator.simulate.BATCH_CELLS", 200)
    results, small = simulate(25, seed=1, **SMALL), GameSettings(**SMALL)
    assert [len(scores) for scores in score_batches(25, "random", 1, small)] == [10, 10, 5]
    assert [len(scores) for scores in score_batches(3, match3.choose_move, 1, small)] == [1, 1, 1]
    assert list(next(score_batches(25, "random", 1, small))) == list(results.scores[:10])


def test_a_bot_cannot_touch_the_board_or_the_gems_to_come():
    def meddler(board, rng):
        move = match3.best_move(board)
        board[0].clear()
        rng.random()
        return np.array(move)

    plain = simulate(5, lambda board, rng: match3.best_move(board), 1, **SMALL)
    assert list(simulate(5, meddler, 1, **SMALL).scores) == list(plain.scores)


def test_games_played_one_by_one_use_the_given_parts():
    parts = {**LIBRARY, "settle": lambda *given: match3.settle(*given) and 7}
    assert list(simulate(2, match3.choose_move, parts=parts, **SMALL).scores) == [21, 21]


@pytest.mark.parametrize(
    ("move", "key"),
    [(move, "not_a_move") for move in (None, 3, (0, 1), "ab", [((0, 0), (0, 1))], ((0, 0), (0, 1.0)))]
    + [(move, "illegal_move") for move in (((0, 0), (0, 0)), ((0, 0), (1, 1)), ((0, -1), (0, 0)))],
)
def test_a_bad_move_stops_the_run_and_is_shown(move, key):
    with pytest.raises(BadInput) as error:
        simulate(1, lambda board, rng: move)
    assert error.value.key == key and repr(move) in str(error.value)


def test_a_bots_own_error_is_not_hidden():
    with pytest.raises(ValueError, match="invalid literal"):
        simulate(1, lambda board, rng: int("x"))


@pytest.mark.parametrize(
    ("games", "bot"),
    [(0, "random"), (-5, "random"), (1e4, "random"), (10**7 + 1, "random"), (1, "best"), (1, None)],
)
def test_a_bad_count_or_bot_is_refused_before_any_game(games, bot):
    with pytest.raises(BadInput, match="^games" if bot == "random" else "^bot"):
        score_batches(games, bot, None, GameSettings())


def test_results_sum_up_their_scores():
    results = Results.join([np.array([100, 200]), np.array([300, 400])])
    assert repr(results) == "Results(games=4, mean=250.0, standard_error=64.5)"
    assert [results.win_rate(target) for target in (100, 300, 401)] == [1, 0.5, 0]


@pytest.mark.filterwarnings("error")
def test_results_of_too_few_games_give_nan_without_a_warning():
    assert repr(Results.join([])) == "Results(games=0, mean=nan, standard_error=nan)"
    assert repr(Results(np.array([30]))) == "Results(games=1, mean=30.0, standard_error=nan)"
