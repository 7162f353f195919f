"""A learner's progress, and its form on disk. docs/saved-work.md describes the format."""

import json
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

FORMAT = 2
HELP_KINDS = ("hints", "puzzle", "solution")  # the fields of a StepRecord that tell what help was taken

_fields_of = cache(get_type_hints)


class NewerFormat(ValueError):
    """Written by a later version of the workshop."""


@dataclass
class MistakeRecord:
    """A known mistake that the learner made."""

    count: int = 0
    board: str = ""  # the board it showed on, as text, if the case had one
    call: str = ""


@dataclass
class StepRecord:
    attempts: int = 0  # checks of a started answer
    status: str = ""  # of the latest attempt
    mistake: str = ""  # of the latest attempt
    code: str = ""  # of the latest attempt, unless a step's main task passed
    checked: str = ""  # when
    mistakes: dict[str, MistakeRecord] = field(default_factory=dict)
    hints: int = 0
    puzzle: bool = False
    solution: bool = False
    solved: bool = False  # a practice question was answered rightly at some time
    streak: int = 0  # right answers to it since the last wrong one

    @property
    def failed(self) -> bool:
        return self.status in ("wrong", "crashed", "endless")


@dataclass
class Progress:
    """Which steps are passed is not stored: a step is passed when its parts' files exist."""

    learner: str = ""  # random ids with spaces between, the present one first; copies of a folder share some
    name: str = ""
    updated: str = ""
    last_step: int = 0
    grid: str = ""
    saved: dict[str, str] = field(default_factory=dict)  # when each part was last saved
    switched_off: list[str] = field(default_factory=list)  # saved parts for which the library's is used
    steps: dict[str, StepRecord] = field(default_factory=dict)  # by exercise id
    pupil: str = ""  # the ids, with spaces between, that are this pupil's and nobody else's
    history: dict[str, str] = field(default_factory=dict)  # of the name, each part and each notebook

    @property
    def pupil_ids(self) -> list[str]:
        """A pupil gets an id with their first name. In format 1 that is the folder's present id."""
        return self.pupil.split() or (self.learner.split()[:1] if self.name else [])

    def step(self, exercise_id: int | str) -> StepRecord:
        return self.steps.setdefault(str(exercise_id), StepRecord())

    def to_json(self) -> str:
        return json.dumps({"format": FORMAT, **asdict(self)}, ensure_ascii=False, indent=1) + "\n"

    @classmethod
    def from_data(cls, data: Any) -> tuple["Progress", list[str]]:
        """Progress from parsed JSON, and the entries that made no sense and were left out."""
        if not isinstance(data, dict) or type(data.get("format")) is not int:
            raise ValueError("format")
        if data["format"] > FORMAT:
            raise NewerFormat(data["format"])
        dropped: list[str] = []
        entries = {key: value for key, value in data.items() if key != "format"}
        return convert(entries, cls, "", dropped), dropped


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


def convert(value: Any, hint: Any, where: str, dropped: list[str]) -> Any:
    """`value` as the type `hint`, or None after noting its place in `dropped`."""
    origin: Any = get_origin(hint) or hint
    is_record = hasattr(origin, "__dataclass_fields__")
    if isinstance(value, dict) and (origin is dict or is_record):
        hints = dict.fromkeys(value, get_args(hint)[1]) if origin is dict else _fields_of(origin)
        items = {key: convert(item, hints.get(key), f"{where}/{key}", dropped) for key, item in value.items()}
        return origin(**{key: item for key, item in items.items() if item is not None})
    if origin is list and isinstance(value, list):
        converted = (convert(item, get_args(hint)[0], where, dropped) for item in value)
        return [item for item in converted if item is not None]
    if type(value) is origin:
        return value
    dropped.append(where.lstrip("/"))
    return None
