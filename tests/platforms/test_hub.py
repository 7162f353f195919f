"""JupyterHub, set up as the teacher's guide says, with real accounts, passwords and TLS on loopback.

The hub gets a mount namespace with its own copy of /etc and an empty /home, so the accounts exist only there.
"""

import os
import re
import secrets
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Notebook
from tests.browser.learner import STEP_10, pass_step_10
from tests.browser.server import PATIENCE
from tests.platforms.tools import ROOT, call, certificate, free_port, program

GUIDE = (ROOT / "docs/teachers.md").read_text(encoding="utf-8")
CONFIGURATION = (ROOT / "docs/jupyterhub_config.py").read_text(encoding="utf-8")
PASSWORD = secrets.token_hex(12)
ON_LOOPBACK = """
c.JupyterHub.bind_url = "https://127.0.0.1:{}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{}"
"""


class School:
    def __init__(self, folder):
        self.folder = folder
        self.variables = {"PATH": f"{folder / 'venv/bin'}:{os.environ['PATH']}", "LANG": "C.UTF-8"}

    def inside(self, script):
        mounts = f"mount --bind {self.folder}/etc /etc && mount --bind {self.folder}/home /home"
        return [program("unshare"), "--mount", "sh", "-ec", f"{mounts}\n{script}"]

    @contextmanager
    def hub(self, configuration):
        ports = [free_port() for _ in range(3)]
        (self.folder / "config.py").write_text(configuration + ON_LOOPBACK.format(*ports), encoding="utf-8")
        log, command = self.folder / "hub.log", self.inside("exec jupyterhub -f config.py")
        with log.open("wb") as output:
            hub = subprocess.Popen(command, cwd=self.folder, env=self.variables, stdout=output, stderr=output)
        try:
            deadline = time.monotonic() + PATIENCE
            while b"JupyterHub is now running" not in log.read_bytes():
                assert hub.poll() is None and time.monotonic() < deadline
                time.sleep(0.1)
            yield f"https://127.0.0.1:{ports[0]}"
        finally:
            hub.terminate()
            hub.wait(PATIENCE)
            print(log.read_text(encoding="utf-8"))


@pytest.fixture
def school():
    if os.geteuid():
        pytest.skip("Needs root, to make accounts")
    with tempfile.TemporaryDirectory() as temporary:  # pytest's own folders are closed to other accounts
        school = School(folder := Path(temporary))
        folder.chmod(0o755)
        call("/usr/bin/python3", "-m", "venv", folder / "venv")
        for install in re.findall(r"^ *((?:pip|npm) install .*)", GUIDE, re.MULTILINE):
            call(
                "sh",
                "-c",
                install,
                variables=school.variables | {"npm_config_prefix": str(folder / "venv"), "PIP_COMPILE": "0"},
                cwd=ROOT,
            )
        # Compiling every package takes minutes, so only what a pupil's server and kernel import is compiled.
        used = (
            "jupyterhub.singleuser, jupyterlab.labapp, ipykernel.kernelapp, match3.cli, match3.notebook.step"
        )
        call(
            folder / "venv/bin/python",
            "-P",
            "-c",
            f"import {used}",
            variables={"PYTHONDONTWRITEBYTECODE": ""},
        )
        call("cp", "-a", "/etc", folder / "etc")
        (folder / "home").mkdir()
        (folder / "etc/jupyterhub").mkdir(exist_ok=True)
        certificate(folder / "etc/jupyterhub/hub")
        for name in ("pupil01", "pupil02", "visitor"):
            call(
                *school.inside(
                    f"useradd --create-home --no-log-init {name}\necho {name}:{PASSWORD} | chpasswd"
                )
            )
        yield school


@contextmanager
def signing_in(chromium, address, name, password=PASSWORD):
    with chromium.new_context(ignore_https_errors=True, viewport={"width": 1280, "height": 1000}) as context:
        context.set_default_timeout(PATIENCE * 1000)
        page = context.new_page()
        page.goto(address)
        page.locator("[name=username]").fill(name)
        page.locator("[name=password]").fill(password)
        page.locator("[type=submit]").click()
        yield page


def test_listed_pupils_get_a_workshop_of_their_own_and_nobody_else_gets_in(school, chromium):
    def is_refused(*who):
        with signing_in(chromium, address, *who) as page:
            expect(page.locator(".login_error")).to_be_visible()

    with school.hub(CONFIGURATION) as address:
        is_refused("visitor")
        is_refused("pupil01", "a guess")
        with signing_in(chromium, address, "pupil01") as page:
            expect(page.locator(".m3w-go")).to_contain_text("Başla")
            notebook = Notebook(page.context.new_page())
            notebook.page.goto(f"{address}/user/pupil01/lab/workspaces/step/tree/{STEP_10}")
            notebook.wait_for_kernel()
            pass_step_10(notebook)
            page.get_by_role("button", name="Ana sayfa").click()
            expect(page.locator("#m3w-home")).to_contain_text("1 / 29")
            assert page.request.get(f"{address}/hub/api/users/pupil02").status in (403, 404)
        with signing_in(chromium, address, "pupil02") as page:
            expect(page.locator(".m3w-go")).to_contain_text("Başla")
            page.get_by_role("button", name="Çıkış yap").click()
            expect(page.locator("[name=password]")).to_be_visible()
    saved = [path.relative_to(school.folder / "home") for path in school.folder.glob("home/**/my_game/*.py")]
    assert saved == [Path("pupil01/workshop/my_game/find_matches.py")]
    assert (school.folder / "home" / saved[0]).stat().st_uid != 0

    with school.hub(CONFIGURATION.replace('"pupil02", ', "")) as address:
        is_refused("pupil02")
