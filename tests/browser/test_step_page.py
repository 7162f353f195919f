"""What the extension does for a step's notebook."""

import json
import re

from playwright.sync_api import expect

from match3.text import Texts, subject
from tests.browser.workshop import OWN_SESSION, Workshop, answer, step_path, words

TEXTS = Texts("tr")
LAB_WORDS = subject("tr", "page")["jupyterlab"]
BOARD, HELP = "step.play(", "step.help("


def expect_asleep(notebook):
    offer = notebook.output(BOARD).locator(".m3w-offer")
    expect(offer).to_contain_text(words("asleep"))
    expect(notebook.output(BOARD).locator(".jp-OutputArea-output").filter(visible=True)).to_have_count(0)
    return offer


def wake(workshop):
    workshop.press("wake", expect_asleep(workshop.notebook))
    expect(workshop.notebook.output(BOARD).locator(".m3-live")).to_be_visible()
    workshop.notebook.board(BOARD).click((0, 0))
    expect(workshop.page.locator(".m3w-offer")).to_have_count(0)
    expect(workshop.dialog).to_have_count(0)


def press_on_cell(workshop, which, key):
    workshop.notebook.cell(which).locator(".jp-InputPrompt").click()
    workshop.page.keyboard.press(key)


def test_a_board_says_that_it_is_asleep_however_its_kernel_ended_and_wakes_on_a_click(workshop):
    notebook = workshop.open_step(1)
    for cell in ("match3.step(", "def make_row", BOARD):
        notebook.run(cell)
    notebook.board(BOARD)
    expect(workshop.page.locator(".m3w-offer")).to_have_count(0)

    notebook.panel.locator("[data-command='notebook:restart-kernel']").click()
    expect(workshop.dialog).to_contain_text("yazdıkların ise yerinde kalır")
    expect(workshop.dialog).not_to_contain_text(re.compile("kernel|restart|again", re.I))
    workshop.dialog.locator(".jp-mod-accept").click()
    expect_asleep(notebook)
    workshop.type_into("def make_row", "\n1 / 0")
    workshop.press("wake")
    expect(workshop.notices).to_contain_text(words("wake_stopped"))
    expect(notebook.output("def make_row")).to_contain_text("ZeroDivisionError")
    notebook.run("def make_row", answer(1))
    wake(workshop)

    # Shut down from outside, as another tab may do.
    workshop.lab.api(workshop.page.request, f"sessions/{workshop.sessions()[step_path(1)]['id']}", "DELETE")
    wake(workshop)

    workshop.go_home()
    workshop.open_step(2)
    workshop.wait_for_kernels(2)
    workshop.go_home()
    start = len(notebook.messages)
    workshop.open_step(1)
    expect_asleep(notebook)
    expect(workshop.page.get_by_text("model not found").filter(visible=True)).to_have_count(0)
    ran = [m for m in notebook.messages[start:] if m.kind == "execute_request" and not m.is_the_pages_own]
    assert ran == []
    wake(workshop)

    workshop.type_into("step.check(", "\nimport os; os._exit(1)")
    workshop.page.keyboard.press("Control+Enter")
    expect(workshop.notices).to_contain_text(words("crashed"))
    expect_asleep(notebook)
    expect(workshop.dialog).to_have_count(0)


def test_keys_in_a_widget_edit_no_cell_and_a_deleted_cell_comes_back(workshop):
    notebook, keyboard = workshop.open_step(7), workshop.page.keyboard
    sources = "() => jupyterapp.shell.currentWidget.model.sharedModel.cells.map(c => [c.cell_type, c.source])"
    notebook.run("match3.step(")
    desk = notebook.run(HELP)
    workshop.type_into(workshop.exercise(7), "\n# mine")
    before = workshop.page.evaluate(sources)

    desk.get_by_role("button", name=TEXTS("help.hint_button")).click()
    keyboard.type("xddmab")
    keyboard.press("Enter")
    expect(desk.locator(".match3-card")).to_have_count(2)
    keyboard.press("Tab")
    keyboard.press("Space")
    expect(desk.locator(".m3-puzzle li").first).to_be_visible()
    desk.locator(".match3-card").first.click()
    keyboard.type("xddmab")
    assert workshop.page.evaluate(sources) == before

    for which, key in ((workshop.exercise(7), "x"), ("match3.step(", "m"), ("step.check(", "x")):
        press_on_cell(workshop, which, key)
    for key in ("missing_setup", "missing_check"):
        expect(workshop.notices).to_contain_text(words(key))
    workshop.press("bring_back")
    expect(workshop.notices).to_be_empty()
    assert workshop.page.evaluate(sources) == before


def test_an_old_edition_without_its_exercise_is_mended_then_renewed_then_reset(workshop):
    path = workshop.folder / step_path(1)
    old = json.loads(path.read_bytes())
    old["metadata"]["match3"]["fingerprint"] = "older"
    old["cells"] = [cell for cell in old["cells"] if "starter" not in cell["metadata"].get("tags", [])]
    old["cells"][0]["source"] = "# An older title"
    path.write_text(json.dumps(old), encoding="utf-8")

    notebook = workshop.open_step(1)
    expect(workshop.notices).to_contain_text(words("missing_starter", name="make_row"))
    workshop.press("bring_back")
    workshop.type_into("def make_row", "\n# mine")
    workshop.press("renew")
    expect(workshop.notices).to_contain_text(TEXTS("handin.fresh"))
    expect(workshop.notices).not_to_contain_text(words("outdated"))
    expect(notebook.panel).not_to_contain_text("An older title")
    expect(notebook.cell("def make_row")).to_contain_text("# mine")

    workshop.type_into("def make_row", " and unsaved")
    workshop.press("reset")
    workshop.press("cancel", workshop.dialog)
    expect(notebook.cell("def make_row")).to_contain_text("# mine and unsaved")
    workshop.press("reset")
    workshop.press("reset_yes", workshop.dialog)
    expect(workshop.notices).to_contain_text(".2.ipynb")
    expect(notebook.cell("def make_row")).not_to_contain_text("# mine")
    assert "# mine and unsaved" in workshop.on_disk(path.with_suffix(".2.ipynb"))
    notebook.run("def make_row", "# after the reset")
    notebook.wait_until(lambda: "# after the reset" in workshop.on_disk(path), "the save")
    expect(workshop.dialog).to_have_count(0)


def test_a_reload_keeps_the_step_its_live_board_and_what_was_typed_even_if_the_save_is_cut_short(workshop):
    page, notebook = workshop.page, workshop.open_step(1)
    for cell in ("match3.step(", "def make_row", BOARD):
        notebook.run(cell)
    workshop.type_into("def make_row", "\nimport time; match3.lift_limits(); time.sleep(3600)")
    for key in ("Control+Enter", "Control+s", "Control+s"):
        page.keyboard.press(key)
    notebook.wait_until(lambda: "sleep(3600)" in workshop.on_disk(step_path(1)), "the save")
    expect(workshop.dialog).to_have_count(0)

    page.route("**/api/contents/**", lambda route: route.request.method == "PUT" or route.fallback())
    workshop.type_into("step.check(", "  # just typed")
    page.keyboard.press("Control+Enter")
    page.once("dialog", lambda leave: leave.accept())
    page.reload(wait_until="commit")
    assert "# just typed" not in workshop.on_disk(step_path(1))
    page.unroute("**/api/contents/**")
    expect(notebook.cell("step.check(")).to_contain_text("# just typed")
    expect(notebook.output(BOARD)).to_contain_text(words("unsure"))
    notebook.panel.get_by_text(words("stop"), exact=True).click()
    notebook.board(BOARD).click((0, 0))
    expect(page.locator(".m3w-offer")).to_have_count(0)
    assert set(workshop.sessions()) == {step_path(1), OWN_SESSION}


def test_other_tabs_keep_their_kernels_and_catch_up_with_the_first(workshop):
    lab, notebook = workshop.lab, workshop.open_step(1)
    with lab.window() as page:
        second = Workshop(lab, page)
        second.arrive(1, lambda: page.goto(lab.address(f"doc/tree/{step_path(1)}")))
        notebook.run("def make_row", "# from the first tab")
        notebook.wait_until(lambda: "# from the first" in workshop.on_disk(step_path(1)), "the save")
        page.keyboard.press("Control+s")
        page.evaluate("dispatchEvent(new Event('focus'))")
        expect(second.notebook.panel).to_contain_text("# from the first tab")
        expect(second.dialog).to_have_count(0)

        second.type_into("# from the first tab", ", and the second")
        notebook.run("# from the first tab", "# again")
        notebook.wait_until(lambda: "# again" in workshop.on_disk(step_path(1)), "the save")
        page.keyboard.press("Control+s")
        expect(second.dialog).to_contain_text("Hangi hâli kalsın?")
        second.dialog.get_by_role("button", name=LAB_WORDS["Reload from Disk"]).click()
        expect(second.notebook.panel).to_contain_text("# again")

        starting = {"path": step_path(5), "name": step_path(5)[3:], "type": "notebook", "kernel": {}}
        lab.api(page.request, "sessions", "POST", starting)  # as a third tab has it, before it can connect
        for number in (2, 3):
            workshop.go_home()
            workshop.open_step(number)
        workshop.wait_for_kernels(1, 3, 5)


def test_on_a_phone_running_and_going_on_leaves_the_top_of_a_verdict_or_a_board_in_view(workshop):
    notebook, page = workshop.open_step(1), workshop.page
    notebook.run("match3.step(")
    notebook.run("def make_row", "def make_row(gem, length):\n    return [gem, length]")
    size = page.viewport_size
    page.set_viewport_size({"width": 360, "height": 600})
    try:
        for cell, top in [("step.check(", ".match3-bad > *")] * 2 + [("match3.play(", "[data-stat=score]")]:
            prompt = notebook.cell(cell).locator(".jp-InputPrompt")
            before = prompt.inner_text()
            press_on_cell(workshop, cell, "Shift+Enter")
            expect(prompt).to_have_text(re.compile(rf"^(?!{re.escape(before)})\[\d"))
            expect(notebook.output(cell).locator(top).first).to_be_in_viewport(ratio=0.9)
    finally:
        page.set_viewport_size(size)
