"""Deals a step's paper tasks for each group of pupils."""

import random
from contextlib import chdir
from tempfile import TemporaryDirectory

from match3.course.loader import COURSE
from match3.course.questions.reading import Data, Reading, fair_deal, solve

NEIGHBOURS = 3  # a variant's answers differ from those of this many variants before it


def deal(number: int, variants: int, seed: int) -> list[list[Data]]:
    """A step's tasks for each variant. Only a task's "key" holds answers."""
    sheets: list[list[Data]] = [[] for _ in range(variants)]
    with TemporaryDirectory() as scratch, chdir(scratch):  # a snippet may write files
        for name, task in COURSE.names_in(number, "paper").get("TASKS", {}).items():
            rng = random.Random(f"{seed} {number} {name}")
            keys: list[Data] = []
            for sheet in sheets:
                if callable(task):
                    _, dealt = fair_deal(task, rng, keys[-NEIGHBOURS:])
                else:
                    dealt = solve(Reading(**task), random.Random(name))
                keys.append(dealt["key"])
                sheet.append(dealt | {"name": name, "varies": callable(task)})
    return sheets
