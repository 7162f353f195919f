"""What a learner or teacher reads of one step, in one language."""

import re
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from match3.course.questions.wording import Wording
from match3.text import Texts, ascii_words

OVERVIEW = 0  # the number of the notebook that lists the steps
OWN_GAME = 98
REVIEW = 99
BASICS = 100  # the first notebook of the basics has the number 101


def label(number: int) -> str:
    """A notebook's number as people write it: "7" for a step, "b2" for the second of the basics."""
    return f"b{number - BASICS}" if number > BASICS else str(number)


def number_of(label: str) -> int:
    return BASICS + int(label[1:]) if label[0] in "bB" else int(label)


def ranges(steps: list[int]) -> str:
    """Notebooks in the course's order, as they are typed: "b5-b7, 1-3, 9"."""
    runs = [[step for _, step in run] for _, run in groupby(enumerate(steps), lambda pair: pair[1] - pair[0])]
    return ", ".join("-".join(dict.fromkeys([label(run[0]), label(run[-1])])) for run in runs)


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
    practice: dict[str, dict[str, Any]] = field(default_factory=dict)  # by question

    def wording(self, name: str) -> Wording:
        """Of a question of the notebook, or of the sheet."""
        return Wording(**self.practice[name]) if name in self.practice else Wording(self.paper.get(name, ""))

    @property
    def heading(self) -> str:
        if self.number in (OVERVIEW, OWN_GAME, REVIEW):
            return self.title
        key = "notebook.basics_title" if self.number > BASICS else "notebook.title"
        return Texts(self.lang)(key, number=self.number % BASICS, title=self.title)

    @property
    def file_name(self) -> str:
        prefix = f"00{label(self.number)}" if self.number > BASICS else f"{self.number:02}"
        return "_".join([prefix, *ascii_words(self.title)]).lower() + ".ipynb"

    @property
    def starters(self) -> list[str]:
        return re.findall(r'^```python tags=\["starter"\]\n(.*?)^```', self.body, re.M | re.S)
