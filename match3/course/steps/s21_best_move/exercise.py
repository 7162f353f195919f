from random import Random

from match3 import best_move, find_matches, legal_moves, parse_board, swap
from match3.course.samples import quiet_board
from match3.draw.still import StillBoard
from match3.game.board import Board, Move
from match3.tutor.task import Case, Problem, Run, Task

BOARDS = [
    "AABA",
    "A/A/B/A",
    "ABAA/CADB/BCBD",
    "AABAC/CDADB/BCDBB",
    "ABC/CAB/BCA",
    "AABAA/CDACD/BCDBB",
    "AABAA",
    "AABDCCEC/BBAEDFCD",  # two threes at once beat a run of four
    "BBCBD/ACADA/DDADD/CADBC",
    "AAB/CAC",
    "AABACDEHHGHH/CDEFGBCDEHFA",
    "AC/AD/BE/AF/CG/DB/EC/HD/HE/GH/HF/HA",
]


def random_case(rng: Random) -> Case:
    return (quiet_board(rng, most=5),)


def cleared(board: Board, move: Move) -> int:
    copy = [list(row) for row in board]
    swap(copy, *move)
    return len(find_matches(copy))


def judge(got: Run, model: Run) -> Problem | None:
    """Any of the legal moves that clear the most, with its cells in either order."""
    board, move, best = got.given["board"], got.value, model.value
    if move is None:
        return Problem("missed_move", {"best": best}, compare=True) if best else None
    if best is None or (min(move), max(move)) not in legal_moves(board):
        return Problem("extra_move" if best else "stuck", compare=True)
    count, most = cleared(board, move), cleared(board, best)
    details = {"count": count, "most": most, "best": best}
    return Problem("not_best", details, compare=True) if count < most else None


def picture(run: Run) -> StillBoard:
    """The best move, lit. For any other result, that move as missed and the one given as extra."""
    board = run.given["board"]
    best = best_move(board)
    marks = dict.fromkeys(best or (), "lit" if run.value == best else "missed")
    if run.value != best:
        marks |= dict.fromkeys(run.value or (), "extra")
    return StillBoard(board, marks)


TASKS = [
    Task(
        best_move,
        [(parse_board(text),) for text in BOARDS],
        random_case,
        random_count=50,
        judge=judge,
        valid=lambda board: not find_matches(board),
        picture=picture,
    )
]
