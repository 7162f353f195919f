"""The class report as an Excel file."""

import io
from collections.abc import Iterable, Sequence

from xlsxwriter import Workbook

from match3.classroom.marks_sheets import MarksSheets, as_text
from match3.classroom.summary import FILLS, PupilStep, Summary
from match3.storage.progress import HELP_KINDS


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
                    table.write_string(row, col, "".join(value.sign(texts)), fills.get(value.shade))
                elif isinstance(value, str):
                    table.write_string(row, col, as_text(value))
                else:
                    table.write_number(row, col, value)
        table.freeze_panes(1, 1)
        table.autofit(400)
        if more:
            for gap, key in enumerate(("self_reported", "legend_cells", "legend_help"), 2):
                table.write_string(row + gap, 0, texts(f"report.{key}"))
        else:
            table.autofilter(0, 0, row, len(heads) - 1)

    MarksSheets(book, summary).write()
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
    sheet(
        "ideas",
        "idea met firm shaky who",
        ([it.name, it.met, it.firm, len(it.shaky), ", ".join(it.shaky)] for it in summary.ideas),
    )
    sheet("files", "source cause", summary.notes)
    book.close()
    return content.getvalue()
