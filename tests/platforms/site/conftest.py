import sys
from contextlib import ExitStack

import pytest
from filelock import FileLock

from tests.platforms.site.pupil import SUB_PATH, Pupil
from tests.platforms.site.visitor import block_other_hosts, hosted
from tests.platforms.tools import call, program


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """Built once for all workers, by the command."""
    program("npm")
    shared = tmp_path_factory.getbasetemp()
    shared = shared if worker_id == "master" else shared.parent
    folder = shared / "www" / SUB_PATH
    with FileLock(shared / "site.lock"):
        if not folder.exists():
            call(sys.executable, "-m", "match3", "site", "--out", folder)
    return folder


@pytest.fixture(scope="session")
def address(site):
    with hosted(site.parents[1]) as host:
        yield f"{host.address}{SUB_PATH}/"


@pytest.fixture
def visit(chromium, address):
    """Gives a pupil with a new Turkish browser. A request to another host fails the test."""
    strays = []

    def visit(address=address, **options):
        options = {"locale": "tr", "viewport": {"width": 1280, "height": 1000}} | options
        context = stack.enter_context(chromium.new_context(**options))
        block_other_hosts(context, strays)
        return Pupil(context.new_page(), address, strays)

    with ExitStack() as stack:
        yield visit
    assert strays == []
