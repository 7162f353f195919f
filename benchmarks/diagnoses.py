"""How often the tutor names the true cause, on sets that it was not tuned to: python benchmarks/diagnoses.py

Each entry in held_out/ has a cause and code, written by a model that had not seen the tutor. `Said` is the tutor's
answer, and `Label` another model's judgement of that answer against the cause: true, false, or missing.
With --record, each answer that has changed is written down and its label cleared, to be judged again.
"""

import os
import re
import sys
import warnings
from collections import Counter
from collections.abc import Callable
from contextlib import chdir, redirect_stdout
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from match3.course.diagnosis import diagnose
from match3.course.loader import COURSE
from match3.draw.card import Card
from match3.runner.capture import capture
from match3.text import Texts
from match3.tutor import feedback
from match3.tutor.explain import explain
from match3.tutor.tester import AnswerTester

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.cells import run_cell

FOLDER = Path(__file__).resolve().with_name("held_out")
ENTRY = re.compile(
    r"^## (?P<title>.*)\n(?P<cause>Cause: .*)\n(?:Said: (?P<said>.*)\nLabel:(?P<label>.*)\n)?"
    r"```python\n(?P<code>(?s:.*?))```",
    re.M,
)
TEXTS = Texts("en")


def diagnosis(title: str, code: str) -> str:
    """What the check says is wrong, without the case that it draws; then what it gives as the cause."""
    number = int(title.split()[1].rstrip(":"))
    exercise, lesson, names = COURSE.exercise(number), COURSE.lesson(number, "en"), run_cell(code)
    for task in exercise.tasks:
        if not re.search(rf"^(def|class) {task.name}\b", code, re.M):
            continue
        source, tester = (
            capture(names[task.name], task.name, exercise.built, exercise.names),
            AnswerTester(task),
        )
        if finding := tester.examine(source):
            cause = diagnose(tester, source, finding, exercise, lesson)
            wrong = feedback.counterexample(finding, lesson.messages, TEXTS, not cause.replaces_advice)
            seen = Card("bad", "", [block for block in wrong if isinstance(block, str)])
            return f"{seen!r} // {Card('bad', '', cause.blocks)!r}"
    return "(it passes)"


def explanation(title: str, code: str) -> str:
    names = {"__name__": "__main__", "_ih": []}
    try:
        run_cell(code, names)
    except Exception as error:
        return explain(error, TEXTS, "", set(names), source=code) or "(nothing)"
    return "(no error)"


def tally(path: Path, answer: Callable[[str, str], str], record: bool) -> Counter[str]:
    counts = Counter[str]()

    def judged(entry: re.Match[str]) -> str:
        with redirect_stdout(StringIO()), warnings.catch_warnings(action="ignore"):
            said = " ".join(answer(entry["title"], entry["code"]).split())
        label = entry["label"] if said == entry["said"] else ""
        counts[label.split()[0].rstrip(",") if label.strip() else "unlabelled"] += 1
        return f"## {entry['title']}\n{entry['cause']}\nSaid: {said}\nLabel:{label}\n```python\n{entry['code']}```"

    text = ENTRY.sub(judged, path.read_text(encoding="utf-8"))
    if record:
        path.write_text(text, encoding="utf-8")
    return counts


def main() -> int:
    missed = False
    for name, answer, target in (("wrong_answers", diagnosis, 0.8), ("errors", explanation, 0.9)):
        counts = tally(FOLDER / f"{name}.md", answer, "--record" in sys.argv)
        shares = ", ".join(
            f"{count} {label} ({count / counts.total():.0%})" for label, count in counts.most_common()
        )
        print(f"{name}: of {counts.total()}, {shares}")
        missed |= counts["true"] < target * counts.total() or counts["false"] + counts["unlabelled"] > 0
    return int(missed)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, chdir(scratch):
        os.environ["MATCH3_HOME"] = scratch
        sys.exit(main())
