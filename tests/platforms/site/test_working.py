"""Everything that a pupil does, with Python in the browser. Each start of it takes seconds, so tests do much."""

import io
import json
import re

from playwright.sync_api import expect
from pypdf import PdfReader

import match3
from match3.cli import main
from match3.text import Texts
from tests.browser.learner import PLAY
from tests.browser.workshop import answer, words
from tests.classroom.pupils import Computer
from tests.platforms.site.pupil import SCRATCH

TEXTS = Texts("tr")
# To Python, the computer is then forty times slower.
SLOW_PHONE = """import time
from match3.runner import budget, machine
budget.perf_counter = budget.process_time = machine.perf_counter = lambda: 40 * time.perf_counter()
print(match3.step(20, "tr").check(match3.playable_board).passed)"""


def test_a_step_a_move_a_reload_and_a_hand_in_that_goes_to_a_desktop_and_back(visit, tmp_path):
    pupil = visit()
    notebook = pupil.begin()
    expect(pupil.dialog).to_have_count(0)
    pupil.pass_step(1)
    expect(notebook.output("step.check(")).to_contain_text("kaydedildi")
    expect(pupil.run("step.watch(make_row)").locator(".m3-replay")).to_be_visible()
    expect(pupil.run("step.puzzle()").locator(".m3-puzzle li").first).to_be_visible()
    pupil.run(PLAY)
    board, twin = notebook.board(SCRATCH), match3.Game(seed=1)
    board.swap(move := match3.best_move(twin.board))
    twin.move(*move)
    assert (board.gems(), board.stat("score")) == (twin.board, twin.score)
    expect(pupil.run("print(gme)").locator(".match3-explained[lang=tr]")).to_contain_text("gme")
    notebook.start(SCRATCH, "print(input('Adın? ') + '!')")
    notebook.panel.locator(".jp-Stdin-input").fill("Çağrı")
    pupil.page.keyboard.press("Enter")
    expect(notebook.finish(SCRATCH)).to_contain_text("Çağrı!")

    pupil.arrive(2, notebook.panel.get_by_role("link", name="Sonraki:").click)
    pupil.type_into(pupil.exercise(2), "\n# yarım kaldı")
    notebook.run("match3.step(")
    pupil.page.reload()
    expect(notebook.cell(pupil.exercise(2))).to_contain_text("# yarım kaldı")
    pupil.go_home()
    pupil.expect_progress(1)
    expect(pupil.home).to_contain_text(words("download_help"))
    pupil.press("hand_in")
    _, content = pupil.download(lambda: pupil.type_name("Çağrı Işık"))

    (file := tmp_path / "hand_in.json").write_bytes(content)
    desktop = Computer(tmp_path / "desktop").set_up()
    assert main(["restore", str(file), str(desktop.home)]) == 0
    assert "# yarım kaldı" in next(desktop.home.glob("tr/02_*")).read_text(encoding="utf-8")
    content = desktop.passes(3).hands_in("Çağrı Işık")
    pupil.restore(content)
    pupil.expect_progress(2)
    assert json.loads(pupil.hand_in())["parts"] == json.loads(content)["parts"]
    _, pdf = pupil.download(lambda: pupil.press("certificate"))
    assert "Çağrı Işık" in PdfReader(io.BytesIO(pdf)).pages[0].extract_text()


def test_what_runs_on_is_stopped_and_a_slow_phone_stops_no_right_answer(visit):
    pupil = visit()
    notebook = pupil.begin()
    notebook.run("match3.step(")
    notebook.run("def make_row", "def make_row(gem, length):\n    while True:\n        pass")
    expect(notebook.run("step.check(")).to_contain_text("bir türlü bitmiyor")
    expect(pupil.run("rows = []\nwhile True:\n    rows.append([0] * 9999)")).to_contain_text(
        TEXTS("limits.stopped")
    )

    pupil.stop("kept = 7\nprint('begun')\nwhile True:\n    pass")
    expect(notebook.finish(SCRATCH)).to_contain_text("KeyboardInterrupt")
    pupil.stop("match3.simulate(1)  # loads numpy\nprint('begun')\nresults = match3.simulate(1_000_000)")
    expect(notebook.finish(SCRATCH)).to_contain_text(re.compile(r"Durduruldu.* \d+ / 1000000"))
    expect(pupil.run("print(kept * 6)")).to_contain_text("42")

    shorter = "from match3.notebook import cell_limits as c\nc.install(match3.text.Texts('tr'), c.Limits(seconds=.3))"
    pupil.run(shorter)
    expect(pupil.run("while True:\n    pass")).to_contain_text(TEXTS("limits.time"))
    expect(pupil.run(SLOW_PHONE)).to_contain_text("True")

    pupil.stop("print('begun')\nsum(range(10**12))")
    expect(notebook.notices).to_contain_text(words("restarted"))
    pupil.pass_step(1)
    assert answer(1).split()[-1] in notebook.cell("def make_row").inner_text()
