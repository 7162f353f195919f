"""A network that signs every site with the school's own root certificate, and a pip from before 24.2."""

import os
import ssl
import subprocess
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.installer.toy_project import write_project, write_wheel
from tests.platforms.tools import certificate, conda_forge


def test_the_root_that_the_computer_trusts_is_used_and_an_unknown_one_is_named(tmp_path):
    project = write_project(tmp_path / "project")
    write_wheel(tmp_path / "index/toy", "toy")
    school, other = certificate(tmp_path / "school"), certificate(tmp_path / "other")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(*school)
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path / "index")
    ) as index:
        index.socket = context.wrap_socket(index.socket, server_side=True)
        Thread(target=index.serve_forever, daemon=True).start()

        def start(trusted):
            variables = {
                "PATH": os.defpath,
                "PIP_CONFIG_FILE": os.devnull,
                "PIP_INDEX_URL": f"https://127.0.0.1:{index.server_port}/",
                "SSL_CERT_FILE": str(trusted),
            }
            return subprocess.run(
                [conda_forge("python=3.11") / "bin/python", project / "run.py"],
                env=variables,
                capture_output=True,
                text=True,
            )

        unknown, known = start(other[0]), start(school[0])
        index.shutdown()
    assert "does not trust the security certificate" in unknown.stderr
    assert known.returncode == 0, known.stderr
    assert (project / ".venv/setup/roots.pem").exists()  # pip's own list did not do
