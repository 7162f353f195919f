"""Loads one source for each part of the game, so that the parts find each other by name."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import wraps
from inspect import unwrap
from typing import Any

from match3.game import fast
from match3.game.board import Board
from match3.game.parts import LIBRARY, REPLACEABLE, Part
from match3.runner.guard import Guard, Outcome
from match3.runner.kinds import fits, returned_by
from match3.runner.source import Source, model_source

_LIBRARY_NAMES = {id(part): name for name, part in REPLACEABLE.items()}

# Each fast twin, and the steps that its model would spend on a board of so many cells.
_TWINS: dict[str, tuple[Part, Callable[[int], int]]] = {
    "find_matches": (fast.find_matches, lambda cells: 2 * cells),
    "legal_moves": (fast.legal_moves, lambda cells: 3 * cells * cells),
}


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

    def with_source(self, source: Source) -> "LoadedParts":
        """Quicker than `load`, for trying one part: it calls the others, but they go on calling the old one."""
        outcome = self.guard.run(lambda: _load_one(self.guard, source))
        if outcome.status != "done":
            return LoadedParts(self.guard, self.parts, self.sources, {source.name: outcome})
        _link(source.name, outcome.result, self.parts)
        part = outcome.result[source.name]
        part.loaded_from = source
        return LoadedParts(self.guard, self.parts | {source.name: part}, self.sources | {source.name: source})


def load(
    sources: Iterable[Source] = (),
    guard: Guard | None = None,
    wrap: Callable[[Source, Part], Part] = lambda source, part: part,
) -> LoadedParts:
    """A later source replaces an earlier one of the same name. Every call of a part goes through `wrap`'s result."""
    loaded = LoadedParts(guard or Guard())
    namespaces: dict[str, dict[str, Any]] = {}
    classic = {}  # those of the parts that house rules replace, and may still call
    for source in [*map(model_source, LIBRARY.values()), *sources]:
        outcome = loaded.guard.run(lambda: _load_one(loaded.guard, source))  # noqa: B023
        if outcome.status == "done":
            if source.owner == "house" and source.name in namespaces:
                classic[source.name] = namespaces[source.name]
            loaded.sources[source.name], namespaces[source.name] = source, outcome.result
        else:
            loaded.broken[source.name] = outcome
    for name, source in loaded.sources.items():
        part: Any = namespaces[name][source.entry]
        if name in _TWINS and _all_the_librarys(name, loaded):
            part = _with_twin(name, part, loaded.guard)
        part = wrap(source, part)
        part.loaded_from = source
        loaded.parts[name] = part
    for name, namespace in [*namespaces.items(), *classic.items()]:
        _link(name, namespace, loaded.parts)
    for name, namespace in classic.items():
        keys = [key for key, value in namespaces[name].items() if value is LIBRARY[name]]
        namespaces[name].update(dict.fromkeys(keys, namespace[name]))
    return loaded


def with_result_checked(source: Source, part: Part) -> Part:
    """A `wrap` that stops a wrong kind of result at the learner's function, before it breaks the library's."""
    if source.owner == "library" or (hint := returned_by(REPLACEABLE.get(source.name, object))) is Any:
        return part
    is_right_kind = fits(hint)

    @wraps(part)
    def checked(*args: Any, **kwargs: Any) -> Any:
        result = part(*args, **kwargs)
        if not is_right_kind(result):
            raise Unusable(source.name, result)
        return result

    return checked


def _link(name: str, namespace: dict[str, Any], parts: dict[str, Part]) -> None:
    """Where a part's module has imported another of the library's, put the loaded one."""
    used = {key: _LIBRARY_NAMES.get(id(value), name) for key, value in namespace.items()}
    namespace.update({key: parts[other] for key, other in used.items() if other != name and other in parts})


def _all_the_librarys(name: str, loaded: LoadedParts) -> bool:
    """Whether a part and all that it calls are the library's own. If not, the learner's must really run."""
    if loaded.sources[name] != model_source(LIBRARY[name]):
        return False
    called = unwrap(LIBRARY[name]).__code__.co_names
    return all(_all_the_librarys(other, loaded) for other in called if other in LIBRARY)


def _with_twin(name: str, model: Part, guard: Guard) -> Part:
    quick, steps = _TWINS[name]

    def counted(board: Board) -> Any:
        answer = quick(board)
        if answer is not None:
            guard.spend(steps(len(board) * len(board[0])))
        return answer

    return fast.twin(counted)(model)


def _load_one(guard: Guard, source: Source) -> dict[str, Any]:
    if source.is_program:
        return {source.name: lambda **names: guard.load(source, **names)}
    namespace = guard.load(source)
    part = namespace.get(source.entry)
    if id(part) in _LIBRARY_NAMES or not callable(part) or not hasattr(part, "__dict__"):
        raise NameError(f"name {source.entry!r} is not defined")
    return namespace
