"""The gems: each has a shape of its own as well as a colour. Every picture draws from this table."""

from dataclasses import dataclass
from math import cos, pi, sin

Outline = tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Gem:
    name: str  # the key of its name in each language's gems.yaml
    color: str
    ink: str  # for a label written on it
    outline: Outline  # a polygon in a square of side 100


def _round(corners: int, *radii: int, centre: int = 50) -> Outline:
    """A polygon with a corner on top; two radii in turn make a star."""
    turns = [(2 * pi * corner / corners, radii[corner % len(radii)]) for corner in range(corners)]
    return tuple(
        (round(50 + radius * sin(turn)), round(centre - radius * cos(turn))) for turn, radius in turns
    )


# fmt: off
GEMS = (
    Gem("circle", "#e5383b", "#fff", _round(16, 45)),
    Gem("square", "#2f7bf0", "#fff", ((18, 10), (82, 10), (90, 18), (90, 82), (82, 90), (18, 90), (10, 82), (10, 18))),
    Gem("triangle", "#2fb950", "#000", ((50, 4), (98, 90), (2, 90))),
    Gem("star", "#ffc81f", "#000", _round(10, 52, 27, centre=54)),
    Gem("diamond", "#a347e8", "#fff", ((50, 0), (92, 50), (50, 100), (8, 50))),
    Gem("cross", "#ff8a1e", "#000", ((33, 5), (67, 5), (67, 33), (95, 33), (95, 67), (67, 67), (67, 95), (33, 95), (33, 67), (5, 67), (5, 33), (33, 33))),  # noqa: E501
    Gem("heart", "#ff86c2", "#000", ((50, 24), (62, 10), (80, 9), (94, 22), (95, 44), (50, 95), (5, 44), (6, 22), (20, 9), (38, 10))),  # noqa: E501
    Gem("hourglass", "#22cfd6", "#000", ((10, 8), (90, 8), (68, 50), (90, 92), (10, 92), (32, 50))),
)
# fmt: on
