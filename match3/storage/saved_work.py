"""A learner's `my_game` folder: their parts as .py files, and their progress."""

import json
import os
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from uuid import uuid4

from match3.runner.source import Source
from match3.storage import browser_drive, files, history
from match3.storage.browser_drive import IN_BROWSER
from match3.storage.notices import Notice
from match3.storage.progress import NewerFormat, Progress, now

FOLDER = "my_game"
PROGRESS = "progress.json"
BACKUP = "progress.backup.json"
EARLIER = "earlier"
HAND_INS = "hand_ins"


class SavedWork:
    """Each method that touches the disk returns its notices, after its result if it has one."""

    def __init__(self, home: Path, was_there: bool = False) -> None:
        self.home, self.folder = home, home / FOLDER
        self._was_there = was_there or os.path.isdir(home)  # noqa: PTH112 (unlike pathlib's, this never raises)

    def make_folder(self) -> None:
        """A folder that has gone is not made again, for nobody would look for the work there."""
        if self._was_there and not self.home.is_dir():
            raise files.FolderGone(self.home)
        if IN_BROWSER and not browser_drive.holds(self.home):
            raise files.NotKept(self.home)
        self.folder.mkdir(parents=True, exist_ok=True)
        self._was_there = True

    def has(self, name: str) -> bool:
        with suppress(OSError):
            return (self.folder / f"{name}.py").is_file()
        return False

    def sources(self, names: Iterable[str]) -> tuple[list[Source], list[Notice]]:
        """Those of these parts that are saved."""
        found, notices = [], []
        for name in filter(self.has, names):
            try:
                found.append(Source(name, files.read(self.folder / f"{name}.py"), "saved"))
            except OSError as error:
                notices.append(Notice("unreadable", f"{FOLDER}/{name}.py", error))
        return found, notices

    def in_use(self, names: Iterable[str]) -> tuple[list[Source], list[Notice]]:
        """Those of these parts that are saved and not switched back to the library's."""
        progress, notices = self.progress()
        found, more = self.sources(name for name in names if name not in progress.switched_off)
        return found, notices + more

    def save(self, source: Source) -> tuple[bool, list[Notice]]:
        """Store a part and switch it on. The file that it replaces goes into `earlier`."""

        def switch_on(progress: Progress) -> None:
            progress.saved[source.name] = now()
            progress.switched_off = [name for name in progress.switched_off if name != source.name]

        return self.save_file(f"{source.name}.py", source.text, switch_on)

    def save_file(
        self, name: str, text: str, also: Callable[[Progress], None] | None = None
    ) -> tuple[bool, list[Notice]]:
        """Store a file, and note the version in its history. A part's history goes by the part's name."""
        path, versions = self.folder / name, [text]
        key = name if "/" in name else path.stem

        def store(progress: Progress) -> None:
            for version in versions:
                progress.history[key] = history.with_version(progress.history.get(key, ""), version)
            if also:
                also(progress)

        try:
            with self._lock():
                if path.exists():
                    versions.insert(0, files.read(path))  # it may have been edited, or have no history yet
                self.replace_file(path, text)
        except OSError as error:
            return False, [Notice("not_saved", f"{FOLDER}/{name}", error)]
        return True, self.update(store)

    def replace_file(self, path: Path, text: str) -> None:
        """Write a file of the learner's, keeping a copy of another version in `earlier`. Raises OSError."""
        if path.exists():
            if files.read(path) == text:
                return
            files.keep_copy(path, self.folder / EARLIER)
        files.write(path, text)

    def switch(self, name: str, on: bool) -> list[Notice]:
        def store(progress: Progress) -> None:
            off = set(progress.switched_off)
            progress.switched_off = sorted(off - {name} if on else off | {name})

        return self.update(store)

    def progress(self) -> tuple[Progress, list[Notice]]:
        try:
            progress, notices, _ = self._read()
        except NewerFormat:
            return Progress(), [Notice("newer")]
        except OSError as error:
            return Progress(), [Notice("unreadable", f"{FOLDER}/{PROGRESS}", error)]
        return progress, notices

    def update(self, change: Callable[[Progress], object]) -> list[Notice]:
        """Change the progress file, under a lock, for another notebook may be doing the same."""
        notices: list[Notice] = []
        try:
            with self._lock():
                progress, notices, damaged = self._read()
                if damaged:
                    files.keep_copy(self.folder / PROGRESS, self.folder / EARLIER)
                progress.pupil = " ".join(progress.pupil_ids)
                change(progress)
                progress.learner, progress.updated = progress.learner or uuid4().hex, now()
                for name in (PROGRESS, BACKUP):
                    files.write(self.folder / name, progress.to_json())
        except NewerFormat:
            notices.append(Notice("newer"))
        except OSError as error:
            notices.append(Notice("not_saved", f"{FOLDER}/{PROGRESS}", error))
        return notices

    def _read(self) -> tuple[Progress, list[Notice], bool]:
        """The progress, from the backup if need be, and whether the main file is damaged."""
        damaged = False
        for name in (PROGRESS, BACKUP):
            try:
                progress, dropped = Progress.from_data(json.loads(files.read(self.folder / name)))
            except (FileNotFoundError, NotADirectoryError):
                continue
            except NewerFormat:
                raise
            except (ValueError, RecursionError):
                damaged = damaged or name == PROGRESS
                continue
            if damaged:
                return progress, [Notice("restored")], True
            if dropped:
                return progress, [Notice("entries_dropped", ", ".join(dropped[:5]))], name == PROGRESS
            return progress, [], False
        return Progress(), [Notice("damaged")] if damaged else [], damaged

    def _lock(self) -> AbstractContextManager[object]:
        self.make_folder()
        if IN_BROWSER:  # its drive has no locks, and the site runs in one tab at a time
            return nullcontext()
        from filelock import FileLock

        return FileLock(self.folder / ".lock", timeout=2 * files.PATIENCE)
