"""Puts Python into a site: Pyodide, and wheels with nothing in them that a browser has no use for."""

import io
import json
import re
import tarfile
from collections.abc import Iterator, Mapping
from hashlib import sha256
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from match3.export import pyodide

Files = Mapping[str, bytes]

LOCK = "pyodide-lock.json"
STARTUP = "/lib/python3.14/site-packages/match3/notebook/in_browser_startup.py"
_PACKAGE = Path(__file__).parents[2]
_DISTRIBUTION = f"https://cdn.jsdelivr.net/pyodide/v{pyodide.VERSION}/full/"
_UNUSED = re.compile(
    r"/(tests|testing/plugin|f2py|include|_examples|__pycache__|labextensions|_core/lib|random/lib)/|\.(pyi|pxd|map|a)$"
    r"|\.data/|linux-gnu\.so$|^match3/launch/|/\._"
)


def runtime(downloads: Path, kernel_wheels: Path) -> tuple[dict[str, bytes], list[str], list[str]]:
    """The files by name, the packages that a kernel starts with, and the files that it needs for that."""
    with tarfile.open(next(downloads.glob("pyodide-*.tgz"))) as archive:
        found = {Path(entry.name).name: archive.extractfile(entry) for entry in archive}
        own = {name: file.read() for name, file in found.items() if file}
    upstream = json.loads(own[LOCK])
    wheels = dict(_wheel(path) for path in (*sorted(downloads.glob("*.whl")), *_kernels_own(kernel_wheels)))
    typst = wheels.pop("typst")
    on_demand = {
        "typst": [{"url": typst[0], "digest": sha256(typst[1]).hexdigest()}],
        "matplotlib": list(_from_distribution("matplotlib", upstream["packages"], {*wheels})),
    }
    wheels["match3"] = _packed(
        "match3", {**_library(), "match3/notebook/on_demand.json": json.dumps(on_demand).encode()}
    )
    # The kernel insists on a package of this name. IPython completes names without it, and starts sooner.
    wheels["jedi"] = _packed("jedi", {})
    packages = {name: _lock_entry(name, *wheel) for name, wheel in wheels.items()}
    lock = json.dumps({"info": upstream["info"], "packages": packages}).encode()
    at_start = {name: own[name] for name in pyodide.DIGESTS} | dict(wheels.values())
    return at_start | dict([typst]) | {LOCK: lock}, list(packages), list(at_start)


def _kernels_own(folder: Path) -> list[Path]:
    return [next(folder.glob(f"{name}-*.whl")) for name in ("ipykernel", "piplite", "pyodide_kernel")]


def _wheel(path: Path) -> tuple[str, tuple[str, bytes]]:
    name = path.name.split("-")[0].lower().replace("_", "-")
    if name == "typst":  # nearly all of it is one file, which would take long to pack again
        return name, (path.name, path.read_bytes())
    with ZipFile(path) as archive:
        return name, _packed(name, {entry: archive.read(entry) for entry in archive.namelist()})


def _library() -> dict[str, bytes]:
    paths = (path for path in sorted(_PACKAGE.rglob("*")) if path.is_file())
    return {path.relative_to(_PACKAGE.parent).as_posix(): path.read_bytes() for path in paths}


def _packed(name: str, entries: Files) -> tuple[str, bytes]:
    """Named by its content, so that a browser keeps it until it changes and no longer."""
    content = io.BytesIO()
    with ZipFile(content, "w") as archive:
        for entry, data in entries.items():
            if not _UNUSED.search(entry) and not entry.endswith("/"):
                archive.writestr(ZipInfo(entry), data, ZIP_DEFLATED, 9)
    return f"{name}-{sha256(content.getvalue()).hexdigest()[:10]}.zip", content.getvalue()


def _lock_entry(name: str, file_name: str, content: bytes) -> dict[str, Any]:
    fixed = {"version": "0", "install_dir": "site", "package_type": "package", "depends": [], "imports": []}
    return {"name": name, "file_name": file_name, "sha256": sha256(content).hexdigest(), **fixed}


def _from_distribution(name: str, packages: Mapping[str, Any], had: set[str]) -> Iterator[dict[str, str]]:
    if name not in had:
        had.add(name)
        for needed in packages[name]["depends"]:
            yield from _from_distribution(needed, packages, had)
        yield {"url": _DISTRIBUTION + packages[name]["file_name"], "digest": packages[name]["sha256"]}
