"""What a learner should be told about their files. Trouble with the disk never raises, so a lesson goes on."""

from collections.abc import Iterable
from dataclasses import dataclass

from match3.text import Texts


@dataclass(frozen=True)
class Notice:
    key: str  # in work.yaml
    about: str = ""  # a file, a part, or entries of a file
    error: Exception | None = None


def sentences(notices: Iterable[Notice], texts: Texts) -> list[str]:
    """Each notice once, in the learner's language."""
    from match3.storage import files  # an exported page starts sooner without it

    said = []
    for notice in notices:
        error = notice.error
        cause = files.cause(error, texts) if isinstance(error, OSError) else error and texts.cause(error)
        said.append(texts(f"work.{notice.key}", about=notice.about, cause=cause))
    return list(dict.fromkeys(said))
