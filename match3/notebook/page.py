"""Answers the JupyterLab extension. docs/extension.md lists its requests; paths start at the server's root."""

import json
from base64 import b64decode, b64encode
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Any

from match3.classroom import actions, names, own_notebooks, workshop
from match3.classroom.actions import Refusal, Reply
from match3.classroom.hand_in import MOST_BYTES, HandIn
from match3.classroom.notebook_joining import checked_code
from match3.classroom.outline import Outline, StepOutline, steps_passed
from match3.course.lesson import BASICS, OVERVIEW, OWN_GAME, REVIEW
from match3.course.loader import COURSE
from match3.course.notebooks import linked, notebook
from match3.draw.card import Card
from match3.export.page import export
from match3.game.game import Game
from match3.gameplay.design import Design
from match3.gameplay.own_work import read_design
from match3.notebook import cell_limits
from match3.paper.certificate import make_certificate
from match3.storage.browser_drive import DRIVE, IN_BROWSER
from match3.storage.folder import MARKER, choose_language, workshop_of
from match3.storage.notebook_file import Notebook
from match3.storage.notices import sentences
from match3.storage.saved_work import SavedWork
from match3.text import Texts, languages, subject

Data = dict[str, Any]
_ROOT = DRIVE if IN_BROWSER else Path.cwd()


class Answer(Data):
    def _repr_mimebundle_(self, **options: Any) -> Data:
        return {"application/json": dict(self), "text/plain": ""}


def answer(encoded: str) -> Answer:
    cell_limits.lift()
    return Answer(respond(_ROOT, json.loads(b64decode(encoded))))


def respond(root: Path, request: Data) -> Data:
    texts = Texts(choose_language(None, root))
    try:
        with actions.explained(texts):
            data = (_about_a_step if "path" in request else _about_a_pupil)(root, request, texts)
    except Refusal as refusal:
        data = {"message": _message(refusal.card)}
    return {"texts": subject(texts.lang, "page"), **data}


def _about_a_pupil(root: Path, request: Data, texts: Texts) -> Data:
    if not (root / MARKER).is_file():
        raise Refusal(Card("bad", texts("handin.stopped"), [texts("handin.disk", cause=texts("work.gone"))]))
    homes = workshop.pupils(root)
    chosen = next((home for home in homes if _relative(home, root) == request.get("pupil")), None)
    work = SavedWork(chosen or root) if chosen or len(homes) == 1 else None
    try:
        with actions.explained(texts):
            reply = _act(root, work, request, texts)
    except Refusal as refusal:
        return {"message": _message(refusal.card), "state": _state(root, work, texts)}
    if reply is None:
        return {"state": _state(root, None, texts)}
    if reply.card and reply.is_question:
        choices = {"yes": texts("handin.mine_button"), "no": texts("handin.not_mine_button")}
        return {"question": _message(reply.card) | choices, "state": _state(root, work, texts)}
    data: Data = {"state": _state(root, reply.work, texts)}
    if reply.card:
        data["message"] = _message(reply.card)
    if reply.file:
        data["file"] = {"name": reply.file[0], "content": b64encode(reply.file[1]).decode()}
    return data


def _act(root: Path, work: SavedWork | None, request: Data, texts: Texts) -> Reply | None:
    match request["action"], work:
        case "add", _:
            return actions.add(root, request["name"], texts)
        case "restore", _:
            return actions.restore(
                work or SavedWork(root), b64decode(request["content"]), texts, request.get("mine")
            )
        case "rename", SavedWork():
            return actions.rename(work, request["name"], texts)
        case "hand_in", SavedWork():
            return actions.hand_in(work, texts)
        case "certificate", SavedWork():
            return make_certificate(work, texts)
        case "export", SavedWork():
            return export(work, texts)
        case "home", SavedWork():
            own_notebooks.supply_all(work, texts.lang)
            said = sentences(work.progress()[1], texts)
            return Reply(work, Card("bad", "", said) if said else None)
    return None


def _state(root: Path, work: SavedWork | None, texts: Texts) -> Data:
    people, design = _people(root, root, texts), read_design(work)[0] if work else Design()
    state = {
        "lang": texts.lang,
        "title": design.title or COURSE.lesson(OVERVIEW, texts.lang).title,
        "most_bytes": MOST_BYTES,
        "gems": design.for_board(texts)["gems"],
        "board": Game(seed=3).board,
        "pupils": sorted(people.values(), key=lambda pupil: names.order(pupil["label"])),
        "pupil": None,
    }
    if work:
        state["pupil"] = (
            people[work.home] | _progress(root, work, texts) | {"is_new": not workshop.has_work(work)}
        )
    return state


def _progress(root: Path, work: SavedWork, texts: Texts) -> Data:
    outline = Outline(work, texts.lang)

    def path_of(number: int) -> str:
        return _relative(own_notebooks.notebook_path(work.home, number, texts.lang), root)

    def tile(step: StepOutline) -> Data:
        lesson = COURSE.lesson(step.number, texts.lang)
        return {
            "number": step.number,
            "place": step.number % BASICS,
            "title": lesson.title,
            "heading": lesson.heading,
            "minutes": lesson.minutes,
            "practice": step.practice(texts),
            "path": _relative(step.path, root),
            "state": step.state,
            "outdated": step.outdated,
        }

    return {
        "count": len(outline.steps),
        "next": outline.next,
        "overview": path_of(OVERVIEW),
        "review": path_of(REVIEW),
        "own_game": path_of(OWN_GAME),
        "basics": list(map(tile, outline.basics)),
        "steps": list(map(tile, outline.steps)),
        "ideas": [{"name": texts(f"ideas.{idea}"), "state": state} for idea, state in outline.ideas.items()],
    }


def _people(folder: Path, root: Path, texts: Texts) -> dict[Path, Data]:
    """A restore can bring in a pupil's namesake, so a label may have a number."""
    people, seen = {}, Counter[str]()
    for home in workshop.pupils(folder):
        name = workshop.name_in(home)
        seen[names.fold(name)] += 1
        label, count = name or texts("handin.nameless"), seen[names.fold(name)]
        people[home] = {
            "folder": _relative(home, root),
            "name": name,
            "label": f"{label} ({count})" if count > 1 else label,
            "passed": steps_passed(SavedWork(home)),
        }
    return people


def _about_a_step(root: Path, request: Data, texts: Texts) -> Data:
    path = root / request["path"]
    found, work = Notebook.read(path), SavedWork(path.parent.parent)
    if not found or not found.edition or found.step not in COURSE.folders or found.lang not in languages():
        raise Refusal(Card("bad", texts("handin.no_step")))
    texts, fresh = Texts(found.lang), notebook(found.step, found.lang)
    is_the_steps = path == own_notebooks.notebook_path(work.home, found.step, found.lang)
    data: Data = {"texts": subject(texts.lang, "page")}
    if request["action"] != "step":
        if not is_the_steps:  # a kept copy, or a notebook that was moved
            raise Refusal(Card("bad", texts("handin.no_step")))
        kept = own_notebooks.reset(work, found.step, found.lang, request["action"] == "renew")
        data["message"] = _message(
            Card("good", texts("handin.fresh"), [texts("handin.old_kept", name=kept and kept.name)])
        )
        found = fresh
    if IN_BROWSER and is_the_steps:  # a newcomer to the site has only the first notebook, and it links on
        for number in linked(found.step).values():
            own_notebooks.supply(work, number, found.lang)
    home = next((folder for folder in path.parents if (folder / MARKER).is_file()), work.home)
    pupil = _people(workshop_of(home), root, texts)[home]
    cells = [
        asdict(cell) | _as_last_checked(SavedWork(home), fresh, cell)
        for cell in fresh.cells
        if cell.kind == "code"
    ]
    heading = COURSE.lesson(found.step, found.lang).heading
    about = {"number": found.step, "lang": found.lang, "heading": heading, "pupil": pupil, "cells": cells}
    return data | {"step": about | {"outdated": is_the_steps and found.edition != fresh.edition}}


def _as_last_checked(work: SavedWork, fresh: Notebook, cell: Any) -> Data:
    if "starter" not in cell.tags:
        return {}
    name = next(n for n in COURSE.exercise(fresh.step).names if own_notebooks.exercise_cell(fresh, n) is cell)
    parts = {source.name: source.text for source in work.sources([name])[0]}
    versions = checked_code(HandIn(work.progress()[0], parts), fresh.step, name)
    return {"name": name, "source": versions[-1] if versions else cell.source}


def _message(card: Card) -> Data:
    return {"tone": card.tone, "heading": card.heading, "lines": list(map(str, card.blocks))}


def _relative(path: Path, root: Path) -> str:
    """A workshop that lies round the server's root has no path from it."""
    return path.relative_to(root).as_posix() if path.is_relative_to(root) else "."
