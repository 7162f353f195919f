"""A case starts where the game can start a round and calls `next_phase` a few times; every call is judged."""

from random import Random
from typing import Any

from match3 import apply_gravity, clear, find_matches, next_phase, parse_board, points, random_board, show
from match3.course.samples import seed, shape
from match3.course.steps.s15_refill.exercise import refilled
from match3.draw.still import StillBoard
from match3.game.board import Board, Cell, all_cells, as_board
from match3.game.cascades import State
from match3.game.errors import BadInput
from match3.game.parts import Part
from match3.tutor.feedback import brief
from match3.tutor.task import Case, Problem, Run, Seed, Task, same

ROUND = ["look", "clear", "fall", "refill"]


def start(board: Board, colors: int = 6, cells: set[Cell] | None = None, chain: int = 1) -> State:
    """With `cells`, about to clear them: special gems make the game clear cells that are in no match."""
    won = 30 * (chain - 1)
    phase = "clear" if cells else "look"
    return State(phase=phase, board=board, colors=colors, matches=cells or set(), chain=chain, won=won)


def call(answer: Part, state: State, rng: Random, length: int) -> Any:
    """`length` calls, and none once the move is over. Shrinking finds the fewest that go wrong."""
    result = None
    for _ in range(length):
        if not same(state.get("phase"), "idle"):
            result = answer(state, rng)
    return result


def shown(state: State, rng: Seed, length: int) -> str:
    lines = [f'    "{key}": {"board" if key == "board" else as_code(value)},' for key, value in state.items()]
    calls = f"for call in range({length}):\n    " * (length > 1) + "next_phase(state, rng)"
    return "\n".join(["state = {", *lines, "}", f"rng = {rng}", calls])


def as_code(value: object) -> str:
    return brief(value).replace("'", '"')


def judge(got: Run, model: Run) -> Problem | None:
    before, rng, length = got.case
    chain = before["chain"]
    for number in range(1, length + 1):
        run = got if number == length else got.task.run(got.loaded, (got.case[0], rng, number))
        chain += before["phase"] == "refill"
        if problem := judge_call(run, before, chain):
            if unknown := [key for key in run.value if key not in before]:
                problem = Problem("unknown_key", {"key": as_code(unknown[0])})
            details = {"call": number, "phase": before["phase"], **problem.details}
            return Problem(problem.key, details, compare=problem.compare)
        if (before := run.value)["phase"] == "idle":
            break
    return None


def judge_call(run: Run, before: State, chain: int) -> Problem | None:
    """Only what the game relies on: `matches` on the way into "clear", and `chain` before it is used."""
    phase, after, board = before["phase"], run.value, as_board(before["board"])
    wanted: dict[str, Any] = {"phase": ROUND[(ROUND.index(phase) + 1) % len(ROUND)], "won": before["won"]}
    wanted["colors"] = before["colors"]
    if phase == "look":
        matches = find_matches(board)
        wanted |= {"matches": matches, "chain": chain} if matches else {"phase": "idle"}
    elif phase == "clear":
        clear(board, before["matches"])
        wanted["won"] += points(len(before["matches"]), chain)
    elif phase == "fall":
        apply_gravity(board)
    else:
        wanted["chain"] = chain
    try:
        left = as_board(after.get("board"))
    except BadInput:
        return Problem("not_a_board", {"got": as_code(after.get("board"))})
    wrong_board = refilled(run, board, left, before["colors"]) if phase == "refill" else left != board
    for key, value in wanted.items():
        if not same(after.get(key), value):
            details = {"key": key, "wanted": as_code(value), "got": as_code(after.get(key))}
            if key == "won" and phase == "clear" and not wrong_board and scored_flat(before, after, chain):
                return Problem("won_flat", details | {"chain": str(chain)})
            if key != "phase":
                return Problem(key, details) if not wrong_board else Problem(f"board_{phase}", compare=True)
            if phase == "look" and wrong_board:
                return Problem("ran_on", details)
            return Problem("stuck" if same(after.get(key), phase) else "phase", details)
    return Problem(f"board_{phase}", compare=True) if wrong_board else None


def scored_flat(before: State, after: State, chain: int) -> bool:
    """A later round was added as if it were the first, and `=` in place of `+=` would not give the same."""
    count = len(before["matches"])
    return same(after.get("won"), before["won"] + points(count)) and after["won"] != points(count, chain)


def picture(run: Run) -> StillBoard:
    return show(run.value["board"])


def valid(state: State, rng: Seed, length: int) -> bool:
    return state["phase"] == "look" or bool(state["matches"])


def random_case(rng: Random) -> Case:
    colors = rng.randint(3, 8)
    board = random_board(*shape(rng, 6), 3, rng)
    blasted = {cell for cell in all_cells(board) if rng.random() < 0.3}
    cells = find_matches(board) | blasted if rng.random() < 0.4 else None
    return start(board, colors, cells, rng.randint(1, 6)), seed(rng), rng.randint(4, 10)


BIG = random_board(13, 14, 4, Random(0))
CASES = [
    (start(parse_board("AAA/BCB")), Seed(1), 1),
    (start(parse_board("ABA/BCB")), Seed(1), 1),
    *((start(parse_board("BCD/AAA")), Seed(1), length) for length in (2, 3, 4, 5)),
    (start(parse_board("ACD/BDC/BCD/BDC/BAA")), Seed(1), 9),
    (start(parse_board("A/A/B/B/H/H/H/H/B/A"), 8), Seed(1), 13),
    (start(parse_board("ADE/FAA/DBC"), cells={(0, 1), (0, 2), (1, 0), (2, 0)}), Seed(1), 4),
    (start(parse_board("AAAA/BCBC"), cells={(0, 0), (0, 2), (0, 3)}), Seed(1), 4),
    (start(parse_board("AB"), cells={(0, 0)}), Seed(1), 4),
    *((start(BIG, colors, set(all_cells(BIG))), Seed(1), 3) for colors in (4, 8)),
]
TASKS = [
    Task(
        next_phase,
        CASES,
        random_case,
        random_count=40,
        changes="state",
        judge=judge,
        valid=valid,
        trial=call,
        shown=shown,
        picture=picture,
    )
]
