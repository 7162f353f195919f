"""The classic rules a second time, sharing no code or method with the library, and boards to try them on."""

from hypothesis import settings
from hypothesis import strategies as st

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=50)


@st.composite
def boards(draw, lowest=-1):
    rows, cols, colors = draw(st.integers(1, 7)), draw(st.integers(1, 7)), draw(st.integers(2, 5))
    row = st.lists(st.integers(lowest, colors - 1), min_size=cols, max_size=cols)
    return draw(st.lists(row, min_size=rows, max_size=rows))


game_settings = st.tuples(st.integers(1, 7), st.integers(1, 7), st.integers(3, 8)).filter(
    lambda chosen: max(chosen[:2]) >= 3 and chosen[0] * chosen[1] >= 4
)
seeds = st.integers(0, 2**32)


def gems(board):
    return {(r, c): gem for r, row in enumerate(board) for c, gem in enumerate(row) if gem >= 0}


def matches(board):
    """A match is the union of all windows of three equal gems."""
    at = gems(board)
    return {
        cell
        for (r, c), gem in at.items()
        for before, after in [((r, c - 1), (r, c + 1)), ((r - 1, c), (r + 1, c))]
        if at.get(before) == gem == at.get(after)
        for cell in (before, (r, c), after)
    }


def swapped(board, a, b):
    at = gems(board)
    at[a], at[b] = at[b], at[a]
    return [[at[r, c] for c in range(len(row))] for r, row in enumerate(board)]


def clears(board):
    """Each legal move, in reading order, with the number of gems that it clears at once."""
    at = gems(board)
    pairs = [((r, c), b) for r, c in at for b in [(r, c + 1), (r + 1, c)] if b in at]
    return {pair: count for pair in pairs if (count := len(matches(swapped(board, *pair))))}


def dropped(board):
    columns = [sorted(column, key=lambda gem: gem >= 0) for column in zip(*board, strict=True)]
    return [list(row) for row in zip(*columns, strict=True)]


def settled(board, colors, rng):
    """The board at rest, and the points won."""
    counts = []
    while hit := matches(board):
        counts.append(len(hit))
        holed = [[-1 if (r, c) in hit else gem for c, gem in enumerate(row)] for r, row in enumerate(board)]
        board = [[rng.randrange(colors) if gem < 0 else gem for gem in row] for row in dropped(holed)]
    return board, sum(10 * turn * count for turn, count in enumerate(counts, 1))
