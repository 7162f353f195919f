from copy import deepcopy
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import match3
from match3 import Game
from match3 import parse_board as board_of
from match3.game.parts import LIBRARY
from tests.game import rules_oracle as oracle
from tests.game.rules_oracle import boards, game_settings, seeded, seeds


@seeded
@given(boards())
def test_loops_and_slices_find_the_oracles_matches(board):
    before = deepcopy(board)
    assert match3.find_matches(board) == oracle.matches(before)
    assert set(map(tuple, np.argwhere(match3.match_mask(np.array([board]))[0]))) == oracle.matches(before)
    assert board == before


@seeded
@given(boards())
def test_gems_fall_in_order_and_as_far_as_foretold(board):
    distances, gems, expected = match3.fall_distances(board), oracle.gems(board), oracle.dropped(board)
    match3.apply_gravity(board)
    assert board == expected
    assert {(r + distances[r][c], c): gem for (r, c), gem in gems.items()} == oracle.gems(expected)


@seeded
@given(boards(lowest=0), seeds)
def test_settle_and_the_phases_end_where_the_oracle_does(board, seed):
    expected = oracle.settled(board, 5, Random(seed))
    state = {"phase": "look", "board": deepcopy(board), "colors": 5, "matches": set(), "chain": 1, "won": 0}
    rng = Random(seed)
    while state["phase"] != "idle":
        match3.next_phase(state, rng)
    assert (state["board"], state["won"]) == expected
    assert (board, match3.settle(board, 5, Random(seed))) == expected


@seeded
@given(game_settings, seeds)
def test_a_deal_has_no_match_and_the_oracles_moves(chosen, seed):
    board = match3.playable_board(*chosen, Random(seed))
    before, clears = deepcopy(board), oracle.clears(board)
    assert np.shape(board) == chosen[:2] and set(np.ravel(board)) <= set(range(chosen[2]))
    assert clears and not oracle.matches(board)
    assert match3.legal_moves(board) == list(clears)
    assert match3.best_move(board) == max(clears, key=clears.get)
    assert match3.choose_move(board, Random(seed)) in clears
    assert board == before


@seeded
@given(game_settings, seeds, st.sampled_from(["", "settle"]))
def test_a_game_follows_the_oracle_to_its_end(chosen, seed, left_out):
    parts = {name: part for name, part in LIBRARY.items() if name != left_out}
    game, player, score = Game(*chosen, moves=3, seed=seed, parts=parts), Random(seed), 0
    for moves_left in (2, 1, 0):
        assert not game.over
        move = player.choice(list(oracle.clears(game.board)))
        board, won = oracle.settled(oracle.swapped(game.board, *move), game.colors, deepcopy(game.rng))
        score += won
        assert game.move(*player.sample(move, 2))
        assert (game.score, game.moves_left) == (score, moves_left)
        if oracle.clears(board) or not moves_left:
            assert game.board == board
        else:
            assert oracle.clears(game.board) and not oracle.matches(game.board)
    assert game.over
    assert not any(game.move(*move) for move in oracle.clears(game.board))


@seeded
@given(game_settings, seeds)
def test_any_other_swap_changes_nothing_and_costs_nothing(chosen, seed):
    game, rng = Game(*chosen, seed=seed), Random(seed)
    before, legal = repr(game), oracle.clears(game.board)
    for _ in range(25):
        a = rng.randint(-1, game.rows), rng.randint(-1, game.cols)
        b = a[0] + rng.randint(-1, 2), a[1] + rng.randint(-1, 2)
        if (min(a, b), max(a, b)) not in legal:
            assert not game.move(a, b)
    assert repr(game) == before


def test_a_seed_fixes_the_game_and_restart_resets_it():
    game = Game(seed=np.int64(5))
    assert game.board == Game(seed=5).board != Game(seed=6).board
    assert game.move(*np.array(match3.best_move(game.board)))
    game.restart()
    assert (game.score, game.moves_left) == (0, 20)


@seeded
@given(st.lists(st.integers(0, 30), min_size=1), st.integers(1, 100))
def test_the_target_is_the_highest_that_enough_scores_reach(scores, percent):
    reached = [t for t in scores if 100 * sum(score >= t for score in scores) >= percent * len(scores)]
    assert match3.target_for(scores, percent / 100) == max(reached)


def test_only_a_better_score_replaces_the_best(tmp_path):
    path = tmp_path / "best.txt"
    assert match3.load_best(path) == 0
    path.write_bytes(b"\xff\xfe")
    for score in (300, 200):
        match3.save_best(path, score)
    assert match3.load_best(path) == 300


# Boards on which match-3 programs commonly go wrong.


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("AAA/ABC/ACB", "xxx/x../x.."),
        ("AAA/BAC/CAB", "xxx/.x./.x."),
        ("AAAAB", "xxxx."),
        ("AAAAA", "xxxxx"),
        ("ABCA/BCCC", "..../.xxx"),
        ("AB/CB/AB", ".x/.x/.x"),
        ("AABA", "...."),
        ("AAABA", "xxx.."),
        ("BCA/AAB", ".../..."),
        (".../ABC", ".../..."),
    ],
)
def test_crossings_long_runs_edges_and_holes_match_as_drawn(text, marked):
    assert match3.find_matches(board_of(text)) == set(oracle.gems(board_of(marked.replace("x", "A"))))


@pytest.mark.parametrize(("text", "a", "b"), [("AAB/CAC", (0, 2), (1, 1)), ("ABC/BCA", (0, 0), (0, 1))])
def test_a_diagonal_or_useless_swap_is_refused(text, a, b):
    board = board_of(text)
    assert match3.try_swap(board, a, b) is False
    assert board == board_of(text)


@pytest.mark.parametrize(("text", "fallen"), [("A/./B/./.", "./././A/B"), ("A../.AA/.BC", ".../.AA/ABC")])
def test_gravity_closes_every_gap_before_anything_matches(text, fallen):
    board = board_of(text)
    match3.apply_gravity(board)
    assert board == board_of(fallen)
    assert not match3.find_matches(board)


def test_a_fall_that_makes_a_match_clears_again():
    board = board_of("ACD/BDC/BCD/BAA")
    match3.clear(board, match3.find_matches(board))
    match3.apply_gravity(board)
    assert board == board_of(".CD/.DC/.CD/AAA")
    assert match3.settle(board_of("ACD/BDC/BCD/BAA"), 8, Random(0)) == 30 + 60


def test_refill_fills_the_top_row_and_leaves_the_rest():
    board = board_of(".../ABC")
    match3.refill(board, 6, Random(0))
    assert set(board[0]) <= set(range(6)) and board[1] == [0, 1, 2]


def test_rows_are_lists_of_their_own():
    board = match3.empty_board(2, 2)
    board[0][0] = 0
    assert board == board_of("A./..")


def test_a_dead_board_is_noticed_and_dealt_again_for_free():
    game = Game(3, 3, seed=0)
    game.board = board_of("ABC/CAB/BCA")
    assert match3.legal_moves(game.board) == []
    assert match3.best_move(game.board) is match3.choose_move(game.board, Random(0)) is None
    assert game.unstick() == list(oracle.clears(game.board)) != []
    assert (game.score, game.moves_left) == (0, 20)
