"""The class report, as one self-contained page and as a spreadsheet."""

import io
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup
from xlsxwriter import Workbook

from match3.classroom.summary import LIMITS, PupilStep, Summary
from match3.draw.still import show
from match3.storage import files
from match3.storage.progress import HELP_KINDS
from match3.text import Texts, inline_html

PAGE, SPREADSHEET = "class_report.html", "class_report.xlsx"
FILLS = {"easy": "#dcf0dc", "some": "#a5d6a7", "hard": "#66b26b", "stuck": "#ffc48a", "started": "#e3ebfa"}


def write_report(root: Path, out: Path, texts: Texts) -> Summary:
    summary = Summary(root, texts)
    own = tuple(f"/{name}" for name in (PAGE, SPREADSHEET))  # `out` may lie in the folder that is read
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
    jinja.filters |= {"shade": _shade, "sign": lambda at: _sign(at, summary.texts)}
    template = jinja.from_string(Path(__file__).with_suffix(".html").read_text(encoding="utf-8"))
    return template.render(
        summary=summary,
        say=lambda key, **details: summary.texts(f"report.{key}", **details),
        fills=FILLS,
        help_kinds=HELP_KINDS,
        limits=LIMITS,
    )


def spreadsheet(summary: Summary) -> bytes:
    content, texts, pupils = io.BytesIO(), summary.texts, summary.pupils
    book = Workbook(content, {"in_memory": True})
    bold = book.add_format({"bold": True})
    fills = {shade: book.add_format({"bg_color": color, "align": "center"}) for shade, color in FILLS.items()}

    def sheet(name: str, columns: str, rows: Iterable[Sequence[object]], more: Sequence[int] = ()) -> None:
        """Text is always written as text: `write` would take =1+1 for a formula."""
        table = book.add_worksheet(texts(f"report.sheet_{name}"))
        heads = [*(texts(f"report.{column}") for column in columns.split()), *more]
        table.write_row(0, 0, heads, bold)
        row = 0
        for row, values in enumerate(rows, 1):
            for col, value in enumerate(values):
                if isinstance(value, PupilStep):
                    table.write_string(row, col, "".join(_sign(value, texts)), fills.get(_shade(value)))
                elif isinstance(value, str):  # XlsxWriter passes <r>...</r> through as XML
                    table.write_string(row, col, f" {value}" if value.startswith("<r>") else value)
                else:
                    table.write_number(row, col, value)
        table.freeze_panes(1, 1)
        table.autofit(400)
        if more:
            for gap, key in enumerate(("self_reported", "legend_cells", "legend_help"), 2):
                table.write_string(row + gap, 0, texts(f"report.{key}"))
        else:
            table.autofilter(0, 0, row, len(heads) - 1)

    begun = [(pupil.name, at) for pupil in pupils for at in pupil.steps if at.state != "new"]
    sheet(
        "class",
        "learner steps_passed hints puzzle solution updated source",
        (
            [it.name, it.count("passed"), *map(it.used, HELP_KINDS), it.updated, it.place, *it.steps]
            for it in pupils
        ),
        [step.number for step in summary.steps],
    )
    sheet(
        "steps",
        "learner step state attempts hints puzzle solution trouble",
        (
            [name, at.step.number, texts(f"report.{at.state}"), at.record.attempts]
            + [*(int(getattr(at.record, help_kind)) for help_kind in HELP_KINDS), at.trouble]
            for name, at in begun
        ),
    )
    sheet(
        "mistakes",
        "step learners times mistake ask board call who",
        (
            [it.step.number, len(it.pupils), it.times, it.say, it.ask]
            + [it.example.board, it.example.call, ", ".join(it.pupils)]
            for it in summary.mistakes
        ),
    )
    sheet(
        "code",
        "learner step part code",
        (
            [name, at.step.number, part, code]
            for name, at in begun
            for part, code in (at.parts | {texts("report.last_attempt"): at.record.code}).items()
            if code
        ),
    )
    sheet("files", "source cause", summary.notes)
    book.close()
    return content.getvalue()


def _shade(at: PupilStep) -> str:
    if at.state != "passed":
        return at.state
    return "easy" if at.record.attempts <= 2 else "some" if at.record.attempts <= 5 else "hard"


def _sign(at: PupilStep, texts: Texts) -> tuple[str, str]:
    """What a cell of the heat map says without its colour: the checks, and the furthest help taken."""
    checks = {"passed": str(at.record.attempts or 1), "stuck": f"!{at.record.attempts}", "started": "·"}
    help_kind = next((help_kind for help_kind in reversed(HELP_KINDS) if getattr(at.record, help_kind)), None)
    return checks.get(at.state, ""), texts(f"report.sign_{help_kind}") if help_kind else ""


def _board(text: str) -> Markup:
    with suppress(ValueError):
        return Markup(show(text)._repr_html_())
    return Markup()
