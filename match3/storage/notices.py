"""What a learner should be told about their files. Trouble with the disk never raises, so a lesson goes on."""

from collections.abc import Iterable
from dataclasses import dataclass

from match3.storage import files
from match3.text import Texts


@dataclass(frozen=True)
class Notice:
    key: str  # in work.yaml
    about: str = ""  # a file, a part, or entries of a file
    error: OSError | None = None


def sentences(notices: Iterable[Notice], texts: Texts) -> list[str]:
    """Each notice once, in the learner's language."""
    said = []
    for notice in notices:
        cause = files.cause(notice.error, texts) if notice.error else ""
        said.append(texts(f"work.{notice.key}", about=notice.about, cause=cause))
    return list(dict.fromkeys(said))
