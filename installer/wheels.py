"""A folder of wheels, and filling it: with the pins, or the nearest versions that fit this Python."""

import contextlib
import hashlib
import re
import zipfile
from pathlib import Path

from installer.commands import Command, Commands
from installer.computer import python_that_fits, this_computer
from installer.messages import Problem, say
from installer.project import name_of, read_pins

WHEELS_ONLY = ["--only-binary", ":all:"]  # a learner has no compiler
PINNED_ONLY = ["--no-deps", *WHEELS_ONLY]


class Wheels:
    def __init__(self, folder: Path, commands: Commands) -> None:
        self.folder, self.commands = folder, commands
        self.offline: Command = ["--isolated", "--no-index", "--find-links", folder]

    def download(self, pins: Path, ranges: list[str], installed: set[str]) -> Command:
        """See that the wheels are here. Returns pip's arguments for installing them.

        A pin that has no wheel gives way to its line in `ranges`, or to any version. The others stay.
        """
        self.folder.mkdir(exist_ok=True)
        drop_broken_wheels(self.folder)
        digest = hashlib.sha256(pins.read_bytes() + this_computer().encode()).hexdigest()[:8]
        loosened = self.folder / f"loosened-{digest}.txt"
        exact: Command = [*PINNED_ONLY, "-r", pins]
        nearest: Command = [*WHEELS_ONLY, "-r", loosened]
        for packages in (exact, nearest):
            look = [*self.commands.pip, "download", "--dest", self.folder, *packages, *self.offline]
            if self.commands.succeeds(look):
                return packages
        lacking = self._fetch_pins(
            [pin for pin in read_pins(pins) if not (pin in installed and self._has(pin))]
        )
        if not lacking:
            return exact
        names = [name_of(pin) for pin in lacking]
        say("other_versions", ", ".join(names))
        by_name = {name_of(line): line for line in ranges}
        kept = [pin for pin in read_pins(pins) if pin not in lacking]
        loosened.write_text("\n".join(kept + [by_name.get(name, name) for name in names]), encoding="utf-8")
        try:
            self._fetch(nearest)
        except Problem as problem:
            raise (python_that_fits() if problem.args[0] == "no_wheel" else problem) from None
        return nearest

    def _has(self, pin: str) -> bool:
        name, version = pin.split()[0].split("==")
        return any(self.folder.glob(f"{name.replace('-', '_')}-{version}-*.whl"))

    def _fetch_pins(self, pins: list[str]) -> list[str]:
        """Returns those that have no wheel here. pip stops at the first, so it is asked again for the rest."""
        try:
            if pins:
                self._fetch([*PINNED_ONLY, *pins])
            return []
        except Problem as problem:
            found = re.search(r"No matching distribution found for ([^\s;]+)", problem.output)
            if problem.args[0] != "no_wheel" or not found:
                raise
            if "(from versions: none)" in problem.output:
                name = name_of(found[1])
                raise (python_that_fits() if self._is_listed(name) else Problem("not_listed", name)) from None
        index = [pin.split()[0] for pin in pins].index(found[1])
        return [pins[index], *self._fetch_pins(pins[index + 1 :])]

    def _is_listed(self, name: str) -> bool:
        """Whether the index shows any file of a package. Only pip's debug output tells blocked from unfit."""
        with contextlib.suppress(Problem):
            self._fetch(["-vv", *PINNED_ONLY, name])
        file_name = "/" + name.replace("-", "[-_.]") + r"-\d"
        return bool(re.search(file_name.encode(), self.commands.log.read_bytes(), re.IGNORECASE))

    def _fetch(self, packages: Command) -> None:
        self.commands.fetch(
            ["download", "--dest", self.folder, *packages], "Paketler indiriliyor / Downloading"
        )


def drop_broken_wheels(folder: Path) -> None:
    """Delete downloads that were cut short, which pip would take as done, and a Mac's `._` files."""
    for wheel in folder.glob("*.whl"):
        if not zipfile.is_zipfile(wheel):
            wheel.unlink()
