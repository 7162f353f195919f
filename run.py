# -*- coding: utf-8 -*-  # noqa: UP009
"""Install the workshop into .venv, once, and start it. Needs the standard library only.

python3 run.py [DIR] [--lang tr|en] [--no-browser] [--port N]    open the workshop
python3 run.py init|reset|handouts|report|build ...             any other match3 command
python3 run.py bundle DIR --platform windows                    a folder for a lab without internet
python3 run.py test [PYTEST ARGUMENTS]                          run the tests
python3 run.py lint                                             check style, types and imports
"""

# Old Pythons must get as far as the version check, so this file keeps to the syntax of 3.6.
# Python 2 stops at the first annotation and shows that line, so the advice stands there too.
import argparse
import contextlib
import errno
import json
import os
import platform
import shutil
import signal
import subprocess
import sys
import sysconfig
import time
import zipfile
from pathlib import Path

if tuple(sys.version_info) < (3, 11):
    sys.exit(
        "Bu Python cok eski: 3.11 ya da daha yenisi gerekiyor. https://www.python.org/downloads/\n"
        "This Python is too old: the workshop needs 3.11 or newer. (" + platform.python_version() + ")"
    )

import tomllib
from collections.abc import Callable, Iterator

ROOT = Path(__file__).resolve().parent
WINDOWS = os.name == "nt"
COMMANDS = ("start", "init", "reset", "handouts", "report", "build", "bundle", "test", "lint")
ALL_TESTS = ["-n", "auto", "--dist", "loadscope", "--nbval", "tests", "notebooks"]
LINTERS = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]
PINNED_ONLY = ["--no-deps", "--only-binary", ":all:"]

# These are needed before the library and its text files can be read, so both languages are shown.
MESSAGES = {
    "setup": (
        "Atölye kuruluyor. Bu iş bir kez yapılır ve birkaç dakika sürebilir.",
        "Setting up the workshop. This is done once and can take a few minutes.",
    ),
    "busy": (
        "Kurulum başka bir pencerede sürüyor. Bitince yeniden dene.",
        "The workshop is being set up in another window. Try again when it has finished.",
    ),
    "stopped": (
        "Durduruldu. Sürdürmek için aynı komutu yeniden çalıştır.",
        "Stopped. Run the same command again to carry on.",
    ),
    "network": (
        "Paketler indirilemedi. İnternet bağlantını kontrol edip yeniden dene. İnternetsiz kurulum: "
        "docs/install.md",
        "The packages could not be downloaded. Check your internet connection and try again. To install "
        "without internet, see docs/install.md",
    ),
    "no_wheel": (
        "Bu bilgisayara ({}) uygun bir paket bulunamadı. 64 bit Python 3.11 - 3.14 ile dene.",
        "A package could not be found for this computer ({}). Try a 64-bit Python 3.11 to 3.14.",
    ),
    "read_only": (
        "Buraya yazılamıyor: {}\nAtölye açıksa kapat; değilse klasörünü Belgeler gibi bir yere kopyala.",
        "Cannot write here: {}\nIf the workshop is open, close it; if not, copy its folder somewhere like "
        "Documents.",
    ),
    "disk_full": (
        "Diskte yer kalmadı. 1 GB kadar yer açıp yeniden dene.",
        "The disk is full. Free about 1 GB and try again.",
    ),
    "long_path": (
        "Klasörün yolu Windows için çok uzun. Klasörü C:\\match3 gibi kısa bir yere taşı.",
        "This folder's path is too long for Windows. Move it somewhere short, like C:\\match3.",
    ),
    "no_venv": (
        "Bu Python'da venv eksik. Debian, Ubuntu ve Pardus'ta şöyle kurulur: sudo apt install python3-venv",
        "This Python has no venv. On Debian, Ubuntu and Pardus, get it with: sudo apt install python3-venv",
    ),
    "failed": (
        "Kurulum tamamlanamadı. Aynı komutu yeniden deneyebilirsin. Ayrıntılar: {}",
        "The set-up did not finish. You can try the same command again. Details: {}",
    ),
    "missing": (
        "Bu kopyada bir dosya eksik: {}\nAtölyenin tamamını indir; ZIP dosyasıysa önce klasöre çıkar.",
        "This copy lacks a file: {}\nDownload the whole workshop; if it is a ZIP file, extract it first.",
    ),
    "misfit": (
        "Bu klasördeki paketler bu bilgisayara uymuyor. Bilgisayar: {}. Paketler: {}.\n"
        "Uygun bir Python kur ya da öğretmeninden bu bilgisayar için yeni bir kopya iste.",
        "The packages in this folder do not fit this computer. Computer: {}. Packages: {}.\n"
        "Install a Python that fits, or ask your teacher for a copy made for this computer.",
    ),
    "damaged": (
        "Bu klasördeki paketler eksik ya da bozuk: {}\nAtölye klasörünü yeniden kopyala.",
        "The packages in this folder are incomplete or damaged: {}\nCopy the workshop's folder again.",
    ),
    "occupied": (
        "Burası kullanılamaz: {}\nBoş ya da yeni bir klasör seç.",
        "This place cannot be used: {}\nChoose an empty or new folder.",
    ),
    "incomplete": ("Paketler tamamlanamadı. Eksikler: {}", "The packages are not complete. Missing: {}"),
    "bundled": (
        "Hazır: {}\nKlasörü her bilgisayara kopyala ve içinde şunu çalıştır: python3 run.py "
        "(Windows: py run.py)",
        "Ready: {}\nCopy the folder to each computer and run this in it: python3 run.py (Windows: py run.py)",
    ),
}
# The first of these found in pip's output names the cause.
CAUSES = {
    "No space left": "disk_full",
    "Errno 28": "disk_full",
    "Long Path": "long_path",
    "WinError 206": "long_path",
    "Retrying": "network",
    "Could not fetch URL": "network",
    "timed out": "network",
    "Connection": "network",
    "No matching distribution": "no_wheel",
}


class Problem(Exception):
    """A reason to stop: a key of MESSAGES, then the values for its gaps."""


def say(key: str, *values: object) -> None:  # Python 3.11+ gerekli / needed: try "python3 run.py"
    """Print a message in both languages, in plain letters where the console has no Turkish ones."""
    text = "\n".join(message.format(*values) for message in MESSAGES[key])
    encoding = sys.stderr.encoding or "ascii"
    for letter, plain in zip("çğıöşüÇĞİÖŞÜ", "cgiosuCGIOSU", strict=True):
        if not letter.encode(encoding, "ignore"):
            text = text.replace(letter, plain)
    print(text.encode(encoding, "replace").decode(encoding), file=sys.stderr, flush=True)


def this_computer() -> str:
    """The name under which a bundle lists this Python, like 'windows 3.12'."""
    machine = sysconfig.get_platform() if WINDOWS else platform.machine()  # 32-bit Python, 64-bit Windows
    names = {
        "win32-win-amd64": "windows",
        "linux-x86_64": "linux",
        "darwin-arm64": "macos",
        "darwin-x86_64": "macos-intel",
    }
    system = f"{sys.platform}-{machine}"
    return f"{names.get(system, system)} {sys.version_info[0]}.{sys.version_info[1]}"


def read_pins(path: Path) -> list[str]:
    if not path.is_file():
        raise Problem("missing", path)
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line.strip() for line in lines if line.strip() and not line.lstrip().startswith("#")]


def drop_broken_wheels(folder: Path) -> None:
    """Delete downloads that were cut short, which pip would otherwise take as done."""
    for wheel in folder.glob("*.whl"):
        if not zipfile.is_zipfile(wheel):
            wheel.unlink()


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
        self.log = self.kept / "log.txt"
        self.manifest = root / "wheels" / "bundle.json"
        self.bundled = self.manifest.parent.is_dir()
        self.wheels = self.manifest.parent if self.bundled else self.kept / "wheels"

    def installed(self) -> list[str]:
        """The pins in place: none if the install is unfinished, was made elsewhere or has lost its Python."""
        probe = "import importlib.metadata as m; m.version('match3')"
        try:
            stamp = json.loads(self.stamp.read_text(encoding="utf-8"))
            if stamp["root"] == self.place and self.succeeds([self.python, "-I", "-c", probe]):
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
            if not self.bundled:
                self.download(pins)
            self.stamp.unlink(missing_ok=True)
            self.install(pins)
            current = {pin for path in pins.parent.glob("*.txt") for pin in read_pins(path)}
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
        self.run([python, "-m", "venv", "--without-pip", self.folder], "Python")
        # Debian and its kin ship venv without ensurepip: then a bundle's pip or the system's steps in.
        offline: list[str | Path] = ["--no-index", "--find-links", self.wheels] if self.bundled else []
        ways: list[list[str | Path]] = [
            [self.python, "-m", "ensurepip"],
            *([self.python, pip / "pip", "install", *offline, "pip"] for pip in self.wheels.glob("pip-*")),
            [python, "-m", "pip", "--python", self.python, "install", *offline, "pip"],
        ]
        if not any(self.succeeds(way) for way in ways):
            raise Problem("no_venv")

    def download(self, pins: Path) -> None:
        self.wheels.mkdir(exist_ok=True)
        drop_broken_wheels(self.wheels)
        arguments: list[str | Path] = ["download", *PINNED_ONLY, "-r", pins, "--dest", self.wheels]
        if not self.succeeds([self.python, "-m", "pip", *arguments, *self.offline()]):
            self.fetch(arguments, "Paketler indiriliyor / Downloading")

    def fetch(self, arguments: "list[str | Path]", label: str) -> None:
        """Run pip with the network, counting the packages as they come."""
        self.run(
            [self.python, "-m", "pip", *arguments, "--retries", "2"],
            label,
            lambda: sum(map(self.log.read_bytes().count, [b"Collecting ", b"Processing "])),
        )

    def install(self, pins: Path) -> None:
        pip: list[str | Path] = [self.python, "-m", "pip", "install", *PINNED_ONLY, *self.offline()]
        site = Path(sysconfig.get_path("purelib", "venv", {"base": str(self.folder)}))
        try:
            self.run(
                [*pip, "--no-compile", "-r", pins],
                "Paketler kuruluyor / Installing",
                lambda: len(list(site.glob("*.dist-info"))),
            )
        except Problem as problem:
            log = self.log.read_bytes()
            if self.bundled and (problem.args[0] == "no_wheel" or b"is invalid" in log or b"BadZip" in log):
                raise Problem("damaged", self.wheels) from None
            raise
        self.run([*pip, "--force-reinstall", self.link_wheel(site)], "match3")

    def offline(self) -> "list[str | Path]":
        return ["--isolated", "--no-index", "--find-links", self.wheels]

    def link_wheel(self, site: Path) -> Path:
        """Write a wheel that gives .venv the match3 command and points it at the sources here.

        `pip install -e` would need a build tool from the network, and writes an absolute path into a
        .pth file, which Python 3.11 misreads when the path has Turkish letters. This one is relative.
        """
        project = tomllib.loads((self.root / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        version, script = project["version"], project["scripts"]["match3"]
        name = f"match3-{version}"
        files = {
            "match3.pth": os.path.relpath(self.root, site),
            f"{name}.dist-info/METADATA": f"Metadata-Version: 2.1\nName: match3\nVersion: {version}",
            f"{name}.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any",
            f"{name}.dist-info/entry_points.txt": f"[console_scripts]\nmatch3 = {script}",
        }
        record = f"{name}.dist-info/RECORD"
        files[record] = "\n".join(f"{path},," for path in [*files, record])
        wheel = self.kept / f"{name}-py3-none-any.whl"
        with zipfile.ZipFile(wheel, "w") as archive:
            for path, text in files.items():
                archive.writestr(path, text + "\n")
        return wheel

    def variables(self) -> dict[str, str]:
        """The process environment with .venv activated."""
        path = os.pathsep.join([str(self.scripts), os.environ.get("PATH", os.defpath)])
        return {**os.environ, "PATH": path, "VIRTUAL_ENV": str(self.folder)}

    def setup_variables(self) -> dict[str, str]:
        """The same for pip, which must not take packages found elsewhere as installed."""
        variables = {**self.variables(), "PYTHONUTF8": "1", "PYTHONUNBUFFERED": "1", "PIP_USER": "0"}
        variables.pop("PYTHONPATH", None)
        return {**variables, "PIP_DISABLE_PIP_VERSION_CHECK": "1", "PIP_NO_INPUT": "1"}

    def succeeds(self, command: "list[str | Path]") -> bool:
        return subprocess.run(command, capture_output=True, env=self.setup_variables()).returncode == 0

    def run(self, command: "list[str | Path]", label: str, count: "Callable[[], int] | None" = None) -> None:
        """Run one stage into the log, with a line of progress. A failure is raised as its cause."""
        start = time.monotonic()
        with self.log.open("wb") as log:
            process = subprocess.Popen(command, stdout=log, stderr=log, env=self.setup_variables())
        try:
            while True:
                with contextlib.suppress(subprocess.TimeoutExpired):
                    process.wait(0.5)
                done = f": {count()}" if count else ""
                shown = f"  {label}{done} ({time.monotonic() - start:.0f} s)"
                if process.returncode is not None:
                    break
                if sys.stderr.isatty():
                    print(shown, end="\r", file=sys.stderr, flush=True)
        finally:
            process.kill()
            process.wait()
        print(shown, file=sys.stderr, flush=True)
        if process.returncode:
            raise self.cause(self.log.read_text(encoding="utf-8", errors="replace"))

    def cause(self, output: str) -> Problem:
        for line in [line for line in output.splitlines() if line.startswith(("ERROR", "Error"))][-2:]:
            print(" ", line[:200].encode("ascii", "replace").decode(), file=sys.stderr)
        if "No module named venv" in output:
            return Problem("no_venv")
        if any(f"[Errno {number}]" in output for number in (errno.EACCES, errno.EPERM, errno.EROFS)):
            return Problem("read_only", self.folder)
        for sign, key in CAUSES.items():
            if sign in output:
                return Problem(key, this_computer())
        return Problem("failed", self.log)


def with_default_folder(command: str, arguments: list[str]) -> list[str]:
    """Name the learner's folder beside this file, unless the arguments or MATCH3_HOME name one."""
    folder = os.environ.get("MATCH3_HOME") or str(ROOT / "workshop")
    if command == "reset":
        return ["--dir", folder, *arguments]  # A later --dir wins.
    if command in ("start", "init"):
        parser = argparse.ArgumentParser(add_help=False)
        for option in ("--lang", "--port"):
            parser.add_argument(option, nargs="?")
        if all(word.startswith("-") for word in parser.parse_known_args(arguments)[1]):
            return [folder, *arguments]
    return arguments


def plan(arguments: list[str]) -> tuple[str, list[list[str]]]:
    """Which pins a command line needs, and the programs it runs in .venv."""
    command = "start"
    if arguments and arguments[0] in COMMANDS:
        command, *arguments = arguments
    if command == "lint":
        return "lint", LINTERS
    if command == "test":
        return "test", [["python", "-m", "pytest", *(arguments or ALL_TESTS)]]
    if command == "bundle":
        return "workshop", [["python", str(ROOT / "bundle.py"), *arguments]]
    # -P: a learner's random.py in the working directory must not stand in for Python's own.
    return "workshop", [["python", "-P", "-m", "match3", command, *with_default_folder(command, arguments)]]


def launch(environment: Environment, programs: list[list[str]]) -> int:
    """Run the programs, which handle Ctrl+C themselves, and give the worst exit status."""
    commands = [[str(environment.scripts / name), *rest] for name, *rest in programs]
    if len(commands) == 1 and not WINDOWS:  # On Windows, exec returns to the prompt at once.
        os.execve(commands[0][0], commands[0], environment.variables())
    signal.signal(signal.SIGINT, lambda *_: None)
    return max(abs(subprocess.call(command, env=environment.variables())) for command in commands)


def main() -> int:
    arguments = sys.argv[1:]
    if arguments in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    group, programs = plan(arguments)
    environment = Environment(ROOT)
    environment.prepare(group)
    if group == "lint" or arguments == ["test"]:
        os.chdir(ROOT)
    return launch(environment, programs)


def explained(job: Callable[[], int]) -> int:
    """Do a job, and turn what can go wrong into a message and an exit status."""
    try:
        return job()
    except Problem as problem:
        say(*problem.args)
    except KeyboardInterrupt:
        print(file=sys.stderr)
        say("stopped")
        return 130
    except OSError as error:
        if error.errno == errno.ENOSPC:
            say("disk_full")
        elif error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
            say("read_only", error.filename)
        else:
            say("failed", error)
    return 1


if __name__ == "__main__":
    sys.exit(explained(main))
