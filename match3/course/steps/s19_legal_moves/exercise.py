from random import Random

from match3 import find_matches, legal_moves, parse_board
from match3.course.samples import quiet_board
from match3.draw.still import StillBoard
from match3.game.board import Board, Move
from match3.tutor.task import Case, Problem, Run, Task

BOARDS = [
    "AABA",
    "A/A/B/A",
    "ABC/CAB/BCA",
    "ABAA",
    "A/B/A/A",
    "ABAC/CADB",
    "AAB/CAC",
    "AAB/BBA",
    "AABAA",
    "ABCA/CAAD/BDBB",
    "BCD/CDB/HHC/DBH",
    "A",
    "BCDEFGHHAH",
    "B/C/D/E/F/G/A/A/H/A",
]


def random_case(rng: Random) -> Case:
    return (quiet_board(rng, most=5),)


def first_fault(board: Board, moves: list[Move]) -> tuple[str, Move] | None:
    """The first move that is extra, doubled or missed. Neither order matters: of the moves, or within one."""
    legal, seen = legal_moves(board), set()
    for move in moves:
        if (pair := (min(move), max(move))) not in legal:
            return "extra_move", move
        if pair in seen:
            return "doubled_move", move
        seen.add(pair)
    return next((("missed_move", move) for move in legal if move not in seen), None)


def judge(got: Run, model: Run) -> Problem | None:
    if fault := first_fault(got.given["board"], got.value):
        return Problem(fault[0], {"a": fault[1][0], "b": fault[1][1]}, compare=True)
    return None


def picture(run: Run) -> StillBoard:
    """The cells of every move, lit, and those of the move at fault, marked."""
    board = run.given["board"]
    marks = {cell: "lit" for move in run.value for cell in move}
    if fault := first_fault(board, run.value):
        marks |= dict.fromkeys(fault[1], "missed" if fault[0] == "missed_move" else "extra")
    return StillBoard(board, marks)


TASKS = [
    Task(
        legal_moves,
        [(parse_board(text),) for text in BOARDS],
        random_case,
        random_count=50,
        judge=judge,
        valid=lambda board: not find_matches(board),
        picture=picture,
    )
]
