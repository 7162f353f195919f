"""Figures that any right engine gives. A sample may be four standard errors off."""

from math import perm
from random import Random

import numpy as np
import pytest

import match3
from match3.simulator.batches import clear_sizes, deal
from match3.simulator.simulate import simulate


def assert_mean(sample, expected):
    assert np.mean(sample) == pytest.approx(expected, abs=4 * np.std(sample) / len(sample) ** 0.5)


def test_8_510_730_small_boards_have_no_match():
    # Renaming colours changes no match, so one board stands for all with its pattern: the one whose
    # colours first appear in the order A, B, C...
    patterns = [[0]]
    for _ in range(8):
        patterns = [[*gems, gem] for gems in patterns for gem in range(min(max(gems) + 2, 6))]
    assert sum(perm(6, max(gems) + 1) for gems in patterns) == 6**9
    free = [gems for gems in patterns if not match3.find_matches([gems[:3], gems[3:6], gems[6:]])]
    assert sum(perm(6, max(gems) + 1) for gems in free) == 8_510_730


def test_nine_random_boards_in_a_hundred_have_no_match():
    rng = Random(1)
    assert_mean([not match3.find_matches(match3.random_board(8, 8, 6, rng)) for _ in range(3000)], 0.0896709)
    boards = np.random.default_rng(1).integers(6, size=(200_000, 8, 8), dtype=np.int8)
    assert_mean(~match3.match_mask(boards).any(axis=(1, 2)), 0.0896709)


def test_both_dealers_give_14_23_legal_moves():
    rng = Random(1)
    by_loops = np.array([match3.new_board(8, 8, 6, rng) for _ in range(4000)], np.int8).transpose(1, 2, 0)
    for boards in by_loops, deal(8, 8, 50_000, 6, np.random.default_rng(1)):
        assert_mean(np.count_nonzero(clear_sizes(boards), axis=(0, 1, 2)), 14.23)


@pytest.mark.parametrize(("bot", "mean", "deviation"), [("random", 1465.8, 441), ("greedy", 1644.9, 474)])
def test_the_bots_score_as_known(bot, mean, deviation):
    scores = simulate(20_000, bot, seed=1).scores
    assert_mean(scores, mean)
    assert_mean((scores - mean) ** 2, deviation**2)
