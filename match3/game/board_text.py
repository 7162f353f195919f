"""Cuts a board that was typed or pasted into rows of signs. Text that could mean two boards is refused."""

import re
import unicodedata

from match3.game.errors import BadInput

_SIGN = re.compile(r"-1|\S")
_DECIMAL = re.compile(r"-?\d\.\d*")
# Quotes go, and an editor's dashes become a minus.
_PLAIN = str.maketrans("−–", "--", "\"'“”‘’")


def rows_of_signs(text: str) -> list[list[str]]:
    """Each row's cells as they were written: "A", "3", "." or "-1", or a sign that is no gem."""
    text = unicodedata.normalize("NFKC", text).translate(_PLAIN)
    visible = "".join(sign for sign in text if unicodedata.category(sign) != "Cf")
    lines = visible.replace("/", "\n").splitlines()
    separator = next((sign for sign in "\t;," if any(sign in line.strip() for line in lines)), None)
    if separator:
        rows = _table(lines, separator)
    else:
        lines = [line for line in lines if line.strip()]
        rows = [_spaced(row, line, alone=len(lines) == 1) for row, line in enumerate(lines)]
    _refuse_headings(rows)
    return rows


def _spaced(row: int, line: str, alone: bool) -> list[str]:
    """Spaces mean nothing, unless they seem to part numbers ("10 2") or rows ("AAB CDA")."""
    words = line.split()
    if len(words) > 1:
        long_words = [word for word in words if len(_SIGN.findall(word)) > 1]
        for word in long_words:
            if _DECIMAL.fullmatch(word):
                raise BadInput("decimal", value=repr(word))
            if word.isdigit() or (alone and long_words == words):
                raise BadInput("several_signs", row=row, value=repr(word))
    return _SIGN.findall(line)


def _table(lines: list[str], separator: str) -> list[list[str]]:
    """Cells between separators, as a spreadsheet copies them. A blank one may be a hole, or a slip."""
    # A row of a spreadsheet has a tab between any two cells; a line with fewer is only indented.
    tabs_in_a_row = max(line.strip().count("\t") for line in lines)
    lines = [line for line in lines if line.strip() or 0 < tabs_in_a_row == line.count("\t")]
    indent = min(len(line) - len(line.lstrip("\t")) for line in lines)
    table = [[cell.strip() for cell in line[indent:].split(separator)] for line in lines]
    width = max((col + 1 for cells in table for col, cell in enumerate(cells) if cell), default=0)
    if width == 1:  # "AAB,\nCDA,": the separators only end the rows
        return [_spaced(row, cells[0], alone=False) for row, cells in enumerate(table)]
    # People end a row with a comma, but only a spreadsheet's blank column ends it with a tab.
    if width and all(len(cells) > width + (separator != "\t") for cells in table):
        raise BadInput("blank_cell", row=0, col=width)
    for row, cells in enumerate(table):
        for col, cell in enumerate(cells[:width]):
            if not cell:
                raise BadInput("blank_cell", row=row, col=col)
            if _DECIMAL.fullmatch(cell.replace(",", ".")):
                raise BadInput("decimal", value=repr(cell))
            if not _SIGN.fullmatch(cell):
                raise BadInput("several_signs", row=row, value=repr(cell))
    return [cells[:width] for cells in table]


def _refuse_headings(rows: list[list[str]]) -> None:
    """Letters above digits, or digits before letters, may be a table's headings."""
    if len(rows) < 2 or not all(rows):
        return
    top, below = "".join(rows[0]), "".join(sign for signs in rows[1:] for sign in signs)
    left, beside = "".join(signs[0] for signs in rows), "".join("".join(signs[1:]) for signs in rows)
    for edge, rest in (top, below), (left, beside):
        gems = rest.replace("-1", "").replace(".", "")
        if (edge.isalpha() and gems.isdigit()) or (edge.isdigit() and gems.isalpha()):
            raise BadInput("headings", value=repr(edge[:20]))
