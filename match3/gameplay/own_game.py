"""A learner's own game: their design, their checked parts and their house rules."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from inspect import unwrap

from match3.game.game import Game
from match3.game.level import Level
from match3.game.parts import LIBRARY
from match3.gameplay import wider_rules
from match3.gameplay.design import Design
from match3.runner.source import Source, model_source

MODEL_PARTS = (*LIBRARY.values(), wider_rules.legal_moves)  # all that a game may load from their sources
_OF_SPECIAL_GEMS = {"special_for", "blast", "reach"}


@dataclass(frozen=True)
class OwnGame:
    design: Design
    saved: Sequence[Source] = ()
    rules: Sequence[Source] = ()

    @property
    def levels(self) -> list[Level]:
        return list(map(Level.from_code, self.design.levels))

    @property
    def ruled(self) -> list[str]:
        """The parts that a house rule replaces."""
        return [rule.name for rule in self.rules]

    def with_rules(self, rules: Sequence[Source]) -> "OwnGame":
        by_name = {rule.name: rule for rule in (*self.rules, *rules)}
        return replace(self, rules=list(by_name.values()))

    def free_game(self, seed: int | None) -> Game:
        """What is played where there are no levels. It has special gems once the learner has written of them."""
        written = {source.name for source in (*self.saved, *self.rules)}
        game = Game(seed=seed, specials="settle" not in self.ruled and bool(written & _OF_SPECIAL_GEMS))
        game.rng.seed(game.seed)
        return game

    def sources(self) -> list[Source]:
        """To be loaded in this order. A checked part that would get round a house rule gives way to the library's."""
        ways = [_leading_to({name}) for name in self.ruled]
        running = {
            source.name: source
            for source in self.saved
            if all(_imported(source) & way for way in ways if _calls_of(source.name) & way)
        }
        if "are_neighbours" in self.ruled:
            running["legal_moves"] = model_source(wider_rules.legal_moves)
        return [*running.values(), *self.rules]


def _calls_of(name: str) -> set[str]:
    """The names that the library's part uses."""
    code = getattr(unwrap(LIBRARY[name]), "__code__", None)
    return set(code.co_names) if code else set()


def _leading_to(names: set[str]) -> set[str]:
    """These parts, and those that call them in the library, however indirectly."""
    callers = {name for name in LIBRARY if _calls_of(name) & names}
    return names if callers <= names else _leading_to(names | callers)


def _imported(source: Source) -> set[str]:
    return set(re.findall(r"\w+", " ".join(re.findall(r"from match3\S* import (.*)", source.text))))
