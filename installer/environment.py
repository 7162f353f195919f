"""Makes .venv, and keeps it in step with the pins."""

import contextlib
import errno
import json
import os
import shutil
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path

from installer.commands import Command, Commands
from installer.computer import WINDOWS, this_computer
from installer.messages import Problem, say
from installer.project import link_wheel, read_pins, read_project
from installer.wheels import PINNED_ONLY, Wheels


class Environment:
    """The .venv of one copy of the workshop.

    Wheels are downloaded first and kept, and installing reads only those. So a failed download harms
    nothing, and every kind of damage has one cure that needs no network: install again.
    """

    def __init__(self, root: Path) -> None:
        self.root = root
        self.place = os.fsencode(root).hex()  # Reads the same under every locale.
        self.folder = root / ".venv"
        self.scripts = self.folder / ("Scripts" if WINDOWS else "bin")
        self.python = self.scripts / ("python.exe" if WINDOWS else "python")
        self.stamp = self.folder / "installed.json"  # Absent while packages are being changed.
        self.kept = self.folder / "setup"  # Outlives a reinstall.
        self.manifest = root / "wheels" / "bundle.json"
        self.bundled = self.manifest.parent.is_dir()
        self.commands = Commands(self.python, self.kept, self.variables())
        self.wheels = Wheels(self.manifest.parent if self.bundled else self.kept / "wheels", self.commands)

    def installed(self) -> list[str]:
        """The pins in place: none if the install is unfinished, was made elsewhere or has lost its Python."""
        probe = "import importlib.metadata as m; m.version('match3')"
        try:
            stamp = json.loads(self.stamp.read_text(encoding="utf-8"))
            if stamp["root"] == self.place and self.commands.succeeds([self.python, "-I", "-c", probe]):
                return list(stamp["pins"])
        except (OSError, ValueError, KeyError, TypeError):
            pass
        return []

    def prepare(self, group: str) -> None:
        """See that requirements/<group>.txt is installed."""
        pins = self.root / "requirements" / f"{group}.txt"
        wanted = set(read_pins(pins))
        present = set(self.installed())
        if wanted <= present:
            return
        if self.bundled:
            self.check_bundle_fits()
        if not present and self.folder.is_symlink():
            self.folder.unlink()  # What it points at is someone else's.
        with self.lock():
            say("setup")
            if not present:
                self.create()
            packages: Command = [*PINNED_ONLY, "-r", pins]
            if not self.bundled:
                packages = self.wheels.download(pins, read_project(self.root)["dependencies"], present)
            self.stamp.unlink(missing_ok=True)
            self.install(packages)
            # A Mac leaves a binary ._name beside each file on a stick.
            current = {pin for path in pins.parent.glob("[!.]*.txt") for pin in read_pins(path)}
            stamp = {"root": self.place, "pins": sorted(wanted | (present & current))}
            self.stamp.write_text(json.dumps(stamp), encoding="utf-8")

    def check_bundle_fits(self) -> None:
        try:
            targets = json.loads(self.manifest.read_text(encoding="utf-8"))
        except (OSError, ValueError):
            raise Problem("damaged", self.manifest) from None
        if this_computer() not in targets:
            raise Problem("misfit", this_computer(), ", ".join(targets))

    @contextlib.contextmanager
    def lock(self) -> Iterator[None]:
        """Keep a second window out. The system lets go of the lock however this process ends."""
        self.kept.mkdir(parents=True, exist_ok=True)
        with (self.kept / "lock").open("wb") as file:
            try:
                if sys.platform == "win32":
                    import msvcrt

                    msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
                else:
                    import fcntl

                    fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except OSError as error:
                if error.errno in (errno.EAGAIN, errno.EACCES):  # Others: a network drive has no locks.
                    raise Problem("busy") from None
            yield

    def create(self) -> None:
        """Make an empty environment with pip in it."""
        python = getattr(sys, "_base_executable", sys.executable)  # Not the one about to be deleted.
        self.stamp.unlink(missing_ok=True)
        for path in set(self.folder.iterdir()) - {self.kept}:
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()
        self.commands.run([python, "-m", "venv", "--without-pip", self.folder], "Python")
        # Debian and its kin ship venv without ensurepip: then a bundle's pip or the system's steps in.
        offline: Command = ["--no-index", "--find-links", self.wheels.folder] if self.bundled else []
        ways: list[Command] = [
            [self.python, "-m", "ensurepip"],
            *(
                [self.python, pip / "pip", "install", *offline, "pip"]
                for pip in self.wheels.folder.glob("pip-*")
            ),
            [python, "-m", "pip", "--python", self.python, "install", *offline, "pip"],
        ]
        if not any(self.commands.succeeds(way) for way in ways):
            raise Problem("no_venv")

    def install(self, packages: Command) -> None:
        pip: Command = [*self.commands.pip, "install", *self.wheels.offline]
        site = Path(sysconfig.get_path("purelib", "venv", {"base": str(self.folder)}))
        try:
            self.commands.run(
                [*pip, "--no-compile", *packages],
                "Paketler kuruluyor / Installing",
                lambda: len(list(site.glob("*.dist-info"))),
            )
        except Problem as problem:
            log = self.commands.log.read_bytes()
            if self.bundled and (problem.args[0] == "no_wheel" or b"is invalid" in log or b"BadZip" in log):
                raise Problem("damaged", self.wheels.folder) from None
            raise
        self.commands.run([*pip, "--force-reinstall", link_wheel(self.root, site, self.kept)], "match3")

    def variables(self) -> dict[str, str]:
        """The process environment with .venv activated."""
        path = os.pathsep.join([str(self.scripts), os.environ.get("PATH", os.defpath)])
        variables = {**os.environ, "PATH": path, "VIRTUAL_ENV": str(self.folder)}
        # pip compiles nothing, to be quick. Without a cache, every kernel would compile all that it imports.
        variables.pop("PYTHONDONTWRITEBYTECODE", None)
        return variables
