"""Finds hand-ins and learners' folders in a teacher's folder and its zip files. Nothing is unpacked or run."""

import io
import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from match3.classroom import names
from match3.classroom.hand_in import MOST_BYTES, HandIn, Unreadable, read_progress
from match3.course.loader import COURSE
from match3.storage import best_scores, files
from match3.storage.folder import MARKER
from match3.storage.progress import Progress
from match3.storage.saved_work import BACKUP, FOLDER, HAND_INS, PROGRESS

# For one zip file, together with the zip files inside it.
MOST_UNPACKED = 500_000_000
MOST_ENTRIES = 50_000
MOST_DEPTH = 3
_NOBODYS_NAME = {FOLDER, "workshop", "notebooks", "match3"}

Tree = dict[PurePosixPath, Callable[[], IO[bytes]]]


@dataclass(frozen=True)
class Found:
    place: PurePosixPath
    name: str
    work: HandIn
    spare: bool = False  # a hand-in that lies in a learner's folder, where earlier ones are expected


@dataclass(frozen=True)
class Note:
    """Why a file does not count, or counts only in part."""

    place: PurePosixPath
    cause: str  # the key of a text
    detail: str = ""


@dataclass
class _Allowance:
    size: int
    entries: int


def collect(root: Path) -> Iterator[Found | Note]:
    """Links are not followed: on a hub, one could lead to a file that its owner may not read."""
    tree: Tree = {}
    refused: list[OSError] = []
    base = root.parent
    paths = [root]
    for folder, inner, entries in os.walk(root, onerror=refused.append if root.is_dir() else None):
        inner[:] = [name for name in inner if not _is_clutter(name)]
        paths += [Path(folder, name) for name in (*entries, *inner) if not _is_clutter(name)]
    for path in paths:
        place = PurePosixPath(*path.relative_to(base).parts)
        if os.path.islink(path):  # noqa: PTH114 (unlike pathlib's, these never raise)
            yield Note(place, "report.link")
        elif not os.path.isdir(path):  # noqa: PTH112
            tree[place] = partial(_open_file, path)
    for error in refused:
        yield Note(PurePosixPath(*Path(error.filename).relative_to(base).parts), "report.unreadable")
    yield from _search(tree, 0, None)


def _open_file(path: Path) -> IO[bytes]:
    if not path.is_file():
        raise Unreadable("handin.foreign")
    return path.open("rb")


def _is_clutter(name: str) -> bool:
    return name.startswith(".") or name.lower() in ("__macosx", "__pycache__", "thumbs.db", "desktop.ini")


def _search(tree: Tree, depth: int, allowance: _Allowance | None) -> Iterator[Found | Note]:
    """Files are known by their content, and a renamed `my_game` by its progress file."""
    games = {
        place.parent
        for place in tree
        if place.name in (PROGRESS, BACKUP) or (place.parent.name == FOLDER and place.stem in COURSE.models)
    }
    workshops = {place.parent for place in tree if place.name == MARKER}
    own_folders = {game for game in games if game.name == FOLDER}
    homes = workshops | own_folders | {game.parent for game in own_folders}
    for game in sorted(games):
        yield from _read_folder(tree, game)
    for unused in sorted(workshops - {game.parent for game in games} - games):
        yield Note(unused, "report.no_work")
    others, collections = list[Note](), set[PurePosixPath]()
    for place in sorted(tree):
        at_home = not homes.isdisjoint(place.parents)
        is_own = (
            place.name in (PROGRESS, BACKUP)
            or place.suffix == ".py"
            or best_scores.NAME.fullmatch(place.name)
        )
        if (at_home and place.suffix in (".ipynb", ".py")) or (
            is_own and not games.isdisjoint(place.parents)
        ):
            continue
        try:
            finds = list(_open(tree, place, depth, allowance, spare=place.parent.name == HAND_INS))
        except Unreadable as error:
            note = Note(place, error.cause, error.detail)
            is_other_file = error.cause in ("handin.foreign", "handin.empty", "handin.too_big")
            if at_home and is_other_file:
                others.append(note)
            else:
                yield note
        else:
            yield from finds
            if own_folders.isdisjoint(place.parents) and any(isinstance(find, Found) for find in finds):
                collections.update(place.parents)
    # A learner's folder may hold any files. One where hand-ins are collected is no learner's, whatever else is there.
    for note in others:
        if note.place.name != MARKER and homes.intersection(note.place.parents) <= collections:
            yield note


def _open(
    tree: Tree, place: PurePosixPath, depth: int, allowance: _Allowance | None, spare: bool
) -> Iterator[Found | Note]:
    if place.suffix.lower() == ".zip":
        yield from _search_zip(tree, place, depth + 1, allowance)
        return
    work = replace(HandIn.from_bytes(_read(tree, place)), notebooks={})
    yield Found(place, work.name or names.tidy(place.stem), work, spare)
    if work.dropped:
        yield Note(place, "report.dropped", ", ".join(work.dropped[:5]))


def _read_folder(tree: Tree, game: PurePosixPath) -> Iterator[Found | Note]:
    parts, progress = {}, None
    for place in filter(tree.__contains__, (game / PROGRESS, game / BACKUP)):
        try:
            progress, dropped = read_progress(_read(tree, place))
            yield from [Note(place, "report.dropped", ", ".join(dropped[:5]))] * bool(dropped)
            break
        except Unreadable as error:
            yield Note(place, error.cause, error.detail)
    for place in filter(tree.__contains__, (game / f"{name}.py" for name in COURSE.models)):
        try:
            parts[place.stem] = files.decode(_read(tree, place))
        except Unreadable as error:
            yield Note(place, error.cause, error.detail)
    if parts or progress:
        work = HandIn(progress or Progress(), parts)
        labels = (label[:-4] if label.lower().endswith(".zip") else label for label in reversed(game.parts))
        label = next((label for label in labels if label.lower() not in _NOBODYS_NAME), game.name)
        yield Found(game, work.name or names.tidy(label), work)


def _read(tree: Tree, place: PurePosixPath) -> bytes:
    try:
        with tree[place]() as file:
            content = file.read(MOST_BYTES + 1)
    except (BadZipFile, EOFError, zlib.error, UnicodeError, NotImplementedError):
        raise Unreadable("handin.damaged") from None
    except OSError:
        raise Unreadable("report.unreadable") from None
    if len(content) > MOST_BYTES:
        raise Unreadable("handin.too_big")
    return content


def _search_zip(
    tree: Tree, place: PurePosixPath, depth: int, left: _Allowance | None
) -> Iterator[Found | Note]:
    if depth > MOST_DEPTH:
        raise Unreadable("report.zip_deep")
    left = left or _Allowance(MOST_UNPACKED, MOST_ENTRIES)
    try:
        # A zip inside a zip is read into memory, for seeking in it would unpack it over and over.
        with (
            tree[place]() as file,
            ZipFile(io.BytesIO(file.read(MOST_UNPACKED)) if depth > 1 else file) as archive,
        ):
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            size = sum(entry.file_size for entry in entries)
            if size > left.size or len(entries) > left.entries:
                raise Unreadable("report.zip_big")
            left.size, left.entries = left.size - size, left.entries - len(entries)
            inner: Tree = {
                place.joinpath(*path): partial(_open_entry, archive, entry)
                for entry in entries
                if (path := _path_of(entry)) and not any(map(_is_clutter, path))
            }
            yield from _search(inner, depth, left) if inner else [Note(place, "handin.empty")]
    except Unreadable:
        raise
    except (BadZipFile, EOFError, zlib.error, ValueError, NotImplementedError, IndexError):
        raise Unreadable("handin.damaged") from None
    except OSError:
        raise Unreadable("report.unreadable") from None


def _open_entry(archive: ZipFile, entry: ZipInfo) -> IO[bytes]:
    """Python unpacks the other methods without a limit on memory."""
    if entry.flag_bits & 1 or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Unreadable("report.zip_locked")
    return archive.open(entry)


def _path_of(entry: ZipInfo) -> list[str]:
    """Unmarked names are UTF-8 from a Mac, or in Turkish Windows' DOS code page."""
    name = entry.filename
    if not entry.flag_bits & 0x800:
        with suppress(UnicodeError):
            raw = name.encode("cp437")
            name = raw.decode("cp857", "replace")
            name = raw.decode("utf-8")
    return [piece for piece in name.replace("\\", "/").split("/") if piece.strip(".")]
