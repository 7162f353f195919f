"""One row. A click gives a gem the next colour, and nothing else happens yet."""

from match3.game.board import Cell
from match3.game.game import Game
from match3.gameplay.behaviour import Behaviour
from match3.gameplay.session import GameSession
from match3.gameplay.settings import BoardSettings


def deal(game: Game) -> None:
    game.board = [game.parts["make_row"](game.rng.randrange(game.colors), game.cols)]


def next_color(session: GameSession, cell: Cell) -> None:
    game, (row, col) = session.game, cell
    game.board[row][col] = (game.board[row][col] + 1) % game.colors


SETTINGS = BoardSettings(cols=7, colors=8)
BEHAVIOUR = Behaviour(
    deal=deal,
    click=next_color,
    swipes=False,
    cascade=lambda game, move: 0,
    look_ahead=None,
    shows=(),
    falls=False,
    flashes=False,
    counts_moves=False,
    keeps_record=False,
)
