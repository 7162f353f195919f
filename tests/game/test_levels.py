from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from match3 import best_move, parse_board
from match3.game import level as levels
from match3.game.errors import BadInput
from match3.game.level import MOST_SEED, MOST_TARGET, Level
from tests.game.rules_oracle import game_settings, seeded

CODE = "1048-96P0-A2DV-3CAN"


def played(game):
    while not game.over:
        assert game.move(*best_move(game.board))
    return game.score


@pytest.mark.parametrize(
    ("code", "level", "board", "score"),
    [
        (CODE, Level(), "FECBDCEB/CDFDBEDB/FFEFBEFE/CACDFFCF/BEDAECEE/ACFBBFBD/BFECABDF/ADEDEDFD", 1710),
        (
            "10AM-Q19Z-29TR-6DJ1",
            Level(7, 9, 5, 12, True, 2500, 4242),
            "ECABBACEA/CDAABABDD/BCEBABBAD/CCEDCADEC/EEDEDCBBD/CEBBDCABD/CAACCDBEC",
            1870,
        ),
    ],
)
def test_a_code_that_was_shared_keeps_its_board_and_its_score(code, level, board, score):
    assert (level.code, Level.from_code(code)) == (code, level)
    game = level.game()
    for _ in range(2):
        assert game.board == parse_board(board)
        assert played(game) == score
        game.restart()


@seeded
@given(
    game_settings, st.integers(1, 999), st.booleans(), st.integers(1, MOST_TARGET), st.integers(0, MOST_SEED)
)
def test_a_code_reads_back_as_its_level(chosen, moves, specials, target, seed):
    level = Level(*chosen, moves, specials, target, seed)
    assert Level.from_code(level.code) == level


def test_the_largest_level_has_a_code_and_a_usual_one_has_sixteen_signs():
    level = Level(20, 20, 8, 999, True, MOST_TARGET, MOST_SEED)
    assert Level.from_code(level.code) == level
    assert len(replace(level, target=200_000).code) == len(CODE)


@pytest.mark.parametrize(
    "typed",
    [CODE.lower(), CODE.replace("-", ""), CODE.replace("-", " – "), f' "{CODE}".\r\n', CODE.replace("0", "O")]
    + [CODE.replace("1", one).replace("0", "o") for one in ("I", "i", "l", "L", "ı", "İ", "İ".lower())],
)
def test_a_code_reads_as_people_type_it(typed):
    assert Level.from_code(typed) == Level()


@pytest.mark.parametrize(
    "message",
    ["kod: {}", "Level code:{}", 'code = "{}"', "Bölüm kodum şu: {}, iyi eğlenceler!", "1. {0}\n({0})"],
)
@pytest.mark.parametrize("gap", ["-", " ", "", " – "])
def test_a_code_is_found_in_a_message_and_a_mistyped_one_is_not(message, gap):
    for level in (Level(), Level(target=MOST_TARGET)):
        assert Level.from_code(message.format(level.code.replace("-", gap))) == level
    with pytest.raises(BadInput, match="wrong, missing or extra"):
        Level.from_code(message.format(CODE.replace("96", "69").replace("-", gap)))


def test_a_message_with_two_codes_is_refused():
    with pytest.raises(BadInput, match="more than one level code"):
        Level.from_code(f"easy: {CODE}, hard: {Level(target=5000).code}")


def test_every_single_slip_is_caught():
    signs = CODE.replace("-", "")
    slips = {"", "hello", "ÇĞ" * 8, signs * 99}
    for at in range(len(signs)):
        before, here, after = signs[:at], signs[at], signs[at + 1 :]
        slips |= {before, before + after, before + after[:1] + here + after[1:]}
        for sign in "0123456789ABCDEFGHJKMNPQRSTUVWXYZ":
            slips |= {before + sign + after, before + sign + here + after}
    for slip in [*slips - {signs}, None, 5]:
        with pytest.raises(BadInput, match="wrong, missing or extra"):
            Level.from_code(slip)


def test_a_code_from_a_newer_version_says_so(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(levels, "VERSION", 2)
        code = Level().code
    with pytest.raises(BadInput, match="newer version"):
        Level.from_code(code)


@pytest.mark.parametrize(
    ("name", "value"),
    [("target", 0), ("target", 9.5), ("seed", -1), ("seed", None), ("seed", 10**6)],
)
def test_a_level_refuses_what_its_code_cannot_hold(name, value):
    with pytest.raises(BadInput, match=f"^{name} must"):
        Level(**{name: value})


def test_numpy_numbers_become_plain_ones():
    level = Level(rows=np.int64(8), target=np.int64(1000), specials=np.False_)
    assert (repr(level), level.code) == (repr(Level()), CODE)
