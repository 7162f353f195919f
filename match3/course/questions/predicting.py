"""One prediction: what is shown before the learner commits, and what after."""

from collections.abc import Sequence
from contextlib import chdir
from dataclasses import dataclass
from random import Random
from tempfile import TemporaryDirectory

from match3.course.questions import typed_answers
from match3.course.questions.kinds import Predict
from match3.course.questions.reading import Data, Reading, fair_deal, picture_of
from match3.course.questions.records import note_answer
from match3.course.questions.wording import Wording, filled
from match3.draw.card import Block, Card, Code, SideBySide
from match3.draw.still import StillBoard, show
from match3.storage.notices import sentences
from match3.storage.progress import StepRecord
from match3.storage.saved_work import SavedWork
from match3.text import Texts
from match3.tutor.programs import minds_capitals
from match3.tutor.verdict import Verdict


@dataclass(frozen=True)
class Blank:
    """`kind` is "value", "output" or "cells"."""

    kind: str
    label: str
    answer: str


class Prediction:
    """Each answer that is recorded deals the next one anew, so an answer that was seen is of no use."""

    def __init__(self, question: Predict, wording: Wording, work: SavedWork, texts: Texts) -> None:
        self.question, self.wording, self.work, self.texts = question, wording, work, texts
        answered = work.progress()[0].steps.get(question.id, StepRecord()).attempts
        rng, earlier = Random(question.id), list[Data]()
        with TemporaryDirectory() as scratch, chdir(scratch):  # a snippet may write files
            for _ in range(answered % 40 + 1):
                self.reading, dealt = fair_deal(
                    lambda rng: wording.translated(question.deal(rng)), rng, earlier
                )
                earlier = [*earlier[-2:], dealt["key"]]
        self._key, self.given = dealt["key"], dealt["given"]
        self.blanks = _blanks(self.reading, self._key, texts)

    @property
    def board(self) -> StillBoard | None:
        """The one on which cells are chosen."""
        return picture_of(next(iter(self.reading.boards.values()))) if self.reading.ring else None

    def card(self, with_board: bool = True) -> Card:
        reading, blocks = self.reading, list[Block]()
        boards = [(f"`{name}`", picture_of(board)) for name, board in reading.boards.items()]
        if boards := boards[bool(self.board and not with_board) :]:
            blocks.append(SideBySide(boards))
        if reading.code:
            blocks.append(Code(reading.code.strip("\n")))
        if reading.typed:
            blocks.append(
                self.texts("practice.typed", typed=", ".join(f"`{line}`" for line in reading.typed))
            )
        return Card("plain", "", blocks)

    def commit(self, typed: Sequence[str]) -> Verdict:
        texts = self.texts
        if any(len(answer) > typed_answers.MOST_CHARACTERS for answer in typed):
            return Verdict("not_started", Card("plain", texts("practice.too_long")))
        if len(typed) != len(self.blanks) or not all(map(typed_answers.is_complete, typed)):
            return Verdict("not_started", Card("plain", texts("practice.incomplete", count=len(self.blanks))))
        right = [self._is_right(blank, answer) for blank, answer in zip(self.blanks, typed, strict=True)]
        status = "passed" if all(right) else "wrong"
        blocks: list[Block] = []
        for blank, answer, is_right in zip(self.blanks, typed, right, strict=True):
            blocks += [f"{'✓' if is_right else '✗'} {blank.label}", self._compared(blank, answer, is_right)]
        if self.wording.why:
            blocks.append(filled(self.wording.why, self.given))
        notices = self.work.update(
            lambda progress: note_answer(progress.step(self.question.id), status, True)
        )
        tone = "good" if all(right) else "bad"
        heading = texts(f"practice.predicted_{status}")
        return Verdict(status, Card(tone, heading, [*blocks, *sentences(notices, texts)]))

    def _is_right(self, blank: Blank, typed: str) -> bool:
        compare = typed_answers.is_the_output if blank.kind == "output" else typed_answers.is_the_value
        return compare(typed, blank.answer, minds_capitals(" ".join([self.reading.code, *self.reading.ask])))

    def _compared(self, blank: Blank, typed: str, is_right: bool) -> SideBySide:
        shown: Code | StillBoard = Code(blank.answer)
        if blank.kind == "cells" and self.board:
            shown = show(self.board.board, self._key["ring"])
        said = [] if is_right else [(self.texts("practice.you_said"), Code(typed.strip()))]
        return SideBySide([*said, (self.texts("practice.python_says"), shown)])


def _blanks(reading: Reading, key: dict[str, list[str]], texts: Texts) -> list[Blank]:
    blanks = []
    if reading.ring:
        cells = repr({tuple(cell) for cell in key["ring"]})
        blanks.append(Blank("cells", texts("practice.which_cells"), cells))
    if reading.prints:
        blanks.append(Blank("output", texts("practice.what_is_printed"), "\n".join(key["printed"])))
    asked = zip(reading.ask, key["ask"], strict=True)
    return blanks + [Blank("value", texts("practice.what_is", code=code), value) for code, value in asked]
