"""What a learner or teacher reads of one step, in one language."""

import re
from dataclasses import dataclass, field
from typing import Any

from match3.text import ascii_words

OVERVIEW = 0  # the number of the notebook that lists the steps


@dataclass(frozen=True)
class Lesson:
    """A step's `<lang>.md`: the fields of its YAML header, and the notebook's cells in `body`."""

    number: int
    lang: str
    body: str
    title: str
    minutes: int = 0
    skills: list[str] = field(default_factory=list)
    words: dict[str, str] = field(default_factory=dict)
    hints: dict[str, list[str]] = field(default_factory=dict)  # by function
    notes: dict[str, list[str]] = field(default_factory=dict)  # by function, one for each line of code
    mistakes: dict[str, dict[str, str]] = field(default_factory=dict)  # "say" to the learner, "ask" in class
    messages: dict[str, str] = field(default_factory=dict)
    board: dict[str, str] = field(default_factory=dict)  # what the step's own board says
    teach: dict[str, Any] = field(default_factory=dict)
    paper: dict[str, Any] = field(default_factory=dict)

    @property
    def file_name(self) -> str:
        return "_".join([f"{self.number:02}", *ascii_words(self.title)]).lower() + ".ipynb"

    @property
    def starters(self) -> list[str]:
        return re.findall(r'^```python tags=\["starter"\]\n(.*?)^```', self.body, re.M | re.S)
