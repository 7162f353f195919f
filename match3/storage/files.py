"""Reading and writing a learner's files so that a crash, a full disk or a virus scanner loses nothing."""

import errno
import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from time import monotonic, sleep
from typing import TypeVar
from uuid import uuid4

from bs4 import UnicodeDammit

from match3.storage import browser_drive
from match3.text import Texts

PATIENCE = 6.0  # seconds to wait for a file that OneDrive or a virus scanner holds
_FULL = (errno.ENOSPC, errno.EDQUOT)

T = TypeVar("T")


class FolderGone(FileNotFoundError):
    """The learner's folder was there, and has been moved, renamed or unplugged."""


class NotKept(OSError):
    """What a browser's Python writes outside its drive is gone at the next reload."""


def patiently(action: Callable[[], T]) -> T:
    """Windows reports a file that another program holds as PermissionError."""
    give_up = monotonic() + PATIENCE
    while True:
        try:
            return action()
        except PermissionError:
            if monotonic() > give_up:
                raise
            sleep(0.1)


def decode(data: bytes) -> str:
    """Text as Notepad may have saved it: UTF-8 or UTF-16 with a BOM, or Turkish Windows' own code page."""
    # This tries the encodings in order. charset-normalizer guesses, and takes valid UTF-8 like ★×▲→ for cp1254.
    text = UnicodeDammit(data, user_encodings=["utf-8", "cp1254", "latin-1"]).unicode_markup or ""
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read(path: Path) -> str:
    return decode(patiently(path.read_bytes))


def write(path: Path, content: str | bytes) -> None:
    """Write aside, then replace: the file is always either the old one or the new one, whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    data = content.encode("utf-8") if isinstance(content, str) else content
    if browser_drive.holds(path):
        return browser_drive.write(path, data)
    aside = path.with_name(f".{uuid4().hex[:8]}.tmp")
    try:
        with aside.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: aside.replace(path))
    finally:
        with suppress(OSError):
            aside.unlink(missing_ok=True)


def keep_copy(path: Path, folder: Path) -> Path:
    return keep(patiently(path.read_bytes), folder / path.name)


def keep(content: bytes, path: Path) -> Path:
    """Write it as name.1.ext, name.2.ext..., unless such a copy is there already."""
    copies = (path.with_stem(f"{path.stem}.{number}") for number in count(1))
    copy = next(copy for copy in copies if not copy.exists() or copy.read_bytes() == content)
    write(copy, content)
    return copy


def is_refusal(error: OSError) -> bool:
    """Whether the disk is full, read-only or locked, which is no fault of the code that wrote to it."""
    return isinstance(error, PermissionError | TimeoutError) or error.errno in (*_FULL, errno.EROFS)


def cause(error: OSError, texts: Texts) -> str:
    """Why the disk refused, in the learner's language where it is one of the usual reasons."""
    if isinstance(error, FolderGone):
        return texts("work.gone")
    if isinstance(error, NotKept):
        return texts("work.not_kept")
    if is_refusal(error):
        return texts("work.disk_full" if error.errno in _FULL else "work.locked")
    return error.strerror or str(error)
