"""The home page and the bar, as one pupil and then a class would use them."""

import io
import json

from playwright.sync_api import expect
from pypdf import PdfReader

from match3.course.loader import COURSE
from match3.text import Texts
from tests.browser.workshop import OWN_SESSION, Workshop, step_path, words
from tests.classroom.pupils import Computer

TEXTS = Texts("tr")
MARKUP = "<img src=x> & <b>Ali"
OPEN_AND_SKIP_THE_WAIT = """async path => {
  const later = window.setTimeout;
  window.setTimeout = (action, wait) => later(action, wait === 20_000 ? 0 : wait);
  await (await jupyterapp.commands.execute("docmanager:open", { path })).revealed;
  window.setTimeout = later;
}"""


def test_from_the_first_screen_through_two_steps_and_back_to_fresh_progress(workshop):
    page, home = workshop.page, workshop.home
    expect(home.get_by_role("img", name=words("picture"))).to_be_visible()
    expect(home.locator(".m3w-go")).to_have_count(1)
    clutter = ".jp-FileBrowser, .jp-SideBar, .jp-Launcher, #jp-main-statusbar, #jp-MainMenu, .lm-TabBar-tab"
    expect(page.locator(clutter).filter(visible=True)).to_have_count(0)

    expect(home.locator(".m3w-go")).to_contain_text("Temeller 1")
    notebook = workshop.arrive(1, workshop.tile(1).dblclick)
    workshop.pass_step(1)
    workshop.type_into("step.check(", "  # not run")
    workshop.arrive(2, notebook.panel.get_by_role("link", name="Sonraki:").click)
    workshop.pass_step(2)
    workshop.wait_for_kernels(2)
    assert "# not run" in workshop.on_disk(step_path(1))

    notebook.panel.get_by_role("link", name=TEXTS("notebook.overview")).click()
    expect(home).to_contain_text(words("progress", passed=2, count=29))
    expect(workshop.tile(3)).to_have_attribute("aria-current", "step")
    expect(home.locator(".m3w-go")).to_contain_text("Adım 3")
    expect(home.get_by_role("textbox")).to_have_count(0)

    workshop.press("hand_in")
    workshop.type_name(" ")
    expect(workshop.prompt).to_contain_text(TEXTS("handin.no_name"))
    name, content = workshop.download(lambda: workshop.type_name("Cagri Isik"))
    assert name.startswith("match3_Cagri_Isik_")
    assert len(json.loads(content)["parts"]) == 2

    workshop.press("fix_name")
    workshop.type_name("Çağrı Işık")
    workshop.expect_greeting("Çağrı Işık")
    expect(home).to_contain_text(words("progress", passed=2, count=29))
    assert not (workshop.folder / "pupils").exists()


def test_two_pupils_at_one_computer_each_keep_their_own_work(workshop):
    page, owner = workshop.page, workshop.bar.locator(".m3w-owner")
    notebook = workshop.arrive(COURSE.basics[0], lambda: workshop.type_name("Ayşe"))
    workshop.go_home()
    workshop.open_step(1)
    workshop.type_into("def make_row", "\n# hers")
    owner.click()
    workshop.type_name("AYŞE")
    expect(workshop.prompt).to_contain_text(TEXTS("handin.tell_apart"))
    workshop.add_pupil(MARKUP)
    assert "# hers" in workshop.on_disk(step_path(1))
    expect(page.locator(".jp-NotebookPanel")).to_have_count(0)

    workshop.open_step(1)
    expect(owner).to_have_text(MARKUP)
    expect(notebook.cell("def make_row")).not_to_contain_text("# hers")
    workshop.pass_step(1)
    workshop.press("files")
    files = page.locator(".jp-DirListing-item")
    expect(files.filter(has_text="my_game")).to_be_visible()
    expect(page.locator(".jp-BreadCrumbs")).to_contain_text("Ali_")

    page.locator(".jp-BreadCrumbs-home").click()
    expect(files.filter(has_text="pupils")).to_be_visible()
    files.get_by_text("tr", exact=True).dblclick()
    files.filter(has_text="01_").dblclick()
    expect(workshop.notices).to_contain_text(words("other_owner", name="Ayşe"))
    expect(owner).to_have_text("Ayşe")
    workshop.press("back_to_mine")
    workshop.expect_greeting(MARKUP)
    his = json.loads(workshop.hand_in())
    assert (his["progress"]["name"], list(his["parts"])) == (MARKUP, ["make_row"])
    expect(workshop.prompt).to_contain_text(MARKUP)
    expect(page.locator("img[src=x]")).to_have_count(0)

    workshop.change_to("Ayşe")
    expect(workshop.home).to_contain_text(words("progress", passed=0, count=29))
    page.reload()
    workshop.expect_greeting("Ayşe")

    workshop.open_step(1)
    with workshop.lab.window(viewport={"width": 360, "height": 640}) as other:
        new_start = Workshop(workshop.lab, other)
        other.goto(workshop.lab.address())
        expect(new_start.home).to_contain_text(words("who"))
        expect(other.locator(".jp-NotebookPanel")).to_have_count(0)
        assert new_start.home.evaluate("home => home.scrollWidth <= home.clientWidth")
        new_start.home.get_by_role("button", name=MARKUP).click()
        new_start.open_step(2)
        for key in ("run", "stop"):
            expect(new_start.notebook.panel.get_by_text(words(key), exact=True)).to_be_in_viewport(ratio=1)
        expect(new_start.bar.locator(".m3w-owner")).to_be_in_viewport(ratio=1)


def test_work_comes_back_to_a_wiped_computer_that_someone_else_has_used_since(workshop):
    Computer(workshop.folder).passes(1)
    workshop.go_home()
    workshop.press("add_name")
    workshop.type_name("Çağrı Işık")
    workshop.expect_greeting("Çağrı Işık")
    earlier = workshop.hand_in()
    notebook = workshop.open_step(2)
    workshop.type_into(workshop.exercise(2), "\n# half done")
    workshop.go_home()
    later = workshop.hand_in()
    assert b"# half done" in later and b"# half done" not in earlier

    workshop.wipe()
    Computer(workshop.folder).passes(3)
    workshop.go_home()
    workshop.restore(b"x" * 12_000_000)  # more than a kernel's connection carries
    expect(workshop.prompt).to_contain_text(TEXTS("handin.not_restored"))
    workshop.restore(later)
    workshop.prompt.get_by_role("button", name=TEXTS("handin.not_mine_button")).click()
    workshop.expect_greeting("Çağrı Işık")
    expect(workshop.tile(1)).to_contain_text(words("state_passed"))
    expect(workshop.tile(3)).not_to_contain_text(words("state_passed"))

    _, pdf = workshop.download(lambda: workshop.press("certificate"))
    assert "Çağrı Işık" in PdfReader(io.BytesIO(pdf)).pages[0].extract_text()
    workshop.open_step(2)
    expect(notebook.cell(workshop.exercise(2))).to_contain_text("# half done")


def test_a_click_on_the_bar_outlasts_a_change_of_the_bar(workshop):
    page = workshop.page
    (workshop.folder / "notes.txt").touch()
    workshop.open_step(1)
    workshop.bar.locator(".m3w-to-home").hover()
    page.mouse.down()
    page.evaluate(
        "async () => void await jupyterapp.commands.execute('docmanager:open', { path: 'notes.txt' })"
    )
    expect(workshop.bar).to_contain_text("notes.txt")
    page.mouse.up()
    workshop.settle()


def test_the_pages_kernel_ends_when_idle_and_if_it_will_not_start_the_page_says_so(workshop):
    page = workshop.page
    (workshop.folder / "notes.txt").touch()
    page.evaluate(OPEN_AND_SKIP_THE_WAIT, "notes.txt")
    workshop.notebook.wait_until(lambda: OWN_SESSION not in workshop.sessions(), "the kernel's end")

    def refuse(route):
        route.fulfill(status=500) if route.request.method == "POST" else route.fallback()

    page.route("**/api/sessions?*", refuse)
    workshop.go_home()
    expect(workshop.prompt).to_contain_text(words("python_failed"))
    page.unroute("**/api/sessions?*")
    Computer(workshop.folder).passes(1)
    workshop.press("try_again")
    expect(workshop.home).to_contain_text(words("progress", passed=1, count=29))
    expect(workshop.prompt).to_have_count(0)
