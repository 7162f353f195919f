"""New gems are random, so an answer is held to the plain cascade: the one in which none of them matches."""

from collections import Counter
from random import Random

from match3 import EMPTY, apply_gravity, clear, find_matches, parse_board, points, random_board, settle
from match3.course.samples import seed, shape
from match3.draw.still import StillBoard
from match3.game.board import Board, all_cells, as_board
from match3.tutor.judges import full_board, no_match
from match3.tutor.task import Case, Problem, Run, Seed, Task, same

MANY = 8  # colours: with this many, most cascades are plain
MOST_CLEARED = 18  # gems in a plain cascade, for the same reason
SEEDS = range(56)
LEAD = 8  # runs by which another score must outnumber the plain one to be called the usual one

BOARDS = [
    "AAA",
    "ABC/BCA",
    "BCD/AAA",
    "HHHH/ABCD",
    "ACD/BDC/BCD/BAA",
    "A/A/B/B/B/B/A",
    "AAA/ABC/ACB",
    "AAAB/CDCD/HHHA",
    "ABC/DAA/DBC/DCB",
    "A/A/B/B/C/C/C/B/A",
    "A/A/B/B/C/C/D/D/E/E/F/F/F/E/D/C/B/A",
    "ABCDEFGHAB/CDEFGHACCC",
]
# Its first round leaves a wide hole, so in about one run in five new gems match during the second.
WIDE_HOLE = parse_board("AAAAAAA/BBBBBBB/CCCCCCC/DEFEFEF/GFEFEFE/GHAHAHA/GDDAHAH")


def plain_cascade(board: Board) -> tuple[list[int], Board]:
    """How many gems each round clears, and where the others come to rest."""
    counts, board = [], as_board(board)
    while matches := find_matches(board):
        counts.append(len(matches))
        clear(board, matches)
        apply_gravity(board)
    return counts, board


def worth(counts: list[int]) -> int:
    return sum(points(count, chain) for chain, count in enumerate(counts, 1))


def keeps(board: Board, survivors: Board) -> bool:
    return all(survivors[row][col] in (EMPTY, board[row][col]) for row, col in all_cells(survivors))


def unsettled(run: Run) -> Problem | None:
    before, after = run.given["board"], run.after["board"]
    return full_board(after, len(before), len(before[0]), run.given["colors"]) or no_match(after)


def finished(run: Run) -> bool:
    return run.outcome.status == "done" and isinstance(run.value, int) and not unsettled(run)


def judge(got: Run, model: Run) -> Problem | None:
    if same(got.value, model.value) and same(got.after["board"], model.after["board"]):
        return None
    if problem := unsettled(got):
        return Problem(problem.key, problem.details, compare=True)
    if got.given["board"] == WIDE_HOLE:
        return judge_luck(got)
    return judge_plain(got) if got.given["colors"] == MANY else None


def judge_plain(got: Run) -> Problem | None:
    """The plain cascade must be the usual outcome. Once is not enough: luck can make up for a low multiplier."""
    counts, survivors = plain_cascade(got.given["board"])
    wanted, scores = worth(counts), Counter[int]()
    for number in SEEDS:
        if not scores and number > len(SEEDS) // 3:
            break
        if finished(run := got.with_seed(number)) and keeps(run.after["board"], survivors):
            scores[run.value] += 1
            if scores[wanted] == max(scores.values()) >= 3:
                return None
            if scores[run.value] >= scores[wanted] + LEAD:
                break
    if not scores:
        return Problem("survivors", compare=True)
    working = " + ".join(f"{count} x 10 x {chain}" for chain, count in enumerate(counts, 1))
    details = {"working": working, "wanted": wanted, "usual": max(scores, key=scores.__getitem__)}
    return Problem("points" if counts else "nothing_to_win", details)


def judge_luck(got: Run) -> Problem | None:
    """New gems come from `rng`, in every colour, and arrive in time for the next round."""
    counts, _ = plain_cascade(WIDE_HOLE)
    boards, unused, lucky = set(), set(range(MANY)), False
    for run in filter(finished, map(got.with_seed, SEEDS)):
        boards.add(str(run.after["board"]))
        unused -= set(run.after["board"][0])
        lucky = lucky or worth(counts) < run.value < worth([*counts, 3])
        if lucky and not unused:
            return None
    if len(boards) == 1:
        return Problem("ignores_rng")
    return Problem("unused_gem", {"gem": min(unused)}, compare=True) if unused else Problem("no_luck")


def picture(run: Run) -> StillBoard:
    """The board as it was left, with any hole or match marked."""
    problem = unsettled(run)
    return StillBoard(as_board(run.after["board"]), dict.fromkeys(problem.cells if problem else (), "extra"))


def valid(board: Board, colors: int, rng: Seed) -> bool:
    """Where points are compared, the run on show is a plain one, so that the sum in the verdict fits it."""
    if colors < MANY:
        return True
    counts, _ = plain_cascade(board)
    return sum(counts) <= MOST_CLEARED and settle(as_board(board), colors, Random(rng.number)) == worth(
        counts
    )


def plain_case(board: Board) -> Case:
    return next((board, MANY, Seed(number)) for number in SEEDS if valid(board, MANY, Seed(number)))


def random_case(rng: Random) -> Case:
    colors = rng.choice([3, 4, 6, MANY, MANY, MANY])
    while True:
        board = random_board(*shape(rng, 6), min(colors, 3), rng)
        if find_matches(board) and valid(*(case := (board, colors, seed(rng)))):
            return case


CASES = [
    *(plain_case(parse_board(text)) for text in BOARDS),
    (WIDE_HOLE, MANY, Seed(1)),
    (random_board(9, 9, 3, Random(1)), 3, Seed(1)),
]
TASKS = [Task(settle, CASES, random_case, 36, changes="board", judge=judge, valid=valid, picture=picture)]
