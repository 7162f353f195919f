"""Model answers: picking gems, swapping them and finding matches."""

from match3.game import fast
from match3.game.board import EMPTY, Board, Cell, Move


def cell_at(number: int, cols: int) -> Cell:
    """The cell with this number, counting in reading order from 0."""
    row, col = divmod(number, cols)
    return (row, col)


def on_board(board: Board, cell: Cell) -> bool:
    """Whether the board has this cell."""
    row, col = cell
    return 0 <= row < len(board) and 0 <= col < len(board[0])


def next_selection(selected: Cell | None, clicked: Cell) -> Cell | None:
    """What is selected after a click: nothing if the selected cell was clicked again."""
    if clicked == selected:
        return None
    return clicked


def are_neighbours(a: Cell, b: Cell) -> bool:
    """Whether two cells share a side."""
    row_a, col_a = a
    row_b, col_b = b
    return abs(row_a - row_b) + abs(col_a - col_b) == 1


def swap(board: Board, a: Cell, b: Cell) -> None:
    """Exchange two gems, in place."""
    row_a, col_a = a
    row_b, col_b = b
    kept = board[row_a][col_a]
    board[row_a][col_a] = board[row_b][col_b]
    board[row_b][col_b] = kept


@fast.twin(fast.find_matches)
def find_matches(board: Board) -> set[Cell]:
    """Every cell in a run of three or more equal gems."""
    matches = set()
    for row in range(len(board)):
        for col in range(len(board[0])):
            gem = board[row][col]
            if gem == EMPTY:
                continue
            for dr, dc in [(0, 1), (1, 0)]:
                if on_board(board, (row - dr, col - dc)) and board[row - dr][col - dc] == gem:
                    continue
                run = []
                r, c = row, col
                while on_board(board, (r, c)) and board[r][c] == gem:
                    run.append((r, c))
                    r, c = r + dr, c + dc
                if len(run) >= 3:
                    matches.update(run)
    return matches


def try_swap(board: Board, a: Cell, b: Cell) -> bool:
    """Swap two neighbours if that makes a match; otherwise leave the board as it was."""
    if not on_board(board, a) or not on_board(board, b):
        return False
    if not are_neighbours(a, b):
        return False
    swap(board, a, b)
    if len(find_matches(board)) > 0:
        return True
    swap(board, a, b)
    return False


@fast.twin(fast.legal_moves)
def legal_moves(board: Board) -> list[Move]:
    """Every swap that makes a match, in reading order, right before down."""
    moves = []
    for row in range(len(board)):
        for col in range(len(board[0])):
            a = (row, col)
            for b in [(row, col + 1), (row + 1, col)]:
                if try_swap(board, a, b):
                    swap(board, a, b)
                    moves.append((a, b))
    return moves


def best_move(board: Board) -> Move | None:
    """The first of the moves that clear the most gems at once, or None on a stuck board."""

    def gems_cleared(move: Move) -> int:
        a, b = move
        swap(board, a, b)
        count = len(find_matches(board))
        swap(board, a, b)
        return count

    moves = legal_moves(board)
    if len(moves) == 0:
        return None
    return max(moves, key=gems_cleared)


def swipe_target(cell: Cell, dx: float, dy: float) -> Cell | None:
    """The neighbour that a swipe of 20 pixels or more points at; a tie goes sideways."""
    row, col = cell
    if abs(dx) < 20 and abs(dy) < 20:
        return None
    if abs(dx) >= abs(dy):
        if dx > 0:
            return (row, col + 1)
        return (row, col - 1)
    if dy > 0:
        return (row + 1, col)
    return (row - 1, col)
