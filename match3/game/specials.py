"""Special gems. They are kept beside the board, by cell, so a board stays a grid of colours."""

from collections.abc import Callable

from match3.game.board import EMPTY, Board, Cell, Move, all_cells
from match3.game.cascades import fall_distances

Specials = dict[Cell, str]

KINDS = ("row", "column", "wrapped", "bomb")

# Whether a blast takes the cell that is this many rows and columns away. The last four come of swapped pairs.
_SHAPES: dict[str, Callable[[int, int], bool]] = {
    "row": lambda rows, cols: rows == 0,
    "column": lambda rows, cols: cols == 0,
    "wrapped": lambda rows, cols: max(rows, cols) <= 1,
    "cross": lambda rows, cols: min(rows, cols) == 0,
    "wide_cross": lambda rows, cols: min(rows, cols) <= 1,
    "wide_wrapped": lambda rows, cols: max(rows, cols) <= 2,
    "everything": lambda rows, cols: True,
}


def special_for(cells: set[Cell]) -> str | None:
    """The special gem that one match earns, or None."""
    rows = [row for row, col in cells]
    cols = [col for row, col in cells]
    across = max([rows.count(row) for row in rows])
    down = max([cols.count(col) for col in cols])
    if across >= 5 or down >= 5:
        return "bomb"
    if across >= 3 and down >= 3:
        return "wrapped"
    if across == 4:
        return "row"
    if down == 4:
        return "column"
    return None


def blast(board: Board, specials: Specials, cells: set[Cell]) -> set[Cell]:
    """These cells, and all that the special gems among them take, blast after blast."""
    taken = set()
    waiting = list(cells)
    while len(waiting) > 0:
        cell = waiting.pop()
        if cell not in taken:
            taken.add(cell)
            if cell in specials:
                waiting.extend(reach(board, cell, specials[cell]))
    return taken


def reach(board: Board, cell: Cell, kind: str) -> set[Cell]:
    """The gems that one special gem takes when it goes off, itself included."""
    row, col = cell
    gems = [(r, c) for r, c in all_cells(board) if board[r][c] != EMPTY]
    if kind == "bomb":
        return {(r, c) for r, c in gems if board[r][c] == board[row][col]}
    return {(r, c) for r, c in gems if _SHAPES[kind](abs(r - row), abs(c - col))}


def separate(board: Board, cells: set[Cell]) -> list[set[Cell]]:
    """Split matched cells into matches: gems of one colour that touch."""
    left, matches = set(cells), []
    while left:
        match, edge = set(), {min(left)}
        while edge:
            match |= edge
            left -= edge
            edge = {
                (r, c)
                for row, col in edge
                for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1))
                if (r, c) in left and board[r][c] == board[row][col]
            }
        matches.append(match)
    return matches


def birthplace(match: set[Cell], moved: tuple[Cell, ...]) -> Cell:
    """Where a match leaves its special gem: where the player moved, else at its corner or middle."""
    for cell in moved:
        if cell in match:
            return cell

    def centrality(cell: Cell) -> tuple[int, int]:
        in_line = sum(row == cell[0] or col == cell[1] for row, col in match)
        return in_line, -sum(abs(row - cell[0]) + abs(col - cell[1]) for row, col in match)

    return max(sorted(match), key=centrality)


def is_combo(specials: Specials, move: Move) -> bool:
    """Whether a swap goes off without a match: two special gems, or a colour bomb and any gem."""
    kinds = [specials.get(cell) for cell in move]
    return "bomb" in kinds or None not in kinds


def combine(board: Board, specials: Specials, move: Move) -> None:
    """Turn a swapped pair into the blasts that it sets off, in place."""
    a, b = move
    kinds = [specials.pop(cell, None) for cell in move]
    if kinds.count("bomb") == 1:
        bomb, partner = (a, b) if kinds[0] == "bomb" else (b, a)
        board[bomb[0]][bomb[1]] = board[partner[0]][partner[1]]
        if kind := kinds[move.index(partner)]:
            specials.update({cell: kind for cell in reach(board, bomb, "bomb") if cell not in specials})
        specials[bomb] = "bomb"
    elif "bomb" in kinds:
        specials[b] = "everything"
    else:
        specials[b] = ("cross", "wide_cross", "wide_wrapped")[kinds.count("wrapped")]


def fallen(board: Board, specials: Specials) -> Specials:
    """Where the special gems will be once gravity has worked on this board."""
    distances = fall_distances(board)
    return {(row + distances[row][col], col): kind for (row, col), kind in specials.items()}
