"""Which version of each part a game runs: a draft, else the learner's saved one, else the library's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from match3.game.parts import LIBRARY, Part
from match3.runner.guard import Guard
from match3.runner.linking import LoadedParts, load
from match3.runner.source import Owner, Source
from match3.storage.notices import Notice

if TYPE_CHECKING:
    from match3.storage.saved_work import SavedWork


@dataclass(frozen=True)
class ChosenParts:
    loaded: LoadedParts
    owners: dict[Owner, list[str]]  # the parts to tell the player of, by whose they are
    notices: list[Notice]


@dataclass(frozen=True)
class PartChoice:
    work: "SavedWork | None" = None
    drafts: Sequence[Source] = ()  # and stand-ins, whose owner is the library
    listed: Sequence[str] = tuple(LIBRARY)  # the parts that the player has met
    switchable: Sequence[str] = tuple(LIBRARY)  # only these may be the learner's saved ones
    models: Sequence[Source] = ()  # of parts that the library lacks

    def load(self, guard: Guard, wrap: Callable[[Source, Part], Part]) -> ChosenParts:
        saved, notices = self.work.in_use(self.switchable) if self.work else ([], [])
        code = {source.name: source.text for source in saved}
        changed = [draft for draft in self.drafts if code.get(draft.name) != draft.text]
        loaded = load([*self.models, *saved, *changed], guard, wrap)
        drafted = [draft.name for draft in changed]
        notices += [
            Notice("broken_draft" if name in drafted else "broken_part", name) for name in loaded.broken
        ]
        # A saved part that a stand-in replaces is neither running nor the library's, so it is not listed.
        replaced = {draft.name for draft in self.drafts if draft.owner == "library" and draft.name in code}
        owners: dict[Owner, list[str]] = {"house": [], "draft": [], "saved": [], "library": []}
        for name, source in loaded.sources.items():
            if name in self.listed and name not in replaced:
                owners[source.owner].append(name)
        return ChosenParts(loaded, owners, notices)
