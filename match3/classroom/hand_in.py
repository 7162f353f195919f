"""One learner's name, progress and code, and its form as a hand-in file. docs/saved-work.md describes it."""

import json
from dataclasses import asdict, dataclass, field
from typing import Any

from match3.classroom import names, own_notebooks
from match3.classroom.workshop import NAME
from match3.course.exercise import State
from match3.course.loader import COURSE
from match3.storage import best_scores, files, history, own_files
from match3.storage.notebook_file import Notebook
from match3.storage.progress import FORMAT, NewerFormat, Progress, StepRecord, convert

KIND = "match3 hand-in"
MOST_BYTES = 2_000_000


class Unreadable(ValueError):
    """`cause` is the key of the text that says why."""

    def __init__(self, cause: str, detail: object = "") -> None:
        super().__init__(cause)
        self.cause, self.detail = cause, str(detail)


@dataclass
class HandIn:
    progress: Progress
    parts: dict[str, str]
    best_scores: dict[str, int] = field(default_factory=dict)
    dropped: list[str] = field(default_factory=list)  # entries that made no sense
    notebooks: dict[str, Notebook] = field(default_factory=dict)  # those that the pupil has touched
    own: dict[str, str] = field(default_factory=dict)  # the files of their own game

    @property
    def ids(self) -> list[str]:
        """The learner's present id, then those they had before they gave a name or restored a hand-in."""
        return self.progress.learner.split() or [""]

    @property
    def name(self) -> str:
        return names.tidy(self.progress.name)

    def record(self, step: int) -> StepRecord:
        return self.progress.steps.get(COURSE.exercise(step).id) or StepRecord()

    def state(self, step: int) -> State:
        return COURSE.exercise(step).state(self.parts, self.record(step))

    def passed(self, step: int) -> bool:
        return self.state(step) == "passed"

    def goes_by(self, name: str) -> bool:
        return bool(self.name) and names.fold(self.name) == names.fold(name)

    def is_same_pupil(self, other: "HandIn") -> bool:
        """By id. Format 1 gave a folder a new id at each change of name, so there the name must agree too."""
        share_an_id = not set(self.progress.pupil_ids).isdisjoint(other.progress.pupil_ids)
        if share_an_id and (self.progress.pupil or other.progress.pupil):
            return True
        related = self.ids[0] in other.ids or other.ids[0] in self.ids
        return related and bool(self.ids[0]) and self.goes_by(other.name)

    def history_of(self, key: str) -> str:
        """Of the name, a file or a notebook, up to what it holds now. Empty if there is no such thing here."""
        content = self.progress.name if key == NAME else (self.parts | self.own).get(key)
        if key in self.notebooks:
            content = self.notebooks[key].fingerprint
        elif content is None or (key == NAME and not content):
            return ""
        return history.with_version(self.progress.history.get(key, ""), content)

    def to_json(self) -> str:
        progress = {"format": FORMAT, **asdict(self.progress)}
        content: dict[str, Any] = {"progress": progress, "parts": self.parts, "best_scores": self.best_scores}
        content["own"] = self.own
        content["notebooks"] = {key: asdict(document) for key, document in self.notebooks.items()}
        return json.dumps({"kind": KIND, "format": FORMAT, **content}, ensure_ascii=False, indent=1) + "\n"

    @classmethod
    def from_bytes(cls, content: bytes) -> "HandIn":
        """Only the course's part and score names and plain notebook names get through, so none names another file."""
        if len(content) > MOST_BYTES:
            raise Unreadable("handin.too_big")
        if KIND not in files.decode(content):
            raise Unreadable("handin.foreign" if content.strip() else "handin.empty")
        data = _parse(content)
        _progress(data)  # refuses an envelope that has no format, or a newer one
        progress, dropped = _progress(data.get("progress"))
        parts, scores = data.get("parts"), data.get("best_scores", {})
        if not isinstance(parts, dict) or not isinstance(scores, dict):
            raise Unreadable("handin.damaged")
        code = {name: parts[name] for name in COURSE.models if isinstance(parts.get(name), str)}
        best = {name: n for name, n in scores.items() if best_scores.NAME.fullmatch(name) and type(n) is int}
        dropped += [name for name in (*parts, *scores) if name not in code and name not in best]
        found = convert(data.get("notebooks", {}), dict[str, Notebook], "notebooks", dropped) or {}
        notebooks = {key: document for key, document in found.items() if own_notebooks.is_key(key)}
        texts = convert(data.get("own", {}), dict[str, str], "own", dropped) or {}
        own = {key: text for key, text in texts.items() if key in own_files.KEYS}
        dropped += [key for key in (*found, *texts) if key not in notebooks and key not in own]
        return cls(progress, code, best, dropped, notebooks, own)


def read_progress(content: bytes) -> tuple[Progress, list[str]]:
    return _progress(_parse(content))


def _parse(content: bytes) -> Any:
    """JSON whose numbers fit a spreadsheet and whose text can be written as UTF-8."""
    try:
        data = json.loads(files.decode(content), parse_int=lambda digits: max(0, int(digits[:12])))
        return json.loads(json.dumps(data, ensure_ascii=False).encode("utf-8", "replace"))
    except json.JSONDecodeError as error:
        raise Unreadable("handin.damaged_at", error.lineno) from None
    except RecursionError:
        raise Unreadable("handin.damaged") from None


def _progress(data: Any) -> tuple[Progress, list[str]]:
    try:
        return Progress.from_data(data)
    except ValueError as error:
        raise Unreadable("handin.newer" if isinstance(error, NewerFormat) else "handin.no_format") from None
