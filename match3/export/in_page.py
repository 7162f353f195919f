"""The Python side of an exported page. It speaks JSON with page.js, and has only the standard library."""

import json
from pathlib import Path

from match3 import text
from match3.gameplay.design import Design
from match3.gameplay.own_game import MODEL_PARTS, OwnGame
from match3.gameplay.own_session import OwnSession
from match3.gameplay.session import Answer
from match3.gameplay.usable import UnusableValue
from match3.runner.guard import Outcome
from match3.runner.linking import Unusable
from match3.runner.source import MODELS, Source


class PageGame:
    """`kept` is what an earlier reply gave the browser to keep."""

    def __init__(self, game: str, kept: str, seed: int | None = None, scores: str = "/tmp/scores") -> None:
        data, earlier = json.loads(game), json.loads(kept)
        self.texts, self._scores = text.Texts(data["lang"]), Path(scores)
        text.READ.update({(data["lang"], name): entries for name, entries in data["subjects"].items()})
        for part, code in zip(MODEL_PARTS, data["models"], strict=True):  # a phone is slow to work these out
            MODELS[part] = Source(part.__name__, code, "library", module=part.__module__)
        for name, score in earlier.get("scores", {}).items():
            (self._scores / name).parent.mkdir(parents=True, exist_ok=True)
            (self._scores / name).write_text(score, encoding="utf-8")
        own = OwnGame(
            Design(levels=tuple(data["levels"])),
            [Source(name, code, "saved") for name, code in data["saved"].items()],
            [Source(name, code, "house") for name, code in data["rules"].items()],
        )
        self.session = OwnSession(own, self.texts, self._scores, seed, earlier.get("level", 0))

    def begin(self) -> str:
        return self._reply(self.session.begin())

    def answer(self, gesture: str) -> str:
        answer = self.session.answer(json.loads(gesture))
        return self._reply(answer) if answer else "null"

    def _reply(self, answer: Answer) -> str:
        scores = {
            path.relative_to(self._scores).as_posix(): path.read_text(encoding="utf-8", errors="replace")
            for path in self._scores.glob("*/*.txt")
        }
        failure = [answer.scene["note"], *self._cause(answer.failure)] if answer.failure else []
        kept = {"scores": scores, "level": self.session.level}
        return json.dumps({"scene": answer.scene, "failure": failure, "kept": kept})

    def _cause(self, failed: Outcome) -> list[str]:
        error, place = failed.error, failed.place
        if isinstance(error, UnusableValue):
            return [error.sentence(self.texts)]
        if isinstance(error, Unusable):
            return [self.texts("own.wrong_kind", name=error.name)]
        where = [f"{place.function}: `{place.text.strip()}`"] if place else []
        if error is None:
            return [*where, self.texts(f"limits.{failed.reason or 'steps'}")]
        return [*where, f"`{type(error).__name__}: {str(error)[:300]}`"]
