"""A practice question whose lines are to be put in order."""

from dataclasses import replace

from match3.course.questions.checking import PracticeChecker
from match3.draw.card import Card, Code
from match3.notebook.puzzle import Puzzle
from match3.tutor import scramble
from match3.tutor.scramble import PuzzleResult
from match3.tutor.verdict import Verdict


class OrderPuzzle(Puzzle):
    def __init__(self, checker: PracticeChecker, is_fresh: bool = False) -> None:
        super().__init__(checker.texts, checker.task.name, scramble.scrambled(checker.task), self.try_order)
        self._checker, self._is_fresh = checker, is_fresh
        self.results: list[bool] = []

    def __repr__(self) -> str:
        how = self._checker.texts("practice.without_form", name=self.name, blanks='"""..."""')
        return repr(Card("plain", "", [Code("\n".join(self.lines)), how]))

    def try_order(self, code: str) -> PuzzleResult:
        """Once an order has worked, others may be tried for nothing."""
        checker, texts = self._checker, self._checker.texts
        result = scramble.judge(checker.task, checker.lesson.messages, texts, code)
        card, notices = result.card, []
        if result.works:
            card = Card("good", card.heading, [checker.wording.why])
        if not any(self.results):
            verdict = Verdict("passed" if result.works else "wrong", card)
            notices = checker.record(verdict, code, self._is_fresh)
        self.results.append(result.works)
        return replace(result, card=replace(card, blocks=[*card.blocks, *notices]))
