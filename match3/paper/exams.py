"""What an exam or a quiz says, with its key. Every group gets the same problems, each dealt its own way."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from keyword import iskeyword
from pathlib import Path
from random import Random

from match3.course.lesson import ranges
from match3.course.loader import COURSE
from match3.course.questions.problems import Problem
from match3.course.questions.reading import Data
from match3.paper import pdf
from match3.paper.problem_tasks import Unfit, for_groups
from match3.text import Texts, language_code

Choice = tuple[int, Problem]  # with its step's number
_TRIES = 200
_LEAST_TO_ORDER = 5  # lines


@dataclass(frozen=True)
class Form:
    name: str
    minutes: int
    questions: tuple[tuple[str, int], ...]  # kinds and points


EXAM = Form(
    "exam", 40, (("trace", 15), ("bug", 15), ("write", 20), ("trace", 15), ("order", 15), ("write", 20))
)
QUIZ = Form("quiz", 10, (("trace", 50), ("bug", 50)))


def write_exam(
    out: Path,
    lang: str,
    steps: Iterable[int],
    variants: int = 2,
    paper: str = "a4",
    seed: int = 0,
    quiz: bool = False,
) -> list[Path]:
    """The paper, with all its groups, and the key."""
    texts = Texts(language_code(lang))
    return pdf.write_pdfs(out, documents(texts.lang, steps, variants, paper, seed, quiz), texts)


def documents(
    lang: str, steps: Iterable[int], variants: int = 2, paper: str = "a4", seed: int = 0, quiz: bool = False
) -> dict[str, Data]:
    labels, shared, chosen = (
        pdf.group_labels(variants),
        pdf.common(lang, paper, seed),
        pdf.chosen_steps(steps),
    )
    form, texts = QUIZ if quiz else EXAM, Texts(lang)
    rows = _deal(form, chosen, len(labels), Random(f"{form.name} {seed} {chosen}"), texts)
    groups = [{"variant": name, "tasks": [row[at] for row in rows]} for at, name in enumerate(labels)]
    shared |= {"title": texts(f"paper.{form.name}"), "minutes": form.minutes, "covers": ranges(chosen)}
    name = texts(f"paper.file_{form.name}")
    return {
        name: shared | {"kind": "exam", "groups": list(map(pdf.without_key, groups))},
        f"{name}_{texts('paper.file_key')}": shared | {"kind": "exam_key", "groups": groups},
    }


def gives_away(tasks: Sequence[Data]) -> bool:
    """Whether the paper shows a line that is to be mended, or most of the code that is to be written."""
    for task in tasks:
        key = task["key"]
        wanted = [key["bug"]["right"]] if "bug" in key else key.get("model", "").splitlines()
        secret = {_likeness(line) for line in wanted if line.strip()}
        for other in tasks:
            wrong = key["bug"]["line"] if other is task and "bug" in key else 0  # it may only need indenting
            shown = {_likeness(line) for number, line in enumerate(other["code"], 1) if number != wrong}
            if secret and len(secret & shown) >= len(secret) / 2:
                return True
    return False


def _likeness(line: str) -> str:
    """Two lines that share a number other than 0 or 1 are alike, whatever their names."""
    if not re.search(r"\b(?![01]\b)\d+", line):
        return line.strip()
    return re.sub(r"[^\W\d]\w*", lambda name: name[0] if iskeyword(name[0]) else "_", line.strip())


def _deal(form: Form, steps: list[int], groups: int, rng: Random, texts: Texts) -> list[list[Data]]:
    """For each question, each group's task."""
    bank = [(number, problem) for number in steps for problem in COURSE.problems(number, "exam")]
    for _ in range(_TRIES if len(bank) >= len(form.questions) else 0):
        with suppress(Unfit):
            choices = zip(_spread(bank, len(form.questions), rng), form.questions, strict=True)
            rows = [_question(choice, *question, groups, rng, texts) for choice, question in choices]
            if not any(map(gives_away, zip(*rows, strict=True))):
                return rows
    details = {"steps": ranges(steps), "count": len(bank), "needed": len(form.questions)}
    raise ValueError(
        texts("paper.too_few" if len(bank) < len(form.questions) else "paper.too_alike", **details)
    )


def _spread(bank: list[Choice], count: int, rng: Random) -> list[Choice]:
    """One from each stretch of the steps, in any order. A step is asked about twice only if there are few."""
    by_step = [list(choices) for _, choices in groupby(bank, lambda choice: choice[0])]
    pool = [rng.choice(choices) for choices in by_step] if len(by_step) >= count else bank
    stretches = (pool[len(pool) * at // count : len(pool) * (at + 1) // count] for at in range(count))
    return rng.sample(list(map(rng.choice, stretches)), count)


def _question(choice: Choice, kind: str, points: int, groups: int, rng: Random, texts: Texts) -> list[Data]:
    number, problem = choice
    step = COURSE.lesson(number, texts.lang)
    tasks = for_groups(number, problem, kind, groups, rng, texts)
    if kind == "order" and len(tasks[0]["code"]) < _LEAST_TO_ORDER:
        raise Unfit("Almost any order would earn points")
    about = {"step": step.heading, "outcome": step.teach["outcomes"][problem.outcome], "asks": kind}
    for task in tasks:
        task["key"] |= about | {"credit": _credit(task, points, texts)}
    return [task | {"points": points} for task in tasks]


def _credit(task: Data, points: int, texts: Texts) -> list[tuple[int, str]]:
    """Parts of an answer with their points, which add up to the question's."""

    def say(*keys: str) -> list[str]:
        return [texts(f"paper.credit_{key}") for key in keys]

    cases = [texts("paper.credit_case", number=number + 1) for number in range(len(task["ask"]))]
    if task["trace"]:
        rows = task["trace"]["more"]
        each = points * 3 // 5 // rows
        return [(each * rows, texts("paper.credit_table", each=each)), *_shared(points - each * rows, cases)]
    if task["kind"] == "bug":
        return list(zip((points * 2 // 5, points - points * 2 // 5), say("line", "mend"), strict=True))
    parts = {"read": cases, "order": say("two_off", "one_off", "in_order")}
    return _shared(points, parts.get(task["kind"]) or [*task["key"]["criteria"], *say("whole")])


def _shared(points: int, parts: list[str]) -> list[tuple[int, str]]:
    return [((points + at) // len(parts), part) for at, part in enumerate(parts)]
