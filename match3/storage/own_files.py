"""The files of a learner's own game: its design and its house rules. Keys are paths inside `my_game`."""

from match3.game.parts import REPLACEABLE
from match3.storage import files
from match3.storage.notices import Notice
from match3.storage.saved_work import FOLDER, SavedWork

DESIGN = "own/design.json"
RULES = {name: f"own/house_{name}.py" for name in REPLACEABLE}
KEYS = (DESIGN, *RULES.values())
SCORES = "own/scores"


def read(work: SavedWork, *keys: str) -> tuple[dict[str, str], list[Notice]]:
    """Those that are there."""
    found, notices = {}, []
    for key in keys:
        try:
            found[key] = files.read(work.folder / key)
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError as error:
            notices.append(Notice("unreadable", f"{FOLDER}/{key}", error))
    return found, notices
