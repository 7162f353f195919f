"""Errors in importing a module, and files that have a library's name."""

import sys
from pathlib import Path
from types import ModuleType

from match3.tutor.explain.failure import Failure, is_in_folder
from match3.tutor.explain.sentence import Diagnosis, say
from match3.tutor.explain.spelling import closest, kind_of_slip
from match3.tutor.explain.values import attributes

ALIASES = {"np": "numpy", "plt": "matplotlib.pyplot", "pd": "pandas", "widgets": "ipywidgets"}
LIBRARIES = {"match3", "numpy", "matplotlib", "ipywidgets"}
USUAL_MODULES = {
    "random",
    "math",
    "time",
    "json",
    "datetime",
    "os",
    "sys",
    "string",
    "turtle",
    "csv",
    *LIBRARIES,
}


def import_line(name: str) -> str:
    return f"import {ALIASES[name]} as {name}" if name in ALIASES else f"import {name}"


def own_file(failure: Failure) -> Diagnosis:
    """A file beside the notebook has a library's name, so that one of the two is out of reach."""
    error = failure.error
    if isinstance(error, AttributeError) and type(error.obj) is ModuleType:
        name, wanted = error.obj.__name__, error.name or ""
    elif isinstance(error, ImportError) and (
        found := failure.says(r"import name '(\w+)'|; '(\w+)' is not a")
    ):
        name, wanted = found[2] or error.name or "", found[1] or ""
    else:
        return []
    path = Path(f"{name}.py")
    if not (name in LIBRARIES or name in sys.stdlib_module_names) or not path.is_file():
        return []
    if is_in_folder(getattr(sys.modules.get(name), "__file__", None)) or name not in sys.modules:
        return say("own_file_hides", name=name)
    with path.open(encoding="utf-8", errors="replace") as file:
        return say("own_file_hidden", name=name) if wanted and wanted in file.read(100_000) else []


def failed_import(failure: Failure) -> Diagnosis:
    error = failure.error
    if isinstance(error, ModuleNotFoundError) and error.name:
        package, _, name = error.name.rpartition(".")
        if name == "py":
            return say("import_py", name=package)
        if name in ALIASES:
            return say("module_alias", name=name, line=import_line(name))
        if package in sys.modules and name in attributes(sys.modules[package]):
            return say("in_module", name=name, module=package)
        own = {path.stem for path in Path().glob("*.py")}
        likely = closest(name, {"pyplot"} if package else USUAL_MODULES | own)
        if likely:
            return say(kind_of_slip(name, likely), name=name, likely=likely)
        return say("no_module", name=error.name)
    if isinstance(error, ImportError) and (found := failure.says(r"cannot import name '(\w+)' from '(.+?)'")):
        likely = closest(found[1], attributes(sys.modules.get(found[2])))
        hint = say(kind_of_slip(found[1], likely), name=found[1], likely=likely) if likely else []
        return say("not_in_module", name=found[1], module=found[2]) + hint
    return []
