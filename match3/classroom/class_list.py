"""Reads a class list as schools save it. docs/teachers.md says what it may look like."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from warnings import catch_warnings
from zipfile import ZipFile

import openpyxl
import xlrd

from match3.classroom import names
from match3.storage import files
from match3.text import Texts

MOST_BYTES, MOST_ROWS, MOST_COLUMNS = 2_000_000, 2000, 60
_MOST_UNPACKED = 30 * MOST_BYTES

Rows = list[list[str]]

# Headings in small plain letters, without spaces or a word such as "pupil's". The first that fits wins.
_WHOSE = r"^(ogr(enci(nin)?)?|students?|pupils?|learners?)"
_HEADINGS = {
    "whole": r"(adi?|isim|ismi)(ve)?(soyadi?|soyisim|soyismi)|soyadi?(ve)?adi?|tamadi?|fullname|name(and)?surname",
    "last": r"soyadi?|soyisim|soyismi|surname|lastname|familyname",
    "first": r"adi?|isim|ismi|(first|given|fore)?names?|",
    "number": r"(okul|school)?(no|nosu|numara|numarasi|number|id)",
}
_VAGUE = rf"no|{_WHOSE}(name)?"  # these yield to others: a bare "No" may only count the rows
_FOOTER = r"toplam|total|ortalama|average"


@dataclass(frozen=True)
class Entry:
    name: str
    number: str = ""

    def __str__(self) -> str:
        return f"{self.number} {self.name}".strip()


@dataclass(frozen=True)
class ClassList:
    entries: list[Entry]
    remarks: list[str]  # on what was passed over


def read_class_list(path: Path, texts: Texts) -> ClassList:
    """Raises OSError, or a ValueError that names the cause."""

    def say(key: str, **details: object) -> str:
        return texts(f"class_list.{key}", path=path.name, most=MOST_BYTES // 10**6, rows=MOST_ROWS, **details)

    with path.open("rb") as file:
        content = file.read(MOST_BYTES + 1)
    if len(content) > MOST_BYTES:
        raise ValueError(say("too_big"))
    try:
        tables = [(name, rows) for name, rows in _tables(content) if _header(rows)]
    except Exception as error:  # each library has many errors of its own for a damaged file
        raise ValueError(say("unreadable", cause=str(error)[:120] or type(error).__name__)) from None
    if not tables:
        is_page = files.decode(content).lstrip().startswith("<")
        raise ValueError(say("web_page" if is_page else "no_header"))
    (sheet, rows), *others = tables
    if len(rows) > MOST_ROWS:
        raise ValueError(say("too_big"))
    remarks = [say("other_sheet", sheet=name, used=sheet) for name, _ in others if name]
    entries: list[Entry] = []
    for line, entry, cells in _entries(rows):
        if entry is None or (entry.number and entry in entries):
            remarks.append(
                say("passed_over" if entry is None else "repeated", line=line, cells=" ".join(cells)[:80])
            )
        elif re.search(r"\?|\ufffd", entry.name):
            raise ValueError(say("lost_letters", line=line, name=entry.name))
        else:
            entries.append(entry)
    if not entries:
        raise ValueError(say("no_names"))
    return ClassList(entries, remarks)


def _tables(content: bytes) -> Iterator[tuple[str, Rows]]:
    """Each sheet by its name; of a text, each way to part it. The first bytes tell, for names of files often lie."""
    if content.startswith(b"PK"):
        if sum(entry.file_size for entry in ZipFile(io.BytesIO(content)).infolist()) > _MOST_UNPACKED:
            raise MemoryError
        with catch_warnings(action="ignore"):
            for sheet in openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True):
                cells = sheet.iter_rows(max_row=MOST_ROWS + 1, max_col=MOST_COLUMNS, values_only=True)
                yield sheet.title, _tidy(cells)
    elif content.startswith(b"\xd0\xcf\x11\xe0"):
        for old in xlrd.open_workbook(file_contents=content, logfile=io.StringIO()).sheets():
            yield old.name, _tidy(map(old.row_values, range(old.nrows)))
    else:
        text = files.decode(content)
        partings = [
            _tidy(csv.reader(io.StringIO(text), delimiter=sign, skipinitialspace=True)) for sign in ";\t,|"
        ]
        yield "", max(partings, key=lambda rows: len((_header(rows) or (0, {}))[1]))


def _tidy(rows: Iterator[Sequence[object]]) -> Rows:
    def text(cell: object) -> str:
        is_whole = isinstance(cell, float) and cell.is_integer()
        return "" if cell is None else names.tidy(str(cell).removesuffix(".0") if is_whole else str(cell))

    found = [list(map(text, row[:MOST_COLUMNS])) for row in islice(rows, MOST_ROWS + 1)]
    while found and not any(found[-1]):
        found.pop()
    return found


def _header(rows: Rows) -> tuple[int, dict[str, int]] | None:
    """The fullest row of headings, and what each column holds. A title may look like a lone heading."""
    found = [(at, columns) for at, row in enumerate(rows[:40]) if (columns := _columns(row))]
    return max(found, key=lambda one: len(one[1]), default=None)


def _columns(row: list[str]) -> dict[str, int]:
    """Nothing, unless one of them is for names."""
    columns: dict[str, int] = {}
    headings = ["".join(names.plain_words(cell)) for cell in row]
    for col in sorted(range(len(row)), key=lambda col: bool(re.fullmatch(_VAGUE, headings[col]))):
        rest = re.sub(_WHOSE, "", headings[col])
        for kind, form in _HEADINGS.items():
            if headings[col] and re.fullmatch(form, rest):
                columns.setdefault(kind, col)
    return columns if {"whole", "first"} & set(columns) else {}


def _entries(rows: Rows) -> Iterator[tuple[int, Entry | None, list[str]]]:
    """For each row under the header that holds anything: its number, its pupil if it has one, and its cells."""
    start, columns = _header(rows) or (0, {})
    wanted = ["whole"] if "whole" in columns else [kind for kind in ("first", "last") if kind in columns]
    for line, row in enumerate(rows[start + 1 :], start + 2):
        if any(row) and _columns(row) != columns:  # a printed list repeats its header on every page
            cell = {kind: row[col] if col < len(row) else "" for kind, col in columns.items()}
            name, number = names.tidy(" ".join(cell[kind] for kind in wanted)), cell.get("number", "")
            is_name = re.search(r"[^\W\d]", name) and not re.search(":" if number else r"[:\d]", name)
            is_footer = re.fullmatch(_FOOTER, "".join(names.plain_words(name)))
            yield line, Entry(name, number) if is_name and not is_footer else None, list(filter(None, row))
