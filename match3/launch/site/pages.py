"""The site's own pages: the landing page, and the one that loads the workshop."""

from pathlib import Path
from random import Random
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from match3.classroom.own_notebooks import key_of
from match3.course.lesson import OVERVIEW, label
from match3.course.loader import COURSE
from match3.draw.gems import GEMS
from match3.game.dealing import new_board
from match3.game.moves import best_move
from match3.text import FALLBACK, languages, subject


def pages(loading: dict[str, Any], handouts: dict[str, list[str]]) -> dict[str, str]:
    """Each has its style, script and every language in it, so that it shows after one request."""
    loader = FileSystemLoader(Path(__file__).with_name("web"))
    templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    in_order = sorted(languages(), key=lambda lang: lang != FALLBACK)
    words = {lang: _words(lang, handouts[lang]) for lang in in_order}
    board = new_board(6, 6, 6, Random(5))
    picture = {"gems": GEMS, "board": board, "move": best_move(board)}
    return {
        "index.html": templates.get_template("landing.html").render(words=words, **picture),
        "lab/index.html": templates.get_template("workshop.html").render(words=words, site=loading),
    }


def _words(lang: str, handouts: list[str]) -> dict[str, Any]:
    titles = {f"{number:02}": f"{number}. {COURSE.lesson(number, lang).title}" for number in COURSE.numbers}
    titles |= {f"00{label(number)}": COURSE.lesson(number, lang).heading for number in COURSE.basics}
    names = {path: Path(path).stem for path in handouts}
    return subject(lang, "site") | {
        "name": subject(lang, "language")["name"],
        "title": COURSE.lesson(OVERVIEW, lang).title,
        "basics": key_of(COURSE.basics[0], lang),
        "first": key_of(COURSE.numbers[0], lang),
        "sheets": {
            path: titles.get(name.split("_")[0], name.replace("_", " ").capitalize())
            for path, name in names.items()
        },
    }
