from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import match3
from match3 import Game, parse_board
from match3.game.parts import LIBRARY
from match3.game.specials import KINDS, birthplace
from tests.game import rules_oracle as oracle
from tests.game.rules_oracle import boards, game_settings, seeded, seeds

QUIET = "/".join("".join("ABCDE"[(2 * row + col) % 5] for col in range(7)) for row in range(7))
CELLS = set(product(range(7), repeat=2))
FROM, TO = (3, 2), (3, 3)


def first_round(text, move, specials=None):
    """The game after one round of a move, and the cells that it emptied."""
    emptied = set()

    def until_fallen(state, rng):
        if state["phase"] == "fall":
            emptied.update(set(oracle.gems(parse_board(text))) - set(oracle.gems(state["board"])))
        match3.next_phase(state, rng)
        if state["phase"] == "refill":
            state["phase"] = "idle"

    game = Game(specials=True, seed=0, parts={**LIBRARY, "next_phase": until_fallen})
    game.board, game.specials = parse_board(text), dict(specials or {})
    game.play_out(*move)
    return game, emptied


@pytest.mark.parametrize("backwards", [False, True])
@pytest.mark.parametrize(
    ("text", "move", "earned", "score"),
    [
        ("BCAD/AABC", ((0, 2), (1, 2)), {}, 30),
        ("BCAD/AABA", ((0, 2), (1, 2)), {(1, 2): "row"}, 30),
        ("AB/BA/AC/AD", ((1, 1), (1, 0)), {(3, 0): "column"}, 30),
        ("CADB/DACD/ABAA", ((2, 0), (2, 1)), {(2, 1): "wrapped"}, 40),
        ("CAD/DAC/ABA/CAD", ((3, 1), (2, 1)), {(2, 1): "wrapped"}, 40),
        ("BCADC/AABAA", ((0, 2), (1, 2)), {(1, 2): "bomb"}, 40),
        ("CDACD/DCADC/AABAA/CDACD", ((3, 2), (2, 2)), {(2, 2): "bomb"}, 60),
        ("BBAB/AABA", ((0, 2), (1, 2)), {(0, 2): "row", (1, 2): "row"}, 60),
    ],
)
def test_a_match_leaves_its_special_gem_where_the_player_moved(text, move, earned, score, backwards):
    game, emptied = first_round(text, move[::-1] if backwards else move)
    assert (game.specials, game.score) == (earned, score)
    assert move[1] not in emptied if earned else move[1] in emptied


@pytest.mark.parametrize(
    ("text", "cell"),
    [("AAAA", (0, 1)), ("A/A/A/A/A", (2, 0)), ("..A/..A/AAA", (2, 2)), ("AAA/.A./.A.", (0, 1))],
)
def test_in_a_cascade_it_appears_at_the_corner_or_the_middle(text, cell):
    assert birthplace(set(oracle.gems(parse_board(text))), ()) == cell


def test_a_special_gem_moves_and_falls_with_its_gem():
    game, _ = first_round("EFAD/AABC", ((0, 2), (1, 2)), {(0, 0): "wrapped", (1, 2): "row"})
    assert game.board == parse_board("...D/EFBC")
    assert game.specials == {(1, 0): "wrapped", (1, 2): "row"}


@pytest.mark.parametrize(
    ("kind", "left"),
    [
        ("row", "BCBDA/...../CDECB"),
        ("column", "B.BDA/...CD/C.ECB"),
        ("wrapped", "...DA/...CD/...CB"),
        ("bomb", "BCBD./...CD/CDECB"),
    ],
)
def test_a_matched_special_gem_goes_off(kind, left):
    game, emptied = first_round("BCADA/AABCD/CDECB", ((0, 2), (1, 2)), {(1, 1): kind})
    assert emptied == set(product(range(3), range(5))) - set(oracle.gems(parse_board(left)))
    assert (game.specials, game.score) == ({}, 10 * len(emptied))


def test_a_blast_sets_off_the_special_gems_that_it_reaches():
    specials = {(1, 0): "row", (1, 4): "column", (2, 0): "row"}
    game, _ = first_round("BCADA/AABCD/CDECB", ((0, 2), (1, 2)), specials)
    assert game.board == parse_board("...../BCBD./CDEC.")
    assert game.specials == {(2, 0): "row"}


@seeded
@given(boards(lowest=0), st.data())
def test_a_blast_takes_the_least_set_that_is_closed_under_blasts(board, data):
    gems = oracle.gems(board)
    cells = st.sampled_from(sorted(gems))
    specials, start = (
        data.draw(st.dictionaries(cells, st.sampled_from(KINDS))),
        data.draw(st.sets(cells, max_size=3)),
    )
    takes = {
        "row": lambda a, b: a[0] == b[0],
        "column": lambda a, b: a[1] == b[1],
        "wrapped": lambda a, b: (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 <= 2,
        "bomb": lambda a, b: gems[a] == gems[b],
    }
    taken = set(start)
    for _ in specials:
        taken |= {b for a in taken & set(specials) for b in gems if takes[specials[a]](a, b)}
    assert match3.blast(board, specials, start) == taken


def taken_by_pair(moved, other):
    """What docs/rules.md promises when the gem at FROM is moved to TO."""
    kinds = [moved, other]
    if kinds == ["bomb", "bomb"]:
        return CELLS
    if "bomb" not in kinds:
        reach = kinds.count("wrapped")
        return {(r, c) for r, c in CELLS if (max if reach == 2 else min)(abs(r - 3), abs(c - 3)) <= reach}
    gems = oracle.gems(oracle.swapped(parse_board(QUIET), FROM, TO))
    bomb, partner, kind = (TO, FROM, other) if moved == "bomb" else (FROM, TO, moved)
    height, width = {None: (0, 0), "row": (0, 7), "column": (7, 0), "wrapped": (1, 1)}[kind]
    centres = [cell for cell in CELLS if gems[cell] == gems[partner]]
    return {bomb} | {
        (r, c) for r, c in CELLS for y, x in centres if abs(r - y) <= height and abs(c - x) <= width
    }


@pytest.mark.parametrize("kinds", [*product(KINDS, repeat=2), ("bomb", None), (None, "bomb")])
def test_every_swapped_pair_goes_off_without_a_match(kinds):
    specials = {cell: kind for cell, kind in zip((FROM, TO), kinds, strict=True) if kind}
    game, emptied = first_round(QUIET, (FROM, TO), specials)
    assert emptied == taken_by_pair(*kinds)
    assert (game.specials, game.score, game.moves_left) == ({}, 10 * len(emptied), 19)


@pytest.mark.parametrize(
    ("move", "specials"),
    [((FROM, TO), {FROM: kind}) for kind in ("row", "column", "wrapped")]
    + [(((0, 0), to), {(0, 0): "bomb"}) for to in ((0, 0), (1, 1), (-1, 0))],
)
def test_other_swaps_of_a_special_gem_are_refused(move, specials):
    game, _ = first_round(QUIET, move, specials)
    assert (game.board, game.specials, game.moves_left) == (parse_board(QUIET), specials, 20)


@seeded
@given(game_settings, seeds)
def test_a_game_with_specials_rests_on_a_full_playable_board(chosen, seed):
    game, rng = Game(*chosen, moves=4, seed=seed, specials=True), Random(seed)
    while not game.over:
        assert game.move(*rng.choice(list(oracle.clears(game.board))))
        gems = oracle.gems(game.board)
        assert len(gems) == game.rows * game.cols and not oracle.matches(game.board)
        assert set(game.specials) <= set(gems) and set(game.specials.values()) <= set(KINDS)


def test_specials_are_off_by_default_so_four_in_a_line_all_clear():
    game = Game(2, 4, 8, seed=0)
    game.board = parse_board("BCAD/AABA")
    expected = oracle.settled(parse_board("BCBD/AAAA"), 8, Random(1))
    game.rng = Random(1)
    assert game.play_out((0, 2), (1, 2))
    assert (game.board, game.score) == expected and not game.specials
