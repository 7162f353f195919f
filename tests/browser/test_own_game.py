"""Making the game one's own in JupyterLab, and taking it home."""

import re

from playwright.sync_api import expect

from match3.course.lesson import OWN_GAME
from match3.text import Texts
from tests.own_games import MARKUP, picture

TEXTS = Texts("tr")


def choose(form, number, name, kind, content):
    file = {"name": name, "mimeType": kind, "buffer": content}
    form.locator("[type=file]").nth(number).set_input_files(file)


def test_a_design_and_a_rule_reach_the_next_board_the_home_page_and_the_file(workshop):
    notebook = workshop.arrive(OWN_GAME, lambda: workshop.press("own_game"))
    notebook.run("match3.my_game(")
    form = notebook.run("mine.design(").locator(".m3-design")
    form.get_by_label(TEXTS("design.title")).fill(MARKUP)
    form.get_by_role("button", name="🍎").click()
    choose(form, 1, "a.svg", "image/svg+xml", b"<svg/>")
    expect(form).to_contain_text(TEXTS("design.not_a_picture", name="a.svg"))
    choose(form, 1, "a.png", "image/png", b"cut short")
    expect(form).to_contain_text(TEXTS("design.picture_damaged", name="a.png"))
    choose(form, 1, "a.png", "image/png", picture() + bytes(10**7))
    expect(form).to_contain_text(TEXTS("design.picture_too_big", name="a.png", most=10))
    choose(form, 1, "a.png", "image/png", picture(1500) + bytes(10**6))
    expect(form).to_contain_text(TEXTS("design.unsaved"))
    emoji, save = (
        form.get_by_placeholder("emoji").nth(2),
        form.get_by_role("button", name=TEXTS("design.save")),
    )
    emoji.fill("🍎")
    save.click()
    expect(form).to_contain_text(TEXTS("input.same_gems", first=0, second=2))
    emoji.fill("")
    emoji.press_sequentially("d")
    save.click()
    expect(form).to_contain_text(TEXTS("own.design_shows"))

    notebook.run("def jackpot")
    trial = notebook.run("mine.house_rule(")
    board = notebook.board("mine.house_rule(")
    expect(board.root.locator(".m3-title")).to_have_text(MARKUP)
    expect(board.root.locator(".m3-sound")).to_have_attribute("aria-pressed", "false")
    expect(board.root.locator("[data-gem='0']").first).to_have_accessible_name(re.compile("🍎"))
    trial.get_by_role("button", name=TEXTS("own.keep_button")).click()
    expect(trial).to_contain_text(TEXTS("own.kept"))

    workshop.go_home()
    expect(workshop.home.locator(".m3w-course")).to_have_text(MARKUP)
    expect(workshop.home.locator(".m3w-picture image").first).to_be_visible()
    name, content = workshop.download(lambda: workshop.press("export"))
    assert name.endswith(".html") and b"def jackpot" in content and b"data:image/png" in content
    assert len(content) < 500_000
