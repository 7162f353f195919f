"""Builds the site: JupyterLite, Python, the handouts and our two pages."""

import json
import shutil
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from match3.classroom.own_notebooks import key_of
from match3.course.loader import COURSE
from match3.course.notebooks import notebook
from match3.export import pyodide
from match3.launch.site import downloads, pages
from match3.launch.site.jupyterlite import JupyterLite, config_in
from match3.launch.site.runtime import LOCK, STARTUP, runtime
from match3.paper.handouts import write_handouts
from match3.storage import files
from match3.storage.folder import Settings
from match3.text import Texts, languages

MARK = "match3-site.json"
_PYTHON = f"python/{pyodide.VERSION}"


def build(out: Path, texts: Texts, hold_solutions: bool = False) -> None:
    """Into a new folder, or over an earlier site. What else lies beside that, such as `.git`, stays."""
    if out.exists() and not (out / MARK).is_file() and any(out.glob("[!.]*") if out.is_dir() else [out]):
        raise ValueError(texts("site.in_use", folder=out))
    fetched = downloads.fetch(texts)
    print(texts("site.building"))
    with TemporaryDirectory() as scratch:
        _write_first_files(Path(scratch, "files"), hold_solutions)
        site = Path(scratch, "site")
        _assemble(site, JupyterLite(Path(scratch), texts), fetched)
        files.write(out / MARK, json.dumps({"pyodide": pyodide.VERSION}))
        for entry in site.iterdir():
            if (out / entry.name).is_dir():
                shutil.rmtree(out / entry.name)
            shutil.move(entry, out / entry.name)


def _write_first_files(drive: Path, hold_solutions: bool) -> None:
    """The two that a newcomer may start with, to read while Python loads. Python writes the other notebooks."""
    for lang in languages():
        for first in (COURSE.basics[0], COURSE.numbers[0]):
            files.write(drive / key_of(first, lang), notebook(first, lang).to_json())
    Settings(hold_solutions=hold_solutions).save(drive)


def _assemble(site: Path, lite: JupyterLite, fetched: Path) -> None:
    python, packages, at_start = runtime(fetched, lite.kernel_wheels)
    for name, content in python.items():
        files.write(site / _PYTHON / name, content)
    kernel = {
        "pyodideUrl": f"./{_PYTHON}/pyodide.mjs",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {
            "packages": packages,
            "lockFileURL": f"./{_PYTHON}/{LOCK}?{sha256(python[LOCK]).hexdigest()[:10]}",
            "env": {"PYTHONSTARTUP": STARTUP},
        },
    }
    loading = {
        "script": lite.script(),
        "config": lite.config(kernel),
        "languages": {lang: config_in(lang) for lang in languages()},
        "sizes": {f"{_PYTHON}/{name}": len(python[name]) for name in at_start},
    }
    lite.move_into(site)
    handouts = {lang: _handouts(site, lang) for lang in languages()}
    for name, page in pages.pages(loading, handouts).items():
        files.write(site / name, page)
    files.write(site / ".nojekyll", "")  # or GitHub Pages would leave out the files that start with _


def _handouts(site: Path, lang: str) -> list[str]:
    """All but the teacher's copy, which comes last."""
    *sheets, answers = write_handouts(site / "handouts" / lang, lang)
    answers.unlink()
    return [path.relative_to(site).as_posix() for path in sheets]
