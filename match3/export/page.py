"""Puts the page together: the board's own scripts, the library's own modules, and the learner's game as data."""

import gzip
import json
from base64 import b64encode
from dataclasses import replace
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from match3.classroom import actions, names, workshop
from match3.course.loader import COURSE
from match3.draw.card import Card
from match3.export import credits, pyodide
from match3.gameplay import web_files
from match3.gameplay.own_game import MODEL_PARTS, OwnGame
from match3.gameplay.own_work import read_game
from match3.runner.source import model_source
from match3.storage.browser_drive import IN_BROWSER
from match3.storage.notices import sentences
from match3.storage.saved_work import SavedWork
from match3.text import Texts, subject

_PACKAGE = Path(__file__).parents[1]
_MODULES = (
    "__init__.py", "api.py", "draw/*.py", "export/__init__.py", "export/in_page.py", "game/*.py", "gameplay/*.py",
    "runner/*.py", "storage/*.py", "text/__init__.py",
)  # fmt: skip
_SUBJECTS = ("board", "input", "limits", "own", "work")


def export(work: SavedWork, texts: Texts, offline: bool = IN_BROWSER) -> actions.Reply:
    """The reply holds the file. Raises Refusal."""
    own, notices = read_game(work)
    title, author = own.design.title, own.design.author or workshop.name_in(work.home)
    own = replace(own, design=replace(own.design, title=title or texts("own.untitled"), author=author))
    try:
        content = page(own, _studied(work), texts, pyodide.runtime(texts) if offline else {}).encode()
    except pyodide.NotFetched as error:
        raise actions.Refusal(Card("bad", texts("own.not_exported"), [str(error)])) from None
    lines = [texts("own.needs_nothing" if offline else "own.needs_internet"), texts("own.how_to_open")]
    for source in (*own.rules, *own.saved):
        if source.name != "match_mask" and (packages := credits.lacking(source)):  # no game calls that one
            lines.append(texts("own.left_out", name=source.name, packages=", ".join(packages)))
    name = f"{names.for_file(own.design.title) or 'match3'}.html"
    card = Card("good", texts("own.exported"), [*lines, *sentences(notices, texts)])
    return actions.Reply(work, card, (name, content))


def page(own: OwnGame, studied: list[str], texts: Texts, runtime: dict[str, bytes]) -> str:
    """Without a `runtime`, the page fetches it."""
    design, running = own.design, credits.for_page(own)
    identity = json.dumps([design.title, design.author, design.levels])
    data = {
        "id": sha256(identity.encode()).hexdigest()[:16],
        "design": design.for_board(texts),
        "texts": web_files.texts(texts.lang),
        "words": subject(texts.lang, "own_page"),
        "credits": credits.sections(own, studied, texts),
        "python": {"address": pyodide.ADDRESS, "digests": pyodide.DIGESTS, "info": pyodide.INFO},
        "modules": _modules(),
        "game": {
            "lang": texts.lang,
            "subjects": {name: subject(texts.lang, name) for name in _SUBJECTS},
            "levels": design.levels,
            "saved": {source.name: source.text for source in running.saved},
            "rules": {rule.name: rule.text for rule in running.rules},
            "models": [model_source(part).text for part in MODEL_PARTS],
        },
    }
    packed = {
        name: b64encode(gzip.compress(content, 6, mtime=0)).decode() for name, content in runtime.items()
    }
    return Template(web_files.joined("page.html")).substitute(
        lang=texts.lang,
        title=escape(design.title),
        no_scripts=escape(texts("own_page.no_scripts")),
        connect="'none'" if runtime else pyodide.ADDRESS,
        style=web_files.joined("live.css", "page.css"),
        data=_in_a_script(data),
        runtime=_in_a_script(packed),
        script=web_files.joined(*web_files.LIVE_BOARD, "python.js", "page.js"),
    )


def _modules() -> dict[str, str]:
    paths = sorted(path for pattern in _MODULES for path in _PACKAGE.glob(pattern))
    return {path.relative_to(_PACKAGE).as_posix(): path.read_text(encoding="utf-8") for path in paths}


def _in_a_script(data: Any) -> str:
    """JSON in which nothing can end the element that holds it."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="replace").decode().replace("<", "\\u003c")


def _studied(work: SavedWork) -> list[str]:
    records = work.progress()[0].steps
    opened = [number for number in COURSE.numbers if getattr(records.get(str(number)), "solution", False)]
    return [name for number in opened for name in COURSE.exercise(number).names]
