"""Every test and every notebook gets a learner's folder of its own, outside the checkout."""

import os
import shutil
import tempfile

import pytest
from hypothesis import settings
from hypothesis.configuration import set_hypothesis_home_dir

SCRATCH = tempfile.mkdtemp(prefix="match3-tests-")
set_hypothesis_home_dir(SCRATCH)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """nbval starts a notebook's kernel while setting up its first cell, so that is the folder it inherits."""
    os.environ["MATCH3_HOME"] = os.path.join(tempfile.mkdtemp(dir=SCRATCH), "Çağrı Işık", "Atölye 1")  # noqa: PTH118


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """With --dist loadgroup, a file stays on one core, and all browser tests share one server and browser."""
    for item in items:
        group = "browser" if item.path.parent.name == "browser" else item.nodeid.partition("::")[0]
        item.add_marker(pytest.mark.xdist_group(group))
    items.sort(key=lambda item: item.path.name != "test_windows.py")  # the longest must not start last


def pytest_collectstart(collector):
    """Learner notebooks store no outputs to compare: they must only run without an error."""
    if collector.path.suffix == ".ipynb" and "solved" not in collector.path.parts[-3:]:
        collector.compare_outputs = False


def pytest_unconfigure():
    shutil.rmtree(SCRATCH, ignore_errors=True)
