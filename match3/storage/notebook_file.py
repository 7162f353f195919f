"""A notebook without its outputs, and its form as an .ipynb file."""

import json
import re
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any

from match3.storage import files

_KERNEL = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}


@dataclass
class Cell:
    kind: str = "code"
    source: str = ""
    id: str = ""
    tags: list[str] = field(default_factory=list)


@dataclass
class Notebook:
    """`edition` is the fingerprint that the course gave it. A notebook of the learner's own making has none."""

    cells: list[Cell] = field(default_factory=list)
    step: int = 0
    lang: str = ""
    edition: str = ""

    @property
    def fingerprint(self) -> str:
        """Blank cells do not count, for Jupyter adds one when the last cell is run."""
        sources = filter(None, (cell.source.strip() for cell in self.cells))
        return sha256("\0".join(sources).encode(errors="replace")).hexdigest()[:12]

    @property
    def touched(self) -> bool:
        return self.fingerprint != self.edition and any(cell.source.strip() for cell in self.cells)

    def to_json(self) -> str:
        """Laid out as Jupyter itself would write it."""
        metadata: dict[str, Any] = {"kernelspec": _KERNEL}
        if self.edition:
            metadata["match3"] = {"step": self.step, "lang": self.lang, "fingerprint": self.edition}
        cells: dict[str, Any] = {}
        for cell in self.cells:
            unique = cell.id if re.fullmatch(r"[\w-]{1,50}", cell.id, re.ASCII) else "own"
            while unique in cells:
                unique = f"{unique[:40]}-{len(cells)}"
            cells[unique] = {**_as_data(cell), "id": unique}
        data = {"cells": list(cells.values()), "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
        return json.dumps(data, ensure_ascii=False, indent=1, sort_keys=True) + "\n"

    @classmethod
    def read(cls, path: Path) -> "Notebook | None":
        """None if the file is no notebook. Raises OSError."""
        try:
            data = json.loads(files.read(path))
            about = data.get("metadata", {}).get("match3", {})
            cells = [_from_data(cell) for cell in data["cells"]]
            return cls(
                cells,
                int(about.get("step", 0)),
                str(about.get("lang", "")),
                str(about.get("fingerprint", "")),
            )
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return None


def _as_data(cell: Cell) -> dict[str, Any]:
    kind = cell.kind if cell.kind in ("code", "markdown") else "raw"
    metadata = {"tags": cell.tags} if cell.tags else {}
    unrun: dict[str, Any] = {"execution_count": None, "outputs": []} if kind == "code" else {}
    return {"cell_type": kind, "metadata": metadata, "source": cell.source.splitlines(keepends=True), **unrun}


def _from_data(data: Any) -> Cell:
    source = "".join(data["source"]).encode(errors="replace").decode()  # JSON can hold half an emoji
    tags = [str(tag) for tag in data.get("metadata", {}).get("tags", [])]
    return Cell(str(data["cell_type"]), source, str(data.get("id", "")), tags)
