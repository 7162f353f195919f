"""Fetches Pyodide and the browser's packages with npm and pip, once. They are kept for building without internet."""

import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from match3.export.pyodide import VERSION, cache
from match3.text import Texts

PINS = Path(__file__).with_name("wheels.txt")


def fetch(texts: Texts) -> Path:
    """A folder with Pyodide's archive and the wheels."""
    folder = cache() / f"site-{sha256(VERSION.encode() + PINS.read_bytes()).hexdigest()[:12]}"
    if folder.is_dir():
        return folder
    if not (npm := shutil.which("npm")):
        raise ValueError(texts("site.no_npm"))
    print(texts("site.downloading"))
    pins = [line for line in PINS.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]
    with TemporaryDirectory(dir=cache()) as scratch:
        (fresh := Path(scratch, "all")).mkdir()
        _run([npm, "pack", f"pyodide@{VERSION}"], fresh, texts)
        pip = [
            sys.executable,
            "-I",
            "-m",
            "pip",
            "download",
            "--no-deps",
            "--only-binary=:all:",
            "--python-version=3.14",
        ]
        # PyYAML has no wheel for the browser. One for Linux works without its C part.
        yaml = next(pin for pin in pins if pin.startswith("pyyaml"))
        _run([*pip, "--platform=manylinux2014_x86_64", yaml], fresh, texts)
        _run([*pip, "--platform=pyemscripten_2026_0_wasm32", *sorted(set(pins) - {yaml})], fresh, texts)
        fresh.rename(folder)
    return folder


def _run(command: list[str], folder: Path, texts: Texts) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise ValueError(texts("site.not_downloaded", said=done.stderr.strip()[-1500:]))
