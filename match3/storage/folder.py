"""Where a learner's workshop folder is, and the settings file that marks it."""

import json
import locale
import os
import sys
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from match3.storage import files
from match3.text import FALLBACK, language_code

MARKER = "workshop.json"


@dataclass(frozen=True)
class Settings:
    lang: str = ""
    hold_solutions: bool = False

    @classmethod
    def of(cls, folder: Path) -> "Settings":
        """The folder's settings; the defaults if it has none that can be read."""
        return cls.read(folder) or cls()

    @classmethod
    def read(cls, folder: Path) -> "Settings | None":
        with suppress(OSError, ValueError, AttributeError):
            data = json.loads(files.read(folder / MARKER))
            return cls(str(data.get("lang", "")), data.get("hold_solutions") is True)
        return None

    def save(self, folder: Path) -> None:
        if self != Settings.read(folder):
            files.write(folder / MARKER, json.dumps({"format": 1, **asdict(self)}, indent=1) + "\n")


def find_home() -> Path | None:
    """MATCH3_HOME if it is set, else the workshop folder that the working directory is in."""
    if named := os.environ.get("MATCH3_HOME"):
        return Path(named).expanduser().absolute()
    return next((folder for folder in (Path.cwd(), *Path.cwd().parents) if (folder / MARKER).is_file()), None)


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
