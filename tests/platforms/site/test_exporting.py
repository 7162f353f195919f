from playwright.sync_api import expect

from tests.own_games import TITLE

OWN_GAME = f"""def seven(count, chain):
    return 7
step.my_game.design(title="{TITLE}")
step.my_game.house_rule(points=seven).keep()"""


def test_the_sites_file_has_python_inside_and_plays_with_the_network_off(visit, chromium, tmp_path):
    pupil = visit()
    pupil.begin().run("match3.step(")
    expect(pupil.run(OWN_GAME)).to_contain_text("Oyununa eklendi")
    pupil.go_home()
    name, content = pupil.download(lambda: pupil.press("export"))
    assert len(content) < 10**7
    (tmp_path / name).write_bytes(content)
    with chromium.new_context(offline=True) as context:
        (page := context.new_page()).goto(f"{(tmp_path / name).as_uri()}#seed=1")
        expect(page.locator(".m3-title")).to_have_text(TITLE)
        for cell in ("1,3", "1,4"):
            page.locator(f"[data-cell='{cell}']").click()
        expect(page.locator("[data-stat=moves] .m3-value")).to_have_text("19")
        assert int(page.locator("[data-stat=score] .m3-value").inner_text()) in (7, 14, 21)
