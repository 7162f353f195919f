"""Loads one source for each part of the game, so that the parts find each other by name."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import wraps
from typing import Any

from match3.game.parts import LIBRARY, Part
from match3.runner.guard import Guard, Outcome
from match3.runner.kinds import fits, returned_by
from match3.runner.source import Source, model_source

_LIBRARY_NAMES = {id(part): name for name, part in LIBRARY.items()}


class Unusable(Exception):
    """A learner's part returned something of the wrong kind."""

    def __init__(self, name: str, value: object) -> None:
        super().__init__(f"{name} returned {type(value).__name__}")
        self.name, self.value = name, value


@dataclass
class LoadedParts:
    """`parts` holds every part: from the given sources, else the library's."""

    guard: Guard
    parts: dict[str, Part] = field(default_factory=dict)
    sources: dict[str, Source] = field(default_factory=dict)
    broken: dict[str, Outcome] = field(default_factory=dict)  # would not load, so the library's stands in

    def owned_by(self, *owners: str) -> list[str]:
        return [name for name, source in self.sources.items() if source.owner in owners]


def load(
    sources: Iterable[Source] = (),
    guard: Guard | None = None,
    wrap: Callable[[Source, Part], Part] = lambda source, part: part,
) -> LoadedParts:
    """A later source replaces an earlier one of the same name. Every call of a part goes through `wrap`'s result."""
    loaded = LoadedParts(guard or Guard())
    namespaces = {}
    for source in [*map(model_source, LIBRARY.values()), *sources]:
        outcome = loaded.guard.run(lambda: _load_one(loaded.guard, source))  # noqa: B023
        if outcome.status == "done":
            loaded.sources[source.name], namespaces[source.name] = source, outcome.result
        else:
            loaded.broken[source.name] = outcome
    for name, source in loaded.sources.items():
        part: Any = wrap(source, namespaces[name][name])
        part.loaded_from = source
        loaded.parts[name] = part
    for name, namespace in namespaces.items():
        used = {key: _LIBRARY_NAMES.get(id(value), name) for key, value in namespace.items()}
        namespace.update({key: loaded.parts[other] for key, other in used.items() if other != name})
    return loaded


def with_result_checked(source: Source, part: Part) -> Part:
    """A `wrap` that stops a wrong kind of result at the learner's function, before it breaks the library's."""
    if source.owner == "library" or (hint := returned_by(LIBRARY.get(source.name, object))) is Any:
        return part
    is_right_kind = fits(hint)

    @wraps(part)
    def checked(*args: Any, **kwargs: Any) -> Any:
        result = part(*args, **kwargs)
        if not is_right_kind(result):
            raise Unusable(source.name, result)
        return result

    return checked


def _load_one(guard: Guard, source: Source) -> dict[str, Any]:
    namespace = guard.load(source)
    part = namespace.get(source.name)
    if id(part) in _LIBRARY_NAMES or not callable(part) or not hasattr(part, "__dict__"):
        raise NameError(f"name {source.name!r} is not defined")
    return namespace
