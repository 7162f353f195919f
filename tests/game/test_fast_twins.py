"""The fast twins give what the model answers give, in the same order, and only stand in for the library's own."""

from copy import deepcopy
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import match3
from match3.game import fast, moves
from match3.runner.linking import load
from match3.runner.source import Source, model_source
from tests.cells import run_cell

# The answers as a learner is shown them, calling only each other.
NAMES = ["on_board", "are_neighbours", "swap", "find_matches", "try_swap", "legal_moves"]
MODELS = run_cell("EMPTY = -1\n" + "".join(model_source(getattr(moves, name)).text for name in NAMES))
sides, colors, seeds = st.integers(1, 9), st.integers(3, 8), st.integers(0, 10**6)


def recolored(board, seed):
    gems = Random(seed).sample(range(8), 8)
    return [[gems[gem] for gem in row] for row in board]


@settings(max_examples=300)
@given(sides | st.just(20), sides | st.just(20), st.integers(1, 4), seeds)
def test_find_matches_on_any_full_board(rows, cols, colors, seed):
    board = recolored(match3.random_board(rows, cols, colors, Random(seed)), seed)
    assert list(fast.find_matches(board)) == list(MODELS["find_matches"](board))


@settings(max_examples=200)
@given(sides, sides, colors, seeds)
def test_legal_moves_on_any_board_without_a_match(rows, cols, colors, seed):
    board = recolored(match3.new_board(rows, cols, colors, Random(seed)), seed)
    assert fast.legal_moves(board) == MODELS["legal_moves"](board)


@pytest.mark.parametrize("name", ["find_matches", "legal_moves"])
@pytest.mark.parametrize(
    "board",
    [
        match3.parse_board("AAAB/BCBC"),
        match3.parse_board("...A/AA.A"),
        [[9, 9, 1, 9], [255, 255, 255, 8]],
        [[0, 0, 1, 0]] * 2,
        [[1.0, 1, 2, True]],
        [["A", "A", "B", "A"]],
        [[0, 1], [0, 1, 1]],
        [[0, 1, 1], [0]],
        np.array([[0, 0, 1, 0], [1, 1, 1, 0]]),
        ((0, 0, 0),),
        [3, 3, 3],
        [[]],
        [],
        None,
    ],
    ids=repr,
)
def test_an_unusual_board_fares_as_with_the_model(name, board):
    def result(function):
        try:
            return function(deepcopy(board))
        except (TypeError, IndexError) as error:
            return type(error)

    assert result(getattr(match3, name)) == result(MODELS[name])


@pytest.mark.parametrize("name", NAMES[:-1])
def test_a_learners_part_really_runs_under_the_librarys_legal_moves(name, capsys):
    text = model_source(getattr(moves, name)).text.replace(":\n", ":\n    print('mine')\n", 1)
    loaded = load([Source(name, "from match3 import *\n" + text)])
    assert loaded.parts["legal_moves"](match3.parse_board("AABA")) == [((0, 2), (0, 3))]
    assert "mine" in capsys.readouterr().out


def test_an_endless_loop_round_a_twin_spends_its_budget_in_few_calls():
    loaded, calls = load([Source("spin", "def spin(call):\n    while True:\n        call()\n")]), []
    board = match3.Game(seed=1).board
    outcome = loaded.guard.run(
        lambda: loaded.parts["spin"](lambda: calls.append(loaded.parts["legal_moves"](board))), seconds=600
    )
    assert outcome.status == "endless" and 10 < len(calls) < 100
