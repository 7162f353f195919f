"""The spreadsheet's marks, as formulas over its weights and counts. Each formula is stored with its value."""

from xlsxwriter import Workbook
from xlsxwriter.worksheet import Worksheet

from match3.classroom import marks
from match3.classroom.summary import Summary
from match3.course.loader import COURSE

_FIRST_NOTEBOOK = 9  # its row on the sheet of weights


def as_text(value: str) -> str:
    """XlsxWriter passes <r>...</r> through as XML."""
    return f" {value}" if value.startswith("<r>") else value


class MarksSheets:
    def __init__(self, book: Workbook, summary: Summary) -> None:
        self._summary, self._texts = summary, summary.texts
        names = [self._say(f"sheet_{name}") for name in ("marks", "weights", "counts")]
        self._marks, self._weights, self._counts = map(book.add_worksheet, names)
        self._in_weights, self._in_counts = (f"'{name}'!" for name in names[1:])
        self._bold, self._whole = book.add_format({"bold": True}), book.add_format({"num_format": "0"})
        self._open = book.add_format({"bg_color": "#fff3c4", "border": 1, "border_color": "#c8c8c8"})

    def write(self) -> None:
        self._write_weights()
        self._write_marks(last_count=self._write_counts())

    def _say(self, key: str) -> str:
        return self._texts(f"report.{key}")

    def _head(self, sheet: Worksheet, row: int, keys: str) -> None:
        sheet.write_row(row, 0, [self._say(key) for key in keys.split()], self._bold)

    def _write_weights(self) -> None:
        sheet, counted = self._weights, self._summary.counted
        sheet.write_string("A1", self._say("change_yellow"), self._bold)
        for row, (key, value) in enumerate({**marks.WEIGHTS, "aided": marks.AIDED}.items(), 1):
            sheet.write_string(row, 0, self._say(f"weight_{key}"))
            sheet.write_number(row, 1, value, self._open)
        self._head(sheet, _FIRST_NOTEBOOK - 2, "notebook is_counted tasks expected")
        for row, number in enumerate(COURSE.taught, _FIRST_NOTEBOOK - 1):
            sheet.write_string(row, 0, COURSE.lesson(number, self._texts.lang).heading)
            sheet.write_number(row, 1, int(number in counted), self._open)
            sheet.write_row(row, 2, [int(number in COURSE.numbers), marks.expected_practice(number)])
        last = _FIRST_NOTEBOOK + len(COURSE.taught) - 1
        flags = f"B{_FIRST_NOTEBOOK}:B{last}"
        sheet.data_validation(flags, {"validate": "list", "source": [0, 1]})
        sheet.data_validation(
            "B2:B5", {"validate": "decimal", "criteria": "between", "minimum": 0, "maximum": 100}
        )
        sheet.write_string("A7", self._say("counted_in_all"), self._bold)
        totals = {
            "C": sum(one in COURSE.numbers for one in counted),
            "D": sum(map(marks.expected_practice, counted)),
        }
        for col, total in totals.items():
            sheet.write_formula(
                f"{col}7", f"=SUMPRODUCT({flags},{col}{_FIRST_NOTEBOOK}:{col}{last})", None, total
            )
        sheet.set_column(0, 0, 62)
        sheet.set_column(1, 3, 18)

    def _write_counts(self) -> int:
        """The number of its last row."""
        sheet, row = self._counts, 0
        self._head(sheet, 0, "place learner notebook is_counted task task_aided solved solved_aided")
        for place, line in enumerate(self._summary.lines, 1):
            for at, one in enumerate(line.pupil.tallies if line.pupil else ()):
                if one.is_begun:
                    row += 1
                    sheet.write_number(row, 0, place)
                    sheet.write_string(row, 1, as_text(line.name))
                    sheet.write_string(row, 2, COURSE.lesson(one.number, self._texts.lang).heading)
                    flag = f"={self._in_weights}$B${_FIRST_NOTEBOOK + at}"
                    sheet.write_formula(row, 3, flag, None, int(one.number in self._summary.counted))
                    sheet.write_row(row, 4, [one.task, one.task_aided, one.practice, one.practice_aided])
        sheet.freeze_panes(1, 0)
        sheet.autofit(300)
        return max(2, row + 1)

    def _write_marks(self, last_count: int) -> None:
        sheet, weights = self._marks, self._in_weights
        self._head(sheet, 0, "place school_number learner share_tasks share_practice own_mark mark remark")
        of_tasks, of_practice, of_own, aided = (f"{weights}$B${row}" for row in range(2, 6))
        steps, expected = f"{weights}$C$7", f"{weights}$D$7"

        def column(letter: str) -> str:
            return f"{self._in_counts}${letter}$2:${letter}${last_count}"

        def earned(alone: str, helped: str, row: int) -> str:
            sums = [f"SUMIFS({column(one)},{column('A')},$A{row},{column('D')},1)" for one in (alone, helped)]
            return f"(100*{sums[0]}+{aided}*{sums[1]})"

        for place, line in enumerate(self._summary.lines, 1):
            row, shown = place + 1, line.mark
            sheet.write_number(place, 0, place)
            for col, text in (1, line.number), (2, line.name), (7, line.remark):
                sheet.write_string(place, col, as_text(text))
            sheet.write_blank(place, 5, None, self._open)
            if line.pupil:
                parts = [(f"{of_tasks}*({steps}>0)", "D"), (f"{of_practice}*({expected}>0)", "E")]
                parts.append((f"{of_own}*ISNUMBER(F{row})", "F"))
                weight = "+".join(one for one, _ in parts)
                total = "+".join(f"{one}*N({col}{row})" for one, col in parts)
                formulas = {
                    3: (f"={earned('E', 'F', row)}/MAX(1,{steps})", float(shown.tasks) if shown else 0),
                    4: (
                        f"=MIN(100,{earned('G', 'H', row)}/MAX(1,{expected}))",
                        float(shown.practice) if shown else 0,
                    ),
                    6: (
                        f'=IF({weight}>0,ROUND(ROUND(({total})/({weight}),6),0),"")',
                        shown.mark if shown else "",
                    ),
                }
                for col, (formula, value) in formulas.items():
                    sheet.write_formula(place, col, formula, self._bold if col == 6 else self._whole, value)
        for gap, key in enumerate(("marks_about", "self_reported"), 2):
            sheet.write_string(len(self._summary.lines) + gap, 0, self._say(key))
        sheet.freeze_panes(1, 3)
        for col, width in enumerate((5, 12, 30, 14, 14, 16, 14, 60)):
            sheet.set_column(col, col, width)
