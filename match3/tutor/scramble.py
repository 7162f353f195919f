"""Scrambles a model answer's lines, and judges an arrangement of them by running it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from os.path import commonprefix
from random import Random

from match3.draw.card import Block, Card, Code
from match3.text import Texts
from match3.tutor import feedback
from match3.tutor.explain import explain
from match3.tutor.task import Task
from match3.tutor.tester import AnswerTester


@dataclass(frozen=True)
class PuzzleResult:
    card: Card
    right: int  # how many lines, from the top, can stay as they are
    line: int = 0  # the one that Python stopped at

    @property
    def works(self) -> bool:
        return self.card.tone == "good"


def model_lines(task: Task) -> list[str]:
    return [line for line in task.answer.text.splitlines() if line.strip()]


def scrambled(task: Task) -> list[str]:
    """The lines without their indentation, out of order, the same way every time."""
    ordered = [line.strip() for line in model_lines(task)]
    lines, rng = ordered[:], Random(task.name)
    while lines == ordered:
        rng.shuffle(lines)
    return lines


def judge(task: Task, messages: Mapping[str, str], texts: Texts, code: str) -> PuzzleResult:
    """Any arrangement that works is right. Nothing is saved."""
    lines = code.splitlines()
    blocks: list[Block]
    try:
        compile(code, task.name, "exec", dont_inherit=True)
    except SyntaxError as error:
        line = min(error.lineno or 1, len(lines))
        blocks = [texts("help.unreadable", line=line), Code(f"{type(error).__name__}: {error.msg}")]
        blocks.append(explain(error, texts, lines[line - 1], source=code) or "")
    else:
        finding = AnswerTester(task).examine(replace(task.answer, text=code, owner="draft"))
        if finding is None:
            return PuzzleResult(
                Card("good", texts("help.solved"), [Code(code), texts("help.type_it")]), len(lines)
            )
        line = place.number if (place := finding.got.outcome.place) else 0
        blocks = feedback.counterexample(finding, messages, texts)
    right = len(commonprefix([lines, model_lines(task)]))
    start = "help.start_with" if task.answer.text.startswith(("def", "class")) else "practice.order_start"
    advice = texts("help.right_so_far" if right else start)
    return PuzzleResult(Card("bad", texts("help.not_yet"), [advice, *blocks]), right, line)
