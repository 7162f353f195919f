"""The project's own files: its pins, its metadata, and a wheel that links an environment to it."""

import os
import re
import tomllib
import zipfile
from pathlib import Path
from typing import Any

from installer.messages import Problem

ROOT = Path(__file__).resolve().parents[1]


def read_pins(path: Path) -> list[str]:
    if not path.is_file():
        raise Problem("missing", path)
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line.strip() for line in lines if line.strip() and not line.lstrip().startswith("#")]


def read_project(root: Path) -> dict[str, Any]:
    return dict(tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["project"])


def name_of(requirement: str) -> str:
    return re.split(r"[^\w.-]", requirement)[0].lower()


def link_wheel(root: Path, site: Path, folder: Path) -> Path:
    """Write a wheel that gives .venv the match3 command and points it at the sources here.

    `pip install -e` would need a build tool from the network, and writes an absolute path into a
    .pth file, which Python 3.11 misreads when the path has Turkish letters. This one is relative.
    """
    project = read_project(root)
    version, script = project["version"], project["scripts"]["match3"]
    name = f"match3-{version}"
    files = {
        "match3.pth": os.path.relpath(root, site),
        f"{name}.dist-info/METADATA": f"Metadata-Version: 2.1\nName: match3\nVersion: {version}",
        f"{name}.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any",
        f"{name}.dist-info/entry_points.txt": f"[console_scripts]\nmatch3 = {script}",
    }
    for file in (root / "match3/launch").glob("labextensions/*/**/[!.]*.*"):
        place = file.relative_to(root / "match3/launch").as_posix()
        files[f"{name}.data/data/share/jupyter/{place}"] = file.read_text(encoding="utf-8")
    record = f"{name}.dist-info/RECORD"
    files[record] = "\n".join(f"{path},," for path in [*files, record])
    wheel = folder / f"{name}-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        for path, text in files.items():
            archive.writestr(path, text + "\n")
    return wheel
