"""Reads a learner's own game from their folder, and stores changes to it."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from match3.game.errors import BadInput
from match3.game.parts import LIBRARY
from match3.gameplay.design import Design
from match3.gameplay.own_game import OwnGame
from match3.runner.source import Source
from match3.storage import own_files
from match3.storage.notices import Notice
from match3.storage.own_files import DESIGN, RULES
from match3.storage.saved_work import FOLDER, SavedWork


def read_design(work: SavedWork) -> tuple[Design, list[Notice]]:
    found, notices = own_files.read(work, DESIGN)
    try:
        return Design.from_data(json.loads(found.get(DESIGN, "{}"))), notices
    except BadInput as error:
        return Design(), [Notice("design_unusable", f"{FOLDER}/{DESIGN}", error)]
    except (ValueError, RecursionError) as error:
        return Design(), [Notice("design_damaged", f"{FOLDER}/{DESIGN}:{getattr(error, 'lineno', 1)}")]


def read_rules(work: SavedWork) -> tuple[list[Source], list[Notice]]:
    """Those that are switched off too."""
    found, notices = own_files.read(work, *RULES.values())
    return [Source(name, found[key], "house") for name, key in RULES.items() if key in found], notices


def read_game(work: SavedWork) -> tuple[OwnGame, list[Notice]]:
    design, of_design = read_design(work)
    saved, of_parts = work.in_use(LIBRARY)
    rules, of_rules = read_rules(work)
    in_use = [rule for rule in rules if rule.name not in design.rules_off]
    return OwnGame(design, saved, in_use), [*of_design, *of_parts, *of_rules]


def change_design(work: SavedWork, **entries: Any) -> tuple[bool, list[Notice]]:
    """Whether it is stored. Raises BadInput."""
    design, notices = read_design(work)
    if any(notice.key == "unreadable" for notice in notices):
        return False, notices
    text = json.dumps(asdict(design.changed(**entries)), ensure_ascii=False, indent=1)
    return work.save_file(DESIGN, text + "\n")


def switch_rules(work: SavedWork, names: Sequence[str], on: bool) -> tuple[bool, list[Notice]]:
    design, notices = read_design(work)
    if notices:  # storing the switch would put the classic look in place of the learner's
        return on, notices
    was_off = set(design.rules_off)
    off = was_off.difference(names) if on else was_off.union(names)
    return change_design(work, rules_off=list(off)) if off != was_off else (True, [])


def keep_rules(work: SavedWork, rules: Sequence[Source]) -> tuple[bool, list[Notice]]:
    results = [work.save_file(RULES[rule.name], rule.text) for rule in rules]
    results.append(switch_rules(work, [rule.name for rule in rules], on=True))
    return all(stored for stored, _ in results), [notice for _, notices in results for notice in notices]
