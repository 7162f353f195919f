"""A learner's `my_game` folder: their parts as .py files, and their progress."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from filelock import FileLock

from match3.runner.source import Source
from match3.storage import files
from match3.storage.progress import NewerFormat, Progress, now
from match3.text import Texts

FOLDER = "my_game"
PROGRESS = "progress.json"
BACKUP = "progress.backup.json"
EARLIER = "earlier"


class SavedWork:
    """Trouble with the disk never raises: it leaves a sentence in `notices`, and the lesson goes on."""

    def __init__(self, home: Path, texts: Texts) -> None:
        self.folder = home / FOLDER
        self.texts = texts
        self.notices: list[str] = []

    def take_notices(self) -> list[str]:
        notices, self.notices = self.notices, []
        return list(dict.fromkeys(notices))

    def has(self, name: str) -> bool:
        with suppress(OSError):
            return (self.folder / f"{name}.py").is_file()
        return False

    def sources(self, names: Iterable[str]) -> list[Source]:
        """Those of these parts that are saved."""
        found = []
        for name in filter(self.has, names):
            try:
                found.append(Source(name, files.read(self.folder / f"{name}.py"), "saved"))
            except OSError as error:
                self._trouble("work.unreadable", f"{name}.py", error)
        return found

    def in_use(self, names: Iterable[str]) -> list[Source]:
        """Those of these parts that are saved and not switched back to the library's."""
        off = self.progress().switched_off
        return self.sources(name for name in names if name not in off)

    def save(self, source: Source, when: str = "") -> bool:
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
            self._trouble("work.not_saved", path.name, error)
            return False
        self.update(store)
        return True

    def switch(self, name: str, on: bool) -> None:
        def store(progress: Progress) -> None:
            progress.switched_off = sorted(set(progress.switched_off) - {name}) + [name] * (not on)

        self.update(store)

    def progress(self) -> Progress:
        try:
            return self._read()[0]
        except NewerFormat:
            self.notices.append(self.texts("work.newer"))
        except OSError as error:
            self._trouble("work.unreadable", PROGRESS, error)
        return Progress()

    def update(self, change: Callable[[Progress], object]) -> None:
        """Change the progress file, under a lock, for another notebook may be doing the same."""
        try:
            with self._lock():
                progress, damaged = self._read()
                if damaged:
                    files.keep_copy(self.folder / PROGRESS, self.folder / EARLIER)
                change(progress)
                progress.learner, progress.updated = progress.learner or uuid4().hex, now()
                for name in (PROGRESS, BACKUP):
                    files.write(self.folder / name, progress.to_json())
        except NewerFormat:
            self.notices.append(self.texts("work.newer"))
        except OSError as error:
            self._trouble("work.not_saved", PROGRESS, error)

    def _read(self) -> tuple[Progress, bool]:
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
            if dropped or damaged:
                key = "work.restored" if damaged else "work.entries_dropped"
                self.notices.append(self.texts(key, entries=", ".join(dropped[:5])))
            return progress, damaged or (bool(dropped) and name == PROGRESS)
        self.notices += [self.texts("work.damaged")] * damaged
        return Progress(), damaged

    def _lock(self) -> FileLock:
        self.folder.mkdir(parents=True, exist_ok=True)
        return FileLock(self.folder / ".lock", timeout=2 * files.PATIENCE)

    def _trouble(self, key: str, name: str, error: OSError) -> None:
        self.notices.append(self.texts(key, file=f"{FOLDER}/{name}", cause=files.cause(error, self.texts)))
