"""Deals a sheet's tasks for each group of pupils."""

from collections.abc import Callable
from contextlib import chdir
from random import Random
from tempfile import TemporaryDirectory

from match3.course.loader import COURSE
from match3.course.questions.kinds import Predict
from match3.course.questions.reading import Data, Reading, fair_deal, solve
from match3.paper.problem_tasks import NEIGHBOURS, for_groups
from match3.text import FALLBACK, Texts

Maker = Callable[[Random], Data]


def deal(number: int, variants: int, seed: int, lang: str = FALLBACK) -> list[list[Data]]:
    """A step's tasks for each variant. Only a task's "key" holds answers."""
    own = COURSE.names_in(number, "paper").get("TASKS", {})
    if number in COURSE.basics:  # they have no tasks on boards, and lend their first prediction
        own = dict([first_prediction(number, lang)])
    rows = [readings(name, task, variants, Random(f"{seed} {number} {name}")) for name, task in own.items()]
    for problem in COURSE.problems(number, "bug", "order", "write"):
        rng = Random(f"{seed} {number} {problem.name}")
        rows.append(for_groups(number, problem, problem.use, variants, rng, Texts(lang)))
    rows.sort(key=lambda row: row[0]["kind"] == "write")
    return [[row[at] for row in rows] for at in range(variants)]


def first_prediction(number: int, lang: str) -> tuple[str, Maker]:
    question = next(one for one in COURSE.questions(number) if isinstance(one, Predict))
    wording = COURSE.lesson(number, lang).wording(question.name)
    return question.name, lambda rng: wording.translated(question.deal(rng))


def readings(name: str, task: Maker | Data, variants: int, rng: Random) -> list[Data]:
    dealt: list[Data] = []
    with TemporaryDirectory() as scratch, chdir(scratch):  # a snippet may write files
        for _ in range(variants):
            if callable(task):
                dealt.append(fair_deal(task, rng, [one["key"] for one in dealt[-NEIGHBOURS:]])[1])
            else:
                dealt.append(solve(Reading(**task), Random(name)))
    return [one | {"name": name, "varies": callable(task)} for one in dealt]
