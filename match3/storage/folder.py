"""Where a learner's workshop folder is, and the settings file that marks it."""

import json
import locale
import os
import sys
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from match3.storage import files
from match3.storage.progress import FORMAT
from match3.text import FALLBACK, language_code

MARKER = "workshop.json"
PUPILS = "pupils"  # holds a folder for each pupil but the first, whose work lies in the workshop's own


@dataclass(frozen=True)
class Settings:
    lang: str = ""
    hold_solutions: bool = False

    @classmethod
    def of(cls, folder: Path) -> "Settings":
        """The folder's settings, with what it inherits from the workshops that it lies in."""
        found = list(filter(None, map(cls.read, [folder, *folder.parents])))
        lang = next((settings.lang for settings in found if settings.lang), "")
        return cls(lang, any(settings.hold_solutions for settings in found))

    @classmethod
    def read(cls, folder: Path) -> "Settings | None":
        with suppress(OSError, ValueError, AttributeError):
            data = json.loads(files.read(folder / MARKER))
            return cls(str(data.get("lang", "")), data.get("hold_solutions") is True)
        return None

    def save(self, folder: Path) -> None:
        if self != Settings.read(folder):
            files.write(folder / MARKER, json.dumps({"format": FORMAT, **asdict(self)}, indent=1) + "\n")


def find_home(start: Path | None = None) -> Path | None:
    """The learner's folder that `start`, or the working directory, is in. MATCH3_HOME overrules any but its pupils'."""
    nearest = None
    with suppress(FileNotFoundError):  # the working directory has been deleted
        start = start or Path.cwd()
        nearest = next((folder for folder in (start, *start.parents) if (folder / MARKER).is_file()), None)
    if named := os.environ.get("MATCH3_HOME"):
        home = Path(named).expanduser().absolute()
        return nearest if nearest and workshop_of(nearest) == home.resolve() != nearest else home
    return nearest


def workshop_of(home: Path) -> Path:
    """The workshop that a pupil's folder belongs to, which is the folder itself for the first pupil."""
    outer = home.parent.parent
    return outer if home.parent.name == PUPILS and (outer / MARKER).is_file() else home


def home() -> Path:
    return find_home() or Path.cwd()


def choose_language(typed: str | None, folder: Path) -> str:
    """The language asked for, else the one the folder remembers, else the system's."""
    if typed:
        return language_code(typed)
    for guess in (Settings.of(folder).lang, _system_language()):
        with suppress(ValueError):
            return language_code(guess)
    return FALLBACK


def _system_language() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.split(":")[0]
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return locale.setlocale(locale.LC_CTYPE)
