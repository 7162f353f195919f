"""`%%program`: a code cell that is a whole program. Its `input()` never holds up the kernel."""

from dataclasses import dataclass, field
from typing import Any

from match3.draw.card import Card
from match3.notebook.shell import running_shell, show
from match3.runner.program import program_source
from match3.runner.source import Source
from match3.text import Texts


@dataclass
class _Programs:
    texts: Texts
    latest: dict[str, tuple[str | None, Source]] = field(default_factory=dict)  # by name, with its cell's id
    cell_id: str | None = None

    def before_cell(self, info: Any) -> None:
        """A cell that has lost its first line no longer stands for the program that it was."""
        self.cell_id = info.cell_id
        self.latest = {
            name: kept for name, kept in self.latest.items() if not kept[0] or kept[0] != self.cell_id
        }

    def run(self, line: str, cell: str) -> None:
        from match3.notebook.terminal import terminal

        name = next(iter(line.split()), "program")
        self.latest[name] = self.cell_id, program_source(name, cell, first_line=2)
        show(terminal(self.latest[name][1], self.texts))

    def misplaced(self, line: str) -> None:
        show(Card("bad", "", [self.texts("practice.first_line")]))


def install(shell: Any, texts: Texts) -> None:
    if not hasattr(shell, "match3_programs"):
        programs = shell.match3_programs = _Programs(texts)
        shell.events.register("pre_run_cell", programs.before_cell)
        shell.register_magic_function(lambda line, cell: programs.run(line, cell), "cell", "program")
        for name in ("program", "%program"):
            shell.register_magic_function(lambda line: programs.misplaced(line), "line", name)
    shell.match3_programs.texts = texts


def last_run(name: str) -> Source | None:
    programs = getattr(running_shell(), "match3_programs", None)
    return programs.latest[name][1] if programs and name in programs.latest else None
