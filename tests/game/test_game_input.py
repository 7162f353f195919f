from string import Formatter

import numpy as np
import pytest
from hypothesis import given

from match3 import Game, format_board, parse_board
from match3.game.board import as_board
from match3.game.errors import MESSAGES, BadInput
from match3.game.level import Level
from match3.simulator.simulate import simulate
from match3.text import subject
from tests.game.rules_oracle import boards, seeded

BOARD = [[0, 0, 1], [2, 3, -1]]


def refusal(function, *arguments, **settings):
    with pytest.raises(BadInput) as error:
        function(*arguments, **settings)
    return error.value


@seeded
@given(boards())
def test_a_board_survives_being_written_and_read(board):
    assert parse_board(format_board(board)) == board


@pytest.mark.parametrize(
    "text",
    [
        "AAB/CD.",
        "aab/cd./",
        "A A B / C D .",
        "A,A,B\nC,D,.",
        "A;A;B\rC;D;.",
        "A\tA\tB\r\nC\tD\t.\r\n",
        "001/23.",
        "0, 0, 1\n2, 3, -1",
        "\n    AAB\n\n    CD.\n    ",
        "\ufeffA\u00a0A\u200bB\nCD.",
        *(f"AAB{line_break}CD." for line_break in "\v\f\x85\u2028\u2029"),
        '"A","A","B"\n"C","D","."',
        "“AAB”,\n“CD.”,",
        "A,A,B,\nC,D,.",
        "A,A,B,\nC,D,.,",
        "\tA\tA\tB\n\tC\tD\t.\n\t",
        "AAB\n\tCD.",
        "\u200e0 0 1\n2 3 \u22121",
    ],
)
def test_a_board_reads_however_it_is_typed(text):
    assert parse_board(text) == BOARD


@pytest.mark.parametrize("text", ["0.1/2.0", "0 . 1/2 . 0", "0,.,1/2,.,0"])
def test_an_empty_cell_between_digits_is_no_decimal_point(text):
    assert parse_board(text) == parse_board("A.B/C.A")


def test_an_editors_ellipsis_is_three_empty_cells():
    assert parse_board("…/ABC") == parse_board(".../ABC")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("AAB/CD", "Row 1 has 2 cells, but row 0 has 3"),
        ("AAB/C x D", "Row 1, column 1 holds 'x'"),
        ("ABÇ", "Row 0, column 2 holds 'Ç'"),
        ("018", "Row 0, column 2 holds '8'"),
        ("0.0,1.0", "'0.0' looks like a decimal"),
        ("-1. 2. 3.\r\n 4. 5. 0.\r\n", "'-1.' looks like a decimal"),
        ("0.0,1", "'0.0' looks like a decimal"),
        ("0,0;1,0\n2,0;3,0", "'0,0' looks like a decimal"),
        ("A,,B\nC,,D", "Row 0, column 1 is blank"),
        ("A\t\tB\nC\t\tD", "Row 0, column 1 is blank"),
        ("\tA\tB\nC\tD\t", "Row 0, column 0 is blank"),
        ("\t\t\nA\tB\tC", "Row 0, column 0 is blank"),
        ("A;B\n;\nC;D", "Row 1, column 0 is blank"),
        ("A\tB\t\nC\tD\t", "Row 0, column 2 is blank"),
        ("AAB,CDA", "Row 0 has 'AAB' where one cell should be"),
        ("AAB CDA", "Row 0 has 'AAB' where one cell should be"),
        ("1 2 3\n10 2", "Row 1 has '10' where one cell should be"),
        ("A,B,C\n0,1,2", "'ABC' along the edge look like headings"),
        ("1 AAB\n2 CD.", "'12' along the edge look like headings"),
        (",,", "no cells"),
        (" \n/", "no cells"),
        ("A" * 21, "1 x 21"),
        (BOARD, "in quotes"),
    ],
)
def test_a_bad_text_board_is_named_with_its_place(text, words):
    assert words in str(refusal(parse_board, text))


@pytest.mark.parametrize("value", [BOARD, tuple(map(tuple, BOARD)), np.array(BOARD), list(np.int8(BOARD))])
def test_lists_tuples_and_arrays_become_a_plain_copy(value):
    board = as_board(value)
    assert repr(board) == repr(BOARD) and board[0] is not value[0]


@pytest.mark.parametrize(
    ("value", "key"),
    [(value, "not_a_board") for value in (None, "AAB", ["AAB"], [0, 1], np.zeros(3))]
    + [(value, "gem") for value in ([[8]], [[-2]], [[True]], [["A"]], np.zeros((2, 2)), [[[0]]])]
    + [([], "no_rows"), ([[]], "no_rows"), ([[], [0]], "ragged"), ([[0]] * 21, "too_big")],
)
def test_what_is_not_a_board_is_refused(value, key):
    assert refusal(as_board, value).key == key


@pytest.mark.parametrize("make", [Game, Level, lambda **settings: simulate(1, **settings)])
@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"rows": 2, "cols": 2}, "No move fits"),
        ({"rows": 1, "cols": 3}, "No move fits"),
        ({"colors": 1}, "colors must be a whole number from 3 to 8"),
        ({"colors": 2}, "colors must"),
        ({"colors": 9}, "colors must"),
        ({"rows": 10**9}, "rows must be a whole number from 1 to 20"),
        ({"rows": "8"}, "rows must"),
        ({"cols": 8.0}, "cols must"),
        ({"moves": -1}, "moves must be a whole number from 1 to 999"),
        ({"moves": True}, "moves must"),
        ({"seed": "abc"}, "seed must"),
        ({"specials": "no"}, "specials must be True or False"),
        ({"rows": 10, "cols": 11, "colors": 3, "specials": True}, "at most 100 cells"),
        ({"rows": 20, "cols": 20, "colors": 4, "specials": True}, "With 4 colours"),
        ({"rows": 20, "cols": 15, "colors": 4, "specials": True}, "at most 289 cells"),
    ],
)
def test_impossible_settings_are_refused_at_once(make, settings, words):
    assert words in str(refusal(make, **settings))


@pytest.mark.parametrize(
    ("side", "colors", "specials"), [(10, 3, True), (17, 4, True), (20, 5, True), (20, 3, False)]
)
def test_the_largest_boards_whose_cascades_end_are_dealt(side, colors, specials):
    assert len(Game(side, side, colors, seed=1, specials=specials).board) == side


@pytest.mark.parametrize("cell", [3, None, (1,), (1, 2, 3), (1.0, 2), "12"])
def test_a_move_needs_two_cells(cell):
    assert refusal(Game(3, 3).move, cell, (0, 0)).key == "cell"


def test_every_refusal_has_turkish_with_the_same_details():
    def details(texts):
        return {
            key: {name for _, name, _, _ in Formatter().parse(text) if name} for key, text in texts.items()
        }

    assert details(subject("tr", "input")) == details(MESSAGES)
