"""The pinned Pyodide: where a page fetches it, and how a computer gets it to put inside a file."""

import shutil
import subprocess
import tarfile
from contextlib import suppress
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory

from match3.storage import browser_fetch, files
from match3.storage.browser_drive import IN_BROWSER
from match3.text import Texts

VERSION = "314.0.8"
ADDRESS = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"
INFO = {"abi_version": "2026_0", "arch": "wasm32", "platform": "emscripten_5_0_3", "python": "3.14.2"}
DIGESTS = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}


class NotFetched(ValueError):
    """Its message is for the learner."""


def cache() -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("match3", appauthor=False, ensure_exists=True)


def runtime(texts: Texts) -> dict[str, bytes]:
    """The files by name. A computer needs internet for them once."""
    if IN_BROWSER:
        found = {name: browser_fetch.fetch(browser_fetch.beside_python(name)) for name in DIGESTS}
    else:
        folder = cache() / f"pyodide-{VERSION}"
        found = {name: (folder / name).read_bytes() for name in DIGESTS if (folder / name).is_file()}
        if not _is_whole(found) and _is_whole(found := _download()):
            for name, content in found.items():
                files.write(folder / name, content)
    if not _is_whole(found):
        raise NotFetched(texts("own.no_python_here" if IN_BROWSER else "own.no_python"))
    return found


def _is_whole(found: dict[str, bytes]) -> bool:
    return {name: sha256(content).hexdigest() for name, content in found.items()} == DIGESTS


def _download() -> dict[str, bytes]:
    """With npm where there is one, since it knows the network's mirror. Most learners have none."""
    from urllib.request import urlopen

    if npm := shutil.which("npm"):
        with suppress(OSError, subprocess.SubprocessError, tarfile.TarError), TemporaryDirectory() as scratch:
            command = [npm, "pack", f"pyodide@{VERSION}", "--fetch-retries=0"]
            subprocess.run(command, cwd=scratch, capture_output=True, check=True, timeout=300)
            with tarfile.open(Path(scratch, f"pyodide-{VERSION}.tgz")) as archive:
                packed = {name: archive.extractfile(f"package/{name}") for name in DIGESTS}
                return {name: file.read() for name, file in packed.items() if file}
    with suppress(OSError, HTTPException):
        return {name: urlopen(ADDRESS + name, timeout=30).read() for name in DIGESTS}
    return {}
