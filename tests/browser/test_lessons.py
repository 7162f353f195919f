"""A learner's path through real JupyterLab."""

import re
import urllib.error
import urllib.request

import pytest
from playwright.sync_api import expect

import match3
from match3.course.loader import COURSE
from match3.runner.source import model_source


def turkish(number):
    return f"tr/{COURSE.lesson(number, 'tr').file_name}"


def test_a_function_that_passes_step_10_runs_the_board_of_step_11(open_notebook):
    right = model_source(match3.find_matches).text
    right = right.replace("    return matches", '    print("benim:", len(matches))\n    return matches')
    with open_notebook(turkish(10)) as notebook:
        expect(notebook.page.locator("#jp-MainMenu")).to_contain_text("Dosya")
        notebook.run("match3.step(10")
        notebook.run("step.parts(")
        notebook.run("def find_matches", COURSE.exercise(10).mistakes["cut_at_three"].text)
        verdict = notebook.run("step.check(")
        expect(verdict).to_contain_text("yalnızca ilk üç hücresi")
        expect(verdict.locator("table.match3-still")).to_have_count(2)
        expect(verdict.locator("td[style*=dashed]")).to_have_count(1)
        notebook.run("def find_matches", right)
        expect(notebook.run("step.check(")).to_contain_text("Geçti: find_matches")

    with open_notebook(turkish(11)) as notebook:
        notebook.run("match3.step(11")
        notebook.run("def try_swap")
        output = notebook.run("step.play(try_swap)")
        board = notebook.board("step.play(try_swap)")
        expect(output.locator(".match3-owners")).to_contain_text("Senin parçaların: find_matches")
        for by in ("click", "keyboard", "drag"):
            before = board.gems()
            legal = match3.legal_moves(before)
            board.swap(next(m for col in range(4) if (m := ((0, col), (1, col))) not in legal), by)
            expect(output).to_contain_text("benim: 0")
            assert board.gems() == before
            board.swap(legal[0], by)
            expect(output).to_contain_text(re.compile("benim: [3-9]"))
            assert board.gems() != before
        output.get_by_text("Parçaları değiştir").click()
        output.get_by_role("checkbox", name="find_matches").uncheck()
        expect(output.locator(".match3-owners")).not_to_contain_text("Senin parçaların")

    with open_notebook(turkish(0)) as notebook:
        tile = notebook.run("match3.overview(").locator(".match3-passed-step")
        expect(tile).to_contain_text("10. Eşleşmeleri bul")
        tile.locator("a").click()
        expect(notebook.page.get_by_role("heading", name="Adım 10: Eşleşmeleri bul")).to_be_visible()


def test_the_server_refuses_a_visitor_without_its_token(lab):
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"http://{lab.host}/api/contents")


def test_d_d_on_a_plain_button_does_not_delete_the_cell(lab, open_notebook):
    with open_notebook(lab.write('import match3\nmatch3.play(grid="buttons")', "1")) as notebook:
        notebook.run(0).locator(".widget-gridbox button").first.click()
        notebook.page.keyboard.type("dd")
        notebook.run("1")
        expect(notebook.cells).to_have_count(2)
