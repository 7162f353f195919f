from random import Random

from match3 import blast, parse_board
from match3.course.samples import any_board
from match3.draw.still import StillBoard
from match3.game.board import Board, Cell, all_cells
from match3.game.specials import KINDS, Specials
from match3.tutor.task import Case, Run, Task

SMALL = "ABC/DEF/BCA"
STAIRS = {(n // 2, (n + 1) // 2): ("row", "column")[n % 2] for n in range(18)}  # each sets off the next

CASES: list[tuple[str, Specials, set[Cell]]] = [
    ("AAA/BCD", {}, {(0, 0), (0, 1), (0, 2)}),
    ("AAA/BCD", {(0, 1): "column"}, {(0, 0), (0, 1), (0, 2)}),
    (SMALL, {(1, 1): "row"}, {(1, 1)}),
    ("ABCD/DEFA/BCAB", {(0, 0): "wrapped"}, {(0, 0)}),
    (SMALL, {(0, 0): "bomb"}, {(0, 0)}),
    (SMALL, {(2, 2): "row"}, {(0, 0)}),
    (SMALL, {(0, 0): "row", (0, 2): "column"}, {(0, 0)}),
    (SMALL, {(0, 0): "row", (0, 2): "row"}, {(0, 0)}),
    (SMALL, {(0, 0): "row", (0, 2): "column", (2, 2): "row"}, {(0, 0)}),
    (SMALL, {(2, 2): "row", (0, 2): "column", (0, 0): "row"}, {(2, 2)}),
    ("AAA/BCD/CDB", {(0, 0): "column", (0, 2): "column"}, {(0, 0), (0, 1), (0, 2)}),
    (SMALL, {(0, 0): "row"}, set()),
    ("/".join(["ABCDEFGHAB", "CDEFGHABCD"] * 5), STAIRS, {(0, 0)}),
]


def random_case(rng: Random) -> Case:
    board = any_board(rng, most=7)
    cells = all_cells(board)
    specials = {cell: rng.choice(KINDS) for cell in rng.sample(cells, min(len(cells), rng.randint(1, 7)))}
    return board, specials, {rng.choice(cells), rng.choice(cells), rng.choice(list(specials))}


def shown(board: Board, specials: Specials, cells: set[Cell]) -> str:
    written = f"{{{', '.join(map(str, sorted(cells)))}}}" if cells else "set()"
    return f"specials = {specials}\ncells = {written}\nblast(board, specials, cells)"


def picture(run: Run) -> StillBoard:
    """Each special gem wears the first letter of its kind."""
    board, specials, cells = run.case
    wanted = blast(board, specials, cells)
    marks = {
        cell: "extra" if cell not in wanted else "lit" if cell in run.value else "missed"
        for cell in wanted | run.value
    }
    return StillBoard(board, marks, {cell: kind[0].upper() for cell, kind in specials.items()})


TASKS = [
    Task(
        blast,
        [(parse_board(text), *rest) for text, *rest in CASES],
        random_case,
        80,
        shown=shown,
        picture=picture,
    )
]

# Swapping the middle gems of the top two rows earns a colour bomb, with a striped gem right under it.
