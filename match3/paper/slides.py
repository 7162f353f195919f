"""What a step's slides say."""

import re
from collections.abc import Iterable
from pathlib import Path
from random import Random

from match3.course.loader import COURSE
from match3.course.questions.reading import Data
from match3.course.questions.wording import filled
from match3.paper import handouts, pdf, problem_tasks, tasks
from match3.text import Texts, language_code


def write_slides(out: Path, lang: str, steps: Iterable[int] | None = None, seed: int = 0) -> list[Path]:
    texts = Texts(language_code(lang))
    return pdf.write_pdfs(out, documents(texts.lang, steps, seed), texts)


def documents(lang: str, steps: Iterable[int] | None = None, seed: int = 0) -> dict[str, Data]:
    shared, texts = pdf.common(lang, seed=seed), Texts(lang)
    return {
        f"{Path(COURSE.lesson(number, lang).file_name).stem}_{texts('paper.file_slides')}": shared
        | _slides(number, Random(f"slides {seed} {number}"), texts)
        for number in pdf.chosen_steps(steps)
    }


def _slides(number: int, rng: Random, texts: Texts) -> Data:
    step, goal = COURSE.lesson(number, texts.lang), handouts.goal(number, texts.lang)
    slides = goal | {"kind": "slides", "idea": re.split(r"(?<=[a-zçğıöşü`)][.?])\s+(?=[^a-z])", goal["idea"])}
    if any(question.kind == "predict" for question in COURSE.questions(number)):
        name, make = tasks.first_prediction(number, texts.lang)
        (task,) = tasks.readings(name, make, 1, rng)
        why = filled(step.wording(name).why, task["given"])
        slides["prediction"] = task | {"text": handouts.task_text(number, task, texts.lang), "why": why}
    for problem in COURSE.problems(number, "slide"):
        wording = COURSE.problem_wording(number, problem.name, texts.lang)
        snippet = problem.deal(rng).translated(wording)
        place, wrong = problem_tasks.with_slip(snippet, snippet.slips[0])
        said = {
            key: wording.filled(getattr(wording, key), snippet)
            for key in ("text", "mistake", "exit", "exit_answer")
        }
        slides["problem"] = said | {
            "trace": problem_tasks.traced(snippet, rng, texts),
            "wrong": wrong,
            "place": place,
            "evidence": problem_tasks.evidence(snippet, wrong, texts)[0],
        }
    return slides
