"""A learner's `my_game` folder: their parts as .py files, and their progress."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from filelock import FileLock

from match3.runner.source import Source
from match3.storage import files
from match3.storage.notices import Notice
from match3.storage.progress import NewerFormat, Progress, now

FOLDER = "my_game"
PROGRESS = "progress.json"
BACKUP = "progress.backup.json"
EARLIER = "earlier"


class SavedWork:
    """Each method that touches the disk returns its notices, after its result if it has one."""

    def __init__(self, home: Path) -> None:
        self.home, self.folder = home, home / FOLDER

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

    def save(self, source: Source, when: str = "") -> tuple[bool, list[Notice]]:
        """Store a part and switch it on. The file that it replaces goes into `earlier`."""
        path = self.folder / f"{source.name}.py"

        def store(progress: Progress) -> None:
            progress.saved[source.name] = when or now()
            progress.switched_off = [name for name in progress.switched_off if name != source.name]

        try:
            with self._lock():
                if not path.exists() or files.read(path) != source.text:
                    if path.exists():
                        files.keep_copy(path, self.folder / EARLIER)
                    files.write(path, source.text)
        except OSError as error:
            return False, [Notice("not_saved", f"{FOLDER}/{path.name}", error)]
        return True, self.update(store)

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

    def _lock(self) -> FileLock:
        self.folder.mkdir(parents=True, exist_ok=True)
        return FileLock(self.folder / ".lock", timeout=2 * files.PATIENCE)
