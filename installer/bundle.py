"""Put the course and its pinned wheels in a folder that installs without a network.

Started by `python3 run.py bundle`, inside .venv: that is where pip and `packaging` are.
"""

import argparse
import json
import shutil
import sys
import zipfile
from collections.abc import Iterator
from email.parser import BytesHeaderParser
from functools import cache
from pathlib import Path

from packaging.requirements import Requirement
from packaging.tags import compatible_tags, cpython_tags, mac_platforms
from packaging.utils import canonicalize_name, parse_wheel_filename

from installer.computer import PYTHONS
from installer.environment import Environment
from installer.messages import Problem, explained, say
from installer.project import ROOT, read_pins
from installer.wheels import PINNED_ONLY, drop_broken_wheels

MANYLINUX = [*(f"manylinux_2_{glibc}" for glibc in range(28, 4, -1)), "manylinux2014", "manylinux1"]
# The wheel tags that each platform takes, then its sys_platform, platform_system and platform_machine.
PLATFORMS = {
    "windows": (["win_amd64"], "win32", "Windows", "AMD64"),
    "linux": ([f"{name}_x86_64" for name in MANYLINUX], "linux", "Linux", "x86_64"),
    "macos": (list(mac_platforms((13, 0), "arm64")), "darwin", "Darwin", "arm64"),
    "macos-intel": (list(mac_platforms((13, 0), "x86_64")), "darwin", "Darwin", "x86_64"),
}
# Only these are copied, so nothing of the teacher's own can travel with them.
COURSE = [
    "run.py",
    "installer",
    "pyproject.toml",
    "LICENSE",
    "README*.md",
    "requirements/workshop.txt",
    "match3",
    "docs",
]
LEFT_OUT = shutil.ignore_patterns("__pycache__", ".*", "my_game")


def markers(platform: str, release: str) -> dict[str, str]:
    """What a requirement's marker sees on that platform, under a Python release like '3.12.0'."""
    _, sys_platform, system, machine = PLATFORMS[platform]
    return {
        "os_name": "nt" if platform == "windows" else "posix",
        "sys_platform": sys_platform,
        "platform_system": system,
        "platform_machine": machine,
        "implementation_name": "cpython",
        "implementation_version": release,
        "platform_python_implementation": "CPython",
        "python_version": release.rpartition(".")[0],
        "python_full_version": release,
    }


def needed(lines: list[str], platform: str, release: str, extra: str = "") -> list[Requirement]:
    """The requirements that apply there. pip's --platform would judge them by this computer instead."""
    there = {**markers(platform, release), "extra": extra}
    return [each for each in map(Requirement, lines) if not each.marker or each.marker.evaluate(there)]


def releases(pins: list[str], platform: str, python: str) -> list[str]:
    """One patch release of that Python for each different set of pins: 3.11.2 and 3.11.9 differ."""
    found: dict[str, str] = {}
    for patch in range(30):
        found.setdefault(str(needed(pins, platform, f"{python}.{patch}")), f"{python}.{patch}")
    return list(found.values())


@cache
def requires(wheel: Path) -> list[str]:
    with zipfile.ZipFile(wheel) as archive:
        (name,) = (n for n in archive.namelist() if n.endswith(".dist-info/METADATA") and n.count("/") == 1)
        return BytesHeaderParser().parsebytes(archive.read(name)).get_all("Requires-Dist", [])


def missing(wheels: Path, pins: list[str], platform: str, release: str) -> Iterator[str]:
    """Every pin without a wheel that runs there, and every Requires-Dist that those wheels leave unmet."""
    major, minor, _ = map(int, release.split("."))
    name, platforms = f"cp{major}{minor}", PLATFORMS[platform][0]
    tags = {
        *cpython_tags((major, minor), [name], platforms),
        *compatible_tags((major, minor), name, platforms),
    }
    pinned = {canonicalize_name(pin.name): pin for pin in needed(pins, platform, release)}
    usable = {}
    for wheel in wheels.glob("[!.]*.whl"):
        project, version, _, wheel_tags = parse_wheel_filename(wheel.name)
        if wheel_tags & tags and project in pinned and version in pinned[project].specifier:
            usable[project] = version, wheel
    todo, seen = list(pinned.values()), set()
    while todo:
        requirement = todo.pop()
        project = canonicalize_name(requirement.name)
        if project not in usable or usable[project][0] not in requirement.specifier:
            yield f"{requirement.name}{requirement.specifier}"
            continue
        for extra in {"", *requirement.extras}:
            if (project, extra) not in seen:
                seen.add((project, extra))
                todo += needed(requires(usable[project][1]), platform, release, extra)


def download(wheels: Path, pins: list[str], platform: str, release: str) -> None:
    pinned = {f"{pin.name}{pin.specifier}" for pin in needed(pins, platform, release)}
    lacking = sorted(pinned & set(missing(wheels, pins, platform, release)))
    if lacking:
        tags = [f"--platform={tag}" for tag in PLATFORMS[platform][0]]
        options = [*PINNED_ONLY, "--python-version", release, *tags, "--dest", str(wheels)]
        label = f"{platform} {release.rpartition('.')[0]}"
        try:
            Environment(ROOT).commands.fetch(["download", *options, *lacking], label)
        except Problem as problem:
            raise (Problem("no_wheel", label) if problem.args[0] == "no_wheel" else problem) from None


def copy_course(source: Path, folder: Path) -> None:
    for path in (path for pattern in COURSE for path in source.glob(pattern)):
        copy = folder / path.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        if path.is_dir():
            if copy.exists():
                shutil.rmtree(copy)
            shutil.copytree(path, copy, ignore=LEFT_OUT, copy_function=shutil.copyfile)
        else:
            shutil.copyfile(path, copy)


def make(folder: Path, platforms: list[str], pythons: list[str]) -> int:
    """Fill a new folder, or bring an earlier bundle up to date and add to it."""
    wheels = folder / "wheels"
    manifest = wheels / "bundle.json"
    inside_course = folder == ROOT or any(folder.is_relative_to(ROOT / name) for name in [*COURSE, ".venv"])
    if inside_course or folder.is_file() or (any(folder.glob("[!.]*")) and not manifest.exists()):
        raise Problem("occupied", folder)
    wheels.mkdir(parents=True, exist_ok=True)
    if not manifest.exists():
        manifest.write_text("[]", encoding="utf-8")  # Lets an interrupted run be taken up again.
    drop_broken_wheels(wheels)
    pins = [*read_pins(ROOT / "requirements" / "workshop.txt"), "pip"]  # pip: for a Python without ensurepip.

    def gaps(platform: str, python: str) -> set[str]:
        return {
            gap for each in releases(pins, platform, python) for gap in missing(wheels, pins, platform, each)
        }

    for platform in platforms:
        for python in pythons:
            for release in releases(pins, platform, python):
                download(wheels, pins, platform, release)
            if lacking := gaps(platform, python):
                raise Problem("incomplete", ", ".join(sorted(lacking)))
    copy_course(ROOT, folder)
    targets = [f"{name} {python}" for name in PLATFORMS for python in PYTHONS if not gaps(name, python)]
    manifest.write_text(json.dumps(targets), encoding="utf-8")
    say("bundled", f"{folder} ({', '.join(targets)})")
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(prog="run.py bundle", description=__doc__.splitlines()[0])
    parser.add_argument("folder", metavar="DIR", type=Path)
    parser.add_argument(
        "--platform", required=True, nargs="+", action="extend", type=str.lower, choices=PLATFORMS
    )
    parser.add_argument("--python", nargs="+", action="extend", choices=PYTHONS, help="default: all of them")
    arguments = parser.parse_args()
    return make(arguments.folder.resolve(), arguments.platform, arguments.python or PYTHONS)


if __name__ == "__main__":
    sys.exit(explained(main))
