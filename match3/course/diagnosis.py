"""What can be shown to be the cause of a wrong answer."""

from dataclasses import dataclass, field, replace
from textwrap import dedent, shorten

from match3.course.exercise import Exercise
from match3.course.lesson import Lesson
from match3.draw.card import Block, Code
from match3.runner.source import Source, gaps, outside_values
from match3.text import Texts
from match3.tutor import known_mistakes
from match3.tutor.changed_argument import changing_line
from match3.tutor.repairs.search import CAUSES, PLACES, RepairSearch, Slip
from match3.tutor.tester import AnswerTester, Finding
from match3.tutor.unchanging_loop import unchanging_loop

_MOST_LINES = 4


@dataclass(frozen=True)
class Diagnosis:
    blocks: list[Block] = field(default_factory=list)
    mistake: str | None = None  # one of the step's known mistakes
    slip: str | None = None  # one of slips.yaml
    replaces_advice: bool = False  # general advice on the line that crashed would point elsewhere


def diagnose(
    tester: AnswerTester, source: Source, finding: Finding, exercise: Exercise, lesson: Lesson
) -> Diagnosis:
    """A known mistake that the code is written like; else a repair that works; else a known pattern of results."""
    if gaps(source):
        return Diagnosis()
    texts = Texts(lesson.lang)
    known = {label: sample for label, sample in exercise.mistakes.items() if sample.name == source.name}
    if outside_values(source):  # that is the likelier cause, unless the known mistake has it too
        known = {label: sample for label, sample in known.items() if outside_values(sample)}
    label = known_mistakes.by_code(tester, source, finding, known)
    say = label and known_mistakes.sentences_that_apply(lesson.mistakes[label]["say"], source, known[label])
    if say:
        return Diagnosis([texts("check.known_mistake", say=say)], label, replaces_advice=True)
    if finding.problem.key == "remembers":  # any repair would seem to work on one case alone
        return Diagnosis()
    if finding.status == "endless" and (slip := unchanging_loop(source, finding)):
        return _of_slip(slip, finding, texts)
    search = RepairSearch(tester, source, finding.got.case)
    if slip := search.find(CAUSES):
        return replace(_of_slip(slip, finding, texts), replaces_advice=True)
    if slip := changing_line(tester, source, finding):
        return _of_slip(slip, finding, texts)
    patterns = {label: sample for label, sample in known.items() if "seen" in lesson.mistakes[label]}
    label = known_mistakes.by_results(tester, finding, patterns)
    # Many slips crash alike, and where chance comes in only the judge's complaints can be compared.
    if (not label or search.code.draws or finding.status == "crashed") and (slip := search.find(PLACES)):
        return _of_slip(slip, finding, texts)
    if label:
        return Diagnosis([texts("check.known_pattern", say=lesson.mistakes[label]["seen"])], label)
    return Diagnosis()


def _of_slip(slip: Slip, finding: Finding, texts: Texts) -> Diagnosis:
    details = {key: shorten(text, 70, placeholder=" ...") for key, text in slip.details.items()}
    blocks: list[Block] = []
    if lines := slip.lines[:_MOST_LINES]:
        numbers = ", ".join(str(number) for number, _ in lines)
        blocks.append(
            texts("check.look_at_line" if len(lines) == 1 else "check.look_at_lines", lines=numbers)
        )
        blocks.append(Code(dedent("\n".join(text for _, text in lines))))
    blocks.append(texts(f"slips.{slip.kind}", **details))
    if slip.repaired:
        blocks.append(texts("check.repair_works"))
    place = finding.got.outcome.place
    return Diagnosis(
        blocks, None, slip.kind, place is not None and (place.number, place.text) not in slip.lines
    )
