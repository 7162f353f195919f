"""Which of two versions of a thing is the later, told from their contents and never from a clock.

A history is the fingerprints of the versions that a thing has had, with spaces between, the present one first.
"""

from hashlib import sha256
from typing import Literal

_MOST_VERSIONS = 200


def with_version(history: str, content: str) -> str:
    """The history of a thing that now holds `content`."""
    mark, marks = sha256(content.encode(errors="replace")).hexdigest()[:10], history.split()
    return history if marks[:1] == [mark] else " ".join([mark, *marks][:_MOST_VERSIONS])


def later(ours: str, theirs: str) -> Literal["ours", "theirs", "neither"]:
    """The one that grew out of the other. Each may have gone its own way, or back to what the other has."""
    our_marks, their_marks = ours.split(), theirs.split()
    knows_theirs, knows_ours = their_marks[0] in our_marks, our_marks[0] in their_marks
    if knows_theirs == knows_ours:
        return "neither"
    return "ours" if knows_theirs else "theirs"


def joined(chosen: str, other: str) -> str:
    """The history of the version that was chosen in the knowledge of the other."""
    marks = chosen.split()
    return " ".join([*marks, *(mark for mark in other.split() if mark not in marks)][:_MOST_VERSIONS])
