"""Takes house rules from a notebook and tries them. A rule must run and give the right kind of thing, no more."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import wraps
from inspect import signature
from typing import Any

from match3.course.loader import COURSE
from match3.draw.card import Block, Card
from match3.game.parts import LIBRARY, REPLACEABLE, Part
from match3.gameplay.design import Design
from match3.gameplay.own_game import OwnGame
from match3.gameplay.own_session import OwnSession
from match3.gameplay.scene import Gesture
from match3.gameplay.session import Answer
from match3.gameplay.usable import UnusableValue
from match3.runner.capture import capture
from match3.runner.definitions import CannotCapture
from match3.runner.guard import Outcome
from match3.runner.linking import load, with_result_checked
from match3.runner.source import HOUSE_RULE, Source
from match3.text import Texts
from match3.tutor import feedback

GAMES = 2


class RuleRefused(Exception):
    def __init__(self, texts: Texts, *blocks: Block) -> None:
        self.card = Card("bad", texts("own.refused"), blocks)


def take(name: str, function: Any, texts: Texts) -> Source:
    """Raises RuleRefused."""
    if not callable(function):
        raise RuleRefused(texts, texts("draft.not_a_function", call=f"house_rule({name}=my_{name})"))
    if function in REPLACEABLE.values() or hasattr(function, "loaded_from"):
        raise RuleRefused(texts, texts("own.is_classic", name=name))
    parameters = list(signature(REPLACEABLE[name]).parameters)
    try:
        source = capture(function, HOUSE_RULE, LIBRARY)
        signature(function).bind(*parameters)
    except CannotCapture as error:
        why = texts(f"draft.{error.reason}", name=error.name, other=error.other, call="")
        raise RuleRefused(texts, why) from None
    except (TypeError, ValueError):
        raise RuleRefused(
            texts, texts("own.parameters", name=name, parameters=", ".join(parameters))
        ) from None
    return replace(source, name=name, owner="house")


def try_out(own: OwnGame, rules: Sequence[Source], texts: Texts) -> list[str]:
    """Play with them, and with the rules that are kept already. Those that no game called. Raises RuleRefused."""
    calls = Counter[str]()
    trial = OwnGame(Design(), rules=own.rules).with_rules(rules)
    for seed in range(GAMES):
        _play(_CountingSession(trial, texts, seed, calls), texts)
    uncalled = [rule for rule in rules if not calls[rule.name]]
    for rule in uncalled:
        _run_cases(rule, texts)
    return [rule.name for rule in uncalled if rule.name not in ("load_best", "save_best", "reach")]


def cause(failed: Outcome, texts: Texts) -> list[Block]:
    if isinstance(failed.error, UnusableValue):
        return [failed.error.sentence(texts)]
    return feedback.failure(failed, texts)


class _CountingSession(OwnSession):
    def __init__(self, own: OwnGame, texts: Texts, seed: int, calls: Counter[str]) -> None:
        self._calls = calls
        super().__init__(own, texts, seed=seed)

    def _checked(self, source: Source, part: Part) -> Part:
        checked = super()._checked(source, part)

        @wraps(checked, updated=())
        def counted(*arguments: Any, **options: Any) -> Any:
            self._calls[source.name] += 1
            return checked(*arguments, **options)

        return counted if source.owner == "house" else checked


def _play(session: OwnSession, texts: Texts) -> None:
    """By the hints, with clicks and swipes in turn."""

    def heed(answer: Answer | None) -> None:
        if answer and answer.failure:
            raise RuleRefused(texts, *cause(answer.failure, texts))

    def send(kind: Any, row: int = 0, col: int = 0, dx: float = 0, dy: float = 0) -> None:
        number = row * len(session.scene["board"][0]) + col
        heed(session.answer(Gesture(kind=kind, turn=session.scene["turn"], number=number, dx=dx, dy=dy)))

    heed(session.begin())
    for turn in range(session.game.moves):
        if len(session.scene["hint"]) != 2:
            break
        a, b = session.scene["hint"]
        if turn % 4:
            send("click", *a)
            send("click", *b)
        else:
            send("swipe", *a, dx=50 * (b[1] - a[1]), dy=50 * (b[0] - a[0]))
        send("rest")


def _run_cases(rule: Source, texts: Texts) -> None:
    """Those of the part's own step."""
    tasks: Mapping[str, Any] = {task.name: task for n in COURSE.numbers for task in COURSE.exercise(n).tasks}
    if task := tasks.get(rule.name):
        loaded = load([rule], wrap=with_result_checked)
        for case in task.cases:
            outcome = task.run(loaded, case).outcome
            if outcome.status != "done":
                raise RuleRefused(texts, *cause(outcome, texts))
