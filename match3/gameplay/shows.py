"""What a board can show at rest. Each function adds one mark or figure to a scene."""

from typing import TYPE_CHECKING

from match3.game.board import all_cells
from match3.gameplay.scene import Scene, Stat

if TYPE_CHECKING:
    from match3.gameplay.session import GameSession


def add_stat(session: "GameSession", scene: Scene, key: str, value: int | None) -> None:
    """A figure above the board, labelled with the text `key`. None is left out."""
    if value is not None:
        scene["stats"].append(Stat(key=key, label=session.text(key), value=int(value)))


def dark_tiles(session: "GameSession", scene: Scene) -> None:
    game = session.game
    scene["dark"] = [cell for cell in all_cells(game.board) if game.parts["is_dark"](*cell)]


def score(session: "GameSession", scene: Scene) -> None:
    add_stat(session, scene, "score", session.game.score)
    add_stat(session, scene, "target", session.target)


def moves_left(session: "GameSession", scene: Scene) -> None:
    add_stat(session, scene, "moves", session.game.moves_left)


def possible_moves(session: "GameSession", scene: Scene) -> None:
    if not session.game.over:
        add_stat(session, scene, "possible", session.outlook.possible)


def best_score(session: "GameSession", scene: Scene) -> None:
    add_stat(session, scene, "best", session.best)
