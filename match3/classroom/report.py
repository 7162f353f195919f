"""The class report: one self-contained page, and the spreadsheet beside it."""

from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from match3.classroom import marks, matching
from match3.classroom.class_list import read_class_list
from match3.classroom.spreadsheet import spreadsheet
from match3.classroom.summary import FILLS, LIMITS, Summary
from match3.draw.still import show
from match3.storage import files
from match3.storage.progress import HELP_KINDS
from match3.text import Texts, inline_html

PAGE, SPREADSHEET = "class_report.html", "class_report.xlsx"
ANSWERS = "class_matches.json"


def write_report(
    root: Path,
    out: Path,
    texts: Texts,
    roster: Path | None = None,
    steps: Sequence[int] | None = None,
    ask: matching.Ask = lambda find, entries: None,
) -> Summary:
    """`steps` are those that count for the marks."""
    listed = read_class_list(roster, texts) if roster else None
    summary = Summary(root, texts, listed, steps, ask, out / ANSWERS)
    # These may lie in the folder that is read.
    own = tuple(f"/{name}" for name in (PAGE, SPREADSHEET, ANSWERS, *([roster.name] if roster else [])))
    summary.notes = [note for note in summary.notes if not note[0].endswith(own)]
    for path, make in (out / PAGE, page), (out / SPREADSHEET, spreadsheet):
        try:
            files.write(path, make(summary))
        except OSError as error:  # name the file that Excel holds open, not the one written aside
            raise OSError(error.errno, error.strerror, str(path)) from error
    return summary


def page(summary: Summary) -> str:
    jinja = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    jinja.filters |= {"rich": lambda text: Markup(inline_html(text)), "board": _board}
    jinja.filters["rounded"] = marks.rounded
    script = Path(__file__).with_name("sorting.js").read_text(encoding="utf-8")
    template = jinja.from_string(Path(__file__).with_suffix(".html").read_text(encoding="utf-8"))
    return template.render(
        summary=summary,
        say=lambda key, **details: summary.texts(f"report.{key}", **details),
        fills=FILLS,
        help_kinds=HELP_KINDS,
        limits=LIMITS,
        weights=marks.WEIGHTS | {"aided": marks.AIDED},
        script=Markup(script),
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )


def _board(text: str) -> Markup:
    with suppress(ValueError):
        return Markup(show(text)._repr_html_())
    return Markup()
