import pytest

from tests.browser.lab import find_browser, launch
from tests.platforms.tools import lacking


@pytest.fixture(scope="session")
def chromium():
    with launch(find_browser() or lacking("Chromium")) as browser:
        yield browser
