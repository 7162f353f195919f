from random import Random
from typing import Any

from match3 import blast, new_board, parse_board, reach
from match3.draw.still import StillBoard
from match3.game.board import all_cells

PICTURE = [StillBoard(parse_board("ABCD/CDAB/BADC"), {(0, 0): "row", (0, 2): "column", (2, 2): "row"})]


def chain(rng: Random) -> dict[str, Any]:
    """The first blast sets off a second, and that a third; the fourth gem is never hit."""
    board = new_board(5, 6, 6, rng)
    cells = rng.sample(all_cells(board), 4)
    specials = dict(zip(cells, [*rng.sample(["row", "column", "wrapped"], 3), "row"], strict=True))
    first, taken = reach(board, cells[0], specials[cells[0]]), blast(board, specials, {cells[0]})
    return {
        "boards": {"board": StillBoard(board, specials)},
        "given": {"specials": specials, "first": cells[0]},
        "ring": "blast(board, specials, {first})",
        "fair": cells[2] in taken - first and cells[3] not in taken and 14 <= len(taken) <= 16,
    }


def work_list(rng: Random) -> dict[str, Any]:
    a, b, c, d = rng.sample(range(1, 10), 4)
    inside = {a: [b, c], b: [], c: [d], d: []}
    return {
        "code": f"""
inside = {dict(sorted(inside.items()))}
waiting = [{a}]
while len(waiting) > 0:
    box = waiting.pop()
    waiting.extend(inside[box])
""",
        "trace": ["box", "waiting"],
    }


TASKS = {"chain": chain, "work_list": work_list}
