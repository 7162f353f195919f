"""The site beside a bare JupyterLite and beside the desktop, in Chromium: python benchmarks/site_speed.py

The bare site has the same JupyterLite and Pyodide, unchanged wheels of IPython and ipywidgets loaded at the start,
and one notebook that shows a button. Both are served from this computer, uncompressed. A visitor runs the first
cells as soon as they are on screen. A check is timed in the page, from the key press to the verdict.
"""

import json
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Browser, Page

from match3.course.loader import COURSE
from match3.launch.site import build, downloads
from match3.runner.source import model_source
from match3.text import Texts

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.browser.lab import FLAGS, Notebook, find_browser, launch, serve
from tests.browser.server import PATIENCE
from tests.platforms.site.visitor import Host, SiteNotebook, hosted

ROUNDS = 5
CHECKED = (1, 10, 20)  # the first, a usual one and the slowest
ONLY_OURS = ("anywidget", "beautifulsoup4", "numpy", "psygnal", "pyyaml", "soupsieve", "typst")
TIME_A_CHECK = """output => {
  window.took = new Promise(resolve => addEventListener("keydown", ({ timeStamp }) => {
    const before = output.querySelector(".match3-good");
    const done = () => ![null, before].includes(output.querySelector(".match3-good"));
    new MutationObserver(() => done() && resolve(performance.now() - timeStamp))
      .observe(output, { childList: true, subtree: true });
  }, { capture: true, once: true }));
}"""


def build_bare(scratch: Path, out: Path) -> None:
    fetched, runtime = downloads.fetch(Texts("en")), scratch / "package"
    with tarfile.open(next(fetched.glob("pyodide-*.tgz"))) as archive:
        archive.extractall(scratch, filter="data")
    for wheel in fetched.glob("*.whl"):
        if not wheel.name.lower().startswith(ONLY_OURS):
            shutil.copy(wheel, runtime)
    subprocess.run([sys.executable, "-m", "pip", "download", "-q", "jedi", "-d", runtime], check=True)
    lock = json.loads((runtime / "pyodide-lock.json").read_bytes())
    lock["packages"] = {
        name: lock["packages"]["micropip"]
        | {"name": name, "file_name": wheel.name, "sha256": sha256(wheel.read_bytes()).hexdigest()}
        for wheel in runtime.glob("*.whl")
        for name in [wheel.name.split("-")[0].replace("_", "-").lower()]
    }
    cell = {
        "cell_type": "code",
        "source": "import ipywidgets\nipywidgets.Button()",
        "metadata": {},
        "outputs": [],
    }
    python = {"kernelspec": {"name": "python", "display_name": "Python"}}
    kernel = {
        "pyodideUrl": "./pyodide/pyodide.mjs",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": list(lock["packages"])},
    }
    settings = {"litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel}}
    installed = Path(sys.prefix, "share/jupyter/labextensions")
    extensions = ["@jupyterlite/pyodide-kernel-extension", "@jupyter-widgets/jupyterlab-manager"]
    options = {
        "ignore_sys_prefix": True,
        "federated_extensions": [str(installed / name) for name in extensions],
    }
    (scratch / "files").mkdir()
    for name, content in {
        "package/pyodide-lock.json": lock,
        "files/bare.ipynb": {"nbformat": 4, "nbformat_minor": 4, "metadata": python, "cells": [cell]},
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": settings},
        "jupyter_lite_config.json": {"LiteBuildConfig": options},
    }.items():
        (scratch / name).write_text(json.dumps(content), encoding="utf-8")
    command = [sys.executable, "-m", "jupyterlite_core", "build", "--output-dir", str(out)]
    subprocess.run(command, cwd=scratch, check=True, capture_output=True)
    shutil.move(runtime, out / "pyodide")


def visit_bare(page: Page, address: str) -> None:
    page.goto(f"{address}bare/lab/index.html?path=bare.ipynb")
    SiteNotebook(page).start(0)
    page.locator(".jupyter-button").wait_for()


def visit_ours(page: Page, address: str) -> None:
    page.goto(f"{address}ours/?lang=tr")
    page.locator("[data-lang=tr] .m3s-skip").evaluate("link => link.click()")
    notebook = SiteNotebook(page)
    notebook.start(0)
    notebook.output(notebook.start(1)).locator("table").wait_for()


def two_visits(browser: Browser, host: Host, visit: Callable[[Page, str], None]) -> list[tuple[float, int]]:
    """The seconds and the bytes of each. The browser is closed in between."""
    found = []
    with TemporaryDirectory() as profile:
        for _ in range(2):
            open_browser = browser.browser_type.launch_persistent_context
            with open_browser(profile, executable_path=find_browser(), args=FLAGS) as context:
                page = context.new_page()
                page.set_default_timeout(PATIENCE * 1000)
                host.sent.clear()
                start = perf_counter()
                visit(page, host.address)
                found.append((perf_counter() - start, sum(size for _, size in host.sent)))
    return found


def check_times(notebook: Notebook) -> list[float]:
    times = []
    for number in CHECKED:
        exercise = COURSE.exercise(number)
        code = "\n".join(model_source(task.model).text for task in exercise.tasks)
        notebook.run(0, f"import match3\nfrom match3 import *\nstep = match3.step({number}, 'tr')\n{code}")
        notebook.run(1, f"step.check({', '.join(exercise.names)})")
        rounds = []
        for _ in range(ROUNDS):
            notebook.page.wait_for_timeout(1000)  # the notebook is being saved
            notebook.output(1).evaluate(TIME_A_CHECK)
            notebook.run(1)
            rounds.append(notebook.page.evaluate("took") / 1000)
        times.append(median(rounds))
    return times


def main(scratch: Path) -> int:
    build.build(scratch / "www/ours", Texts("en"))
    build_bare(scratch, scratch / "www/bare")
    with launch(find_browser() or sys.exit("Needs Chromium")) as browser, hosted(scratch / "www") as host:
        rounds = [
            [two_visits(browser, host, visit) for visit in (visit_ours, visit_bare)] for _ in range(ROUNDS)
        ]
        with browser.new_page() as page:
            page.set_default_timeout(PATIENCE * 1000)
            visit_ours(page, host.address)
            on_site = check_times(SiteNotebook(page))
        with serve(browser, scratch) as lab, lab.open(f"tr/{COURSE.lesson(1, 'tr').file_name}") as notebook:
            on_desktop = check_times(notebook)

    def typical(which: int, visit: int, measure: int) -> float:
        return median(one[which][visit][measure] for one in rounds)

    rows = [
        ("First output, seconds", typical(0, 0, 0), typical(1, 0, 0), 1.15),
        ("First output, MB", typical(0, 0, 1) / 1e6, typical(1, 0, 1) / 1e6, 1.15),
        ("Second visit against the first, MB", typical(0, 1, 1) / 1e6, typical(0, 0, 1) / 1e6, 0.01),
        *(
            (f"Check of step {number}, seconds", site, desktop, 3)
            for number, site, desktop in zip(CHECKED, on_site, on_desktop, strict=True)
        ),
    ]
    for name, ours, other, target in rows:
        print(f"{name}: {ours / other:.2f}x ({ours:.3f} against {other:.3f}); target at most {target}x")
    return int(any(ours / other > target for _, ours, other, target in rows))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        sys.exit(main(Path(folder)))
