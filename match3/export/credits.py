"""Which of a learner's code can run in an exported page, and what the page says of who wrote what."""

import ast
import sys
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from match3.game.parts import LIBRARY
from match3.gameplay.own_game import OwnGame
from match3.runner.source import Source
from match3.text import Texts


def lacking(source: Source) -> list[str]:
    """The packages that it imports and the page has not."""
    modules: set[str] = set()
    with suppress(SyntaxError, ValueError, RecursionError):  # the page will say that it does not load
        for node in ast.walk(ast.parse(source.text)):
            if isinstance(node, ast.Import | ast.ImportFrom):
                modules |= {(getattr(node, "module", None) or one.name).split(".")[0] for one in node.names}
    return sorted(modules - {"match3", *sys.stdlib_module_names})


def for_page(own: OwnGame) -> OwnGame:
    saved = [source for source in own.saved if not lacking(source)]
    return replace(own, saved=saved, rules=[rule for rule in own.rules if not lacking(rule)])


def sections(own: OwnGame, studied: Collection[str], texts: Texts) -> list[dict[str, Any]]:
    """`studied` are the parts whose model answer was opened before they passed."""
    running = for_page(own).sources()
    theirs = {source.name for source in running if source.owner != "library"}

    def listed(sources: Sequence[Source]) -> list[dict[str, str]]:
        return [{"name": one.name, "code": one.text, "remark": remark(one)} for one in sources]

    def remark(source: Source) -> str:
        said = [texts("own.studied")] if source.owner == "saved" and source.name in studied else []
        if source not in running:
            said.append(texts("own.not_in_page"))
        return "; ".join(said)

    others = ", ".join(name for name in LIBRARY if name not in theirs)
    found: list[dict[str, Any]] = [
        {"heading": texts("own.credit_rules"), "parts": listed(own.rules)},
        {"heading": texts("own.credit_saved"), "parts": listed(own.saved)},
    ]
    library = texts("own.credit_library_parts", names=others) if others else ""
    rest = {"heading": texts("own.credit_library"), "text": f"{texts('own.credit_board')} {library}".strip()}
    return [*(section for section in found if section["parts"]), rest]
