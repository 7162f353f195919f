"""Printing to a console that lacks Turkish letters."""

import codecs
import io
from typing import TextIO

from match3.text import ascii_words


def adapt(stream: TextIO, encoding: str | None = None) -> None:
    """Have the stream write a letter that it lacks as the nearest plain one: Atölyen as Atolyen."""
    if isinstance(stream, io.TextIOWrapper):
        codecs.register_error("match3-plain", _plain_letter)
        stream.reconfigure(encoding=encoding, errors="match3-plain", line_buffering=True)


def _plain_letter(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(ascii_words(error.object[error.start])) or "?", error.start + 1
