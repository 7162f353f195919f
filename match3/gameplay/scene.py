"""What Python and a live grid say to each other. Both grids take a Scene and report Gestures."""

from typing import Literal, NotRequired, TypedDict

from match3.game.board import Board, Cell

Special = tuple[int, int, str]  # row, col, kind


class Frame(TypedDict):
    """One beat of a move, with the board, the special gems and the score as they are after it.

    swap, bounce: the two `cells` trade places, or try to and go back.
    flash: `cells` light up.  cheer: the same, held longer, perhaps under a `banner`.
    burst: `cells` vanish, `points` float up, `blasts` go off in turn, and a `banner` announces a chain.
    fall: each gem in `drops` arrives from that many rows higher up, which may be above the board.
    slide: each gem in `slides` comes from another cell, and new ones appear in `cells`.
    jump: the board changes with no motion.  deal: a whole new board comes in, perhaps under a `banner`.
    """

    kind: Literal["swap", "bounce", "flash", "cheer", "burst", "fall", "slide", "jump", "deal"]
    board: Board
    specials: list[Special]
    score: int
    cells: NotRequired[list[Cell]]
    points: NotRequired[int]
    blasts: NotRequired[list[Special]]
    reaches: NotRequired[list[list[Cell]]]  # the cells that each of the blasts takes
    drops: NotRequired[list[tuple[int, int, int]]]  # row, col, distance
    slides: NotRequired[list[tuple[int, int, int, int]]]  # row, col, and those that it comes from
    banner: NotRequired[str]


class Stat(TypedDict):
    key: str  # "score" follows the frames
    label: str
    value: int


class Scene(TypedDict):
    """A whole answer to a gesture: the frames to play, then the board at rest."""

    serial: int  # rises with every scene
    turn: int  # rises with every scene that has frames
    frames: list[Frame]
    board: Board
    specials: list[Special]
    dark: list[Cell]
    selected: Cell | None
    lit: list[Cell]  # these glow
    outlined: list[Cell]
    hint: list[Cell]  # these nudge after five idle seconds
    stats: list[Stat]
    note: str  # one line under the board, read out by screen readers
    ending: list[str]  # when the game is over: a heading, then lines, shown over the board with "play again"
    again: NotRequired[str]  # in place of "play again"
    wants_rest: bool  # report "rest" once the frames have been played
    alert: str  # the learner's code has just failed: a heading, shown on the board
    whole_swipes: bool  # report any drag, however short or long, and only when it is let go


class Gesture(TypedDict):
    """`number` counts cells in reading order. A swipe's `dx` and `dy` are pixels, with a cell as 50."""

    kind: Literal["click", "swipe", "rest", "again"]
    turn: int  # of the scene on screen; a gesture made on an older one is dropped
    number: NotRequired[int]
    dx: NotRequired[float]
    dy: NotRequired[float]
