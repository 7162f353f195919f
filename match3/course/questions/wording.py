"""What a learner reads of one question, in one language."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Wording:
    """An entry of `practice` in a lesson's header."""

    text: str
    title: str = ""
    why: str = ""  # shown once the answer is known
    hints: list[str] = field(default_factory=list)
    mistakes: dict[str, str] = field(default_factory=dict)
    strings: dict[str, str] = field(default_factory=dict)  # for each «key» in the question's code and cases

    def translated(self, value: Any) -> Any:
        if isinstance(value, str):
            return re.sub(r"«(\w+)»", lambda found: self.strings[found[1]], value)
        if type(value) is dict:
            return {self.translated(key): self.translated(item) for key, item in value.items()}
        if type(value) in (list, tuple, set):
            return type(value)(map(self.translated, value))
        return value


def filled(text: str, given: Mapping[str, object]) -> str:
    """On one line, with a deal's values for its `{name}`s. Other braces stay, for they may be code."""
    for name, value in given.items():
        text = text.replace(f"{{{name}}}", str(value))
    return " ".join(text.split())
