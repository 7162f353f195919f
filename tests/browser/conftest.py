import os
import shutil
from functools import partial

import pytest

from tests.browser.lab import NO_BROWSER, find_browser, launch, serve
from tests.browser.workshop import Workshop


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    """JupyterLab as `match3 start --lang tr` runs it, shared by all the tests of one process."""
    program = find_browser()
    if program is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(NO_BROWSER)
    with launch(program) as browser, serve(browser, tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture(scope="session")
def window(lab):
    """The one window that the tests share."""
    with lab.window() as page:
        page.goto(lab.address())
        page.locator(".m3w-go").wait_for()
        yield page


@pytest.fixture(scope="session")
def open_notebook(lab, window):
    return partial(lab.open_in, window)


@pytest.fixture
def workshop(lab, window):
    """The shared window, on the home page of a workshop that nobody has used."""
    workshop = Workshop(lab, window)
    workshop.wipe()
    yield workshop
    workshop.close_and_empty()
    workshop.notebook.stop_listening()


@pytest.fixture(autouse=True)
def nothing_is_fetched_from_the_network(request):
    strays = request.getfixturevalue("lab").strays if "lab" in request.fixturenames else []
    yield
    asked_for, strays[:] = list(strays), []
    assert asked_for == []


@pytest.fixture(autouse=True)
def each_test_is_a_new_learner(request):
    if "lab" in request.fixturenames:
        for name in ("my_game", "pupils"):
            shutil.rmtree(request.getfixturevalue("lab").folder / name, ignore_errors=True)
