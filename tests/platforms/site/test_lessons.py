"""The solved notebooks under Pyodide, and the plots with and without matplotlib."""

import io
import json
from hashlib import sha256
from zipfile import ZipFile

from playwright.sync_api import expect

from match3.course.lesson import OWN_GAME, REVIEW
from match3.course.loader import COURSE
from tests.platforms.site.pupil import site_words
from tests.platforms.tools import ROOT

EXPOSE = "addEventListener('DOMContentLoaded', () => { document.body.dataset.exposeAppInBrowser = 'true' })"
EXECUTE = """async code => {
  const future = jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute({ code });
  let shown = "";
  future.onIOPub = ({ content }) => { shown += content.data?.["text/html"] ?? content.traceback ?? "" };
  return [(await future.done).content.status, shown];
}"""
DISTRIBUTION = "cdn.jsdelivr.net"
NO_PLOT = site_words("no_matplotlib", host=DISTRIBUTION)
LISTED = "import match3.notebook, pathlib, json\nlisted = pathlib.Path(match3.notebook.__path__[0], 'on_demand.json')\n"


def test_every_solved_notebook_runs_and_passes_and_only_its_plots_need_another_host(visit):
    pupil = visit()
    pupil.page.add_init_script(EXPOSE)
    pupil.begin()
    without_plots = set()
    for number in [*COURSE.taught, OWN_GAME, REVIEW]:
        path = ROOT / "notebooks/solved/tr" / COURSE.lesson(number, "tr").file_name
        pupil.page.evaluate(EXECUTE, "%reset -f")
        verdicts, previous = [], ""
        for cell in json.loads(path.read_bytes())["cells"]:
            if cell["cell_type"] == "code":
                status, shown = pupil.page.evaluate(EXECUTE, source := "".join(cell["source"]))
                if NO_PLOT in shown and "plot" in source:
                    without_plots.add(number)
                else:
                    assert status == "ok" and "match3-bad" not in shown, (number, source, shown)
                if previous.startswith("for-"):
                    assert "match3-good" in shown, (number, source, shown)
                previous = "".join(cell["metadata"].get("tags", [])[-1:])
                verdicts += [shown] if "check" in cell["metadata"].get("tags", []) else []
        assert bool(verdicts) == (number in COURSE.numbers)
        assert all("match3-good" in one and "kaydedildi" in one for one in verdicts), number
    assert without_plots == {27, 28, 29}
    assert {url.split("/")[2] for url in pupil.strays} == {DISTRIBUTION}
    pupil.strays.clear()
    pupil.go_home()
    pupil.expect_progress(29)


def test_matplotlib_is_fetched_at_the_first_plot_and_only_if_its_hashes_fit(visit):
    """The real wheels cannot be had here, so each is answered with a stand-in."""
    with ZipFile(content := io.BytesIO(), "w") as wheel:
        wheel.writestr("matplotlib/__init__.py", "rcParams = {}")
        wheel.writestr("matplotlib/pyplot.py", "def hist(scores): print('drawn', sum(scores))")
    pupil, asked = visit(), []

    def stand_in(route):
        asked.append(route.request.url.rpartition("/")[2].split("-")[0])
        route.fulfill(body=content.getvalue(), headers={"Access-Control-Allow-Origin": "*"})

    pupil.page.context.route(f"https://{DISTRIBUTION}/pyodide/**", stand_in)
    pupil.begin().run("match3.step(")
    assert asked == []
    plot = "import matplotlib.pyplot as plt\nplt.hist([20, 22])"
    expect(pupil.run(plot)).to_have_text(NO_PLOT)

    digest = sha256(content.getvalue()).hexdigest()
    repin = f"[wheel.update(digest='{digest}') for wheel in pins['matplotlib']]"
    pupil.run(f"{LISTED}pins = json.loads(listed.read_text())\n{repin}\nlisted.write_text(json.dumps(pins))")
    expect(pupil.run(plot)).to_contain_text("drawn 42")
    assert {"matplotlib", "pillow", "kiwisolver", "contourpy"} <= set(asked) and "numpy" not in asked
