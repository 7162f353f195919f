"""One learner's name, progress and code, and its form as a hand-in file. docs/saved-work.md describes it."""

import json
from dataclasses import asdict, dataclass, field
from typing import Any

from match3.classroom import names
from match3.course.exercise import State
from match3.course.loader import COURSE
from match3.storage import best_scores, files
from match3.storage.progress import FORMAT, NewerFormat, Progress, StepRecord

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
        """Giving a name makes a new id, so copies of one prepared folder part ways at that moment."""
        related = self.ids[0] in other.ids or other.ids[0] in self.ids
        return related and bool(self.ids[0]) and self.goes_by(other.name)

    def to_json(self) -> str:
        progress = {"format": FORMAT, **asdict(self.progress)}
        content = {"progress": progress, "parts": self.parts, "best_scores": self.best_scores}
        return json.dumps({"kind": KIND, "format": FORMAT, **content}, ensure_ascii=False, indent=1) + "\n"

    @classmethod
    def from_bytes(cls, content: bytes) -> "HandIn":
        """Only the course's own part and score names get through, so none can name another file."""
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
        return cls(progress, code, best, dropped)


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
