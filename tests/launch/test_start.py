"""What the console says around a real JupyterLab, and what the browser is sent to."""

import os
import signal
import socket
import subprocess
import sys
import time
from urllib.parse import urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

from match3.launch.lab import LOG
from match3.storage.folder import home
from match3.text import Texts
from tests.browser.server import PATIENCE, match3_start, started

posix_only = pytest.mark.skipif(os.name == "nt", reason="uses signals and a shell")


@posix_only
def test_a_start_greets_opens_an_address_and_stops_on_the_second_ctrl_c(tmp_path):
    opened = tmp_path / "opened"
    variables = {"BROWSER": f"sh -c 'echo $0 > {opened}' %s", "PYTHONIOENCODING": "ascii"}
    # In a process group of its own, as a terminal runs it.
    in_a_group = [sys.executable, "-c", "import os, sys; os.setsid(); os.execv(sys.argv[1], sys.argv[1:])"]
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        command = [*in_a_group, *match3_start(home(), "--lang", "tr", "--port", str(port))]
        with started(command, tmp_path, variables) as server:
            server.wait_for("Calisirken bu pencereyi acik tut")
            assert server.host != f"127.0.0.1:{port}"
            deadline = time.monotonic() + PATIENCE
            while not (opened.exists() and opened.read_bytes()) and time.monotonic() < deadline:
                time.sleep(0.05)
            for address in (opened.read_text(encoding="ascii"), server.wait_for(r"http\S+")[0]):
                assert address.startswith(f"http://{server.host}/")
                browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
                page = browser.open(address.strip())
                assert urlsplit(page.url).path == "/doc"
                assert b"match3Workshop" in page.read()

            os.killpg(server.process.pid, signal.SIGINT)
            server.wait_for("Atolye hala calisiyor")
            assert server.request("api/status")
            os.killpg(server.process.pid, signal.SIGINT)
            server.wait_for("Atolye kapandi")
            assert server.process.wait(PATIENCE) == 0
    assert "ServerApp" not in server.console
    assert b"ServerApp" in (home() / LOG).read_bytes()
    assert (home() / LOG).stat().st_mode & 0o077 == 0


def test_a_server_that_cannot_start_is_not_called_ready_and_its_log_is_named(tmp_path):
    variables = os.environ | {
        "JUPYTER_PORT_RETRIES": "0",
        "JUPYTER_CONFIG_DIR": str(tmp_path),
        "PYTHONIOENCODING": "utf-8",
    }
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = match3_start(home(), "--lang", "en", "--no-browser", "--port", str(taken.getsockname()[1]))
        done = subprocess.run(command, env=variables, capture_output=True, encoding="utf-8", timeout=PATIENCE)
    assert (done.returncode, done.stderr) == (1, "")
    assert done.stdout.splitlines()[1:] == [
        Texts("en")("cli.starting"),
        Texts("en")("cli.failed", log=home() / LOG),
    ]
    assert b"is not available" in (home() / LOG).read_bytes()
