"""Starts the workshop as a learner does, and reads its address off the console."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Thread
from urllib.request import ProxyHandler, Request, build_opener

# In seconds. Only a failure waits this long, but on two busy cores the site's Python needs a minute to start.
PATIENCE = 240
ADDRESS = r"http://(127\.0\.0\.1:\d+)/\S*\?token=(\w+)\s"


@dataclass
class Server:
    process: "subprocess.Popen[bytes]"
    host: str = ""
    token: str = ""
    lines: list[bytes] = field(default_factory=list)

    @property
    def console(self) -> str:
        return b"".join(self.lines).decode("utf-8", "replace")

    def wait_for(self, pattern: str, patience: float = PATIENCE) -> re.Match[str]:
        deadline, ended = time.monotonic() + patience, False
        while not (found := re.search(pattern, self.console)):
            if ended or time.monotonic() > deadline:
                raise RuntimeError(f"The console never said {pattern}:\n{self.console}")
            ended = self.process.poll() is not None
            time.sleep(0.5 if ended else 0.05)
        return found

    def request(self, path: str, data: bytes | None = None) -> bytes:
        request = Request(f"http://{self.host}/{path}", data, {"Authorization": f"token {self.token}"})
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
            return bytes(response.read())


def match3_start(folder: Path, *options: str) -> list[str | Path]:
    return [sys.executable, "-m", "match3", "start", folder, "--port", "0", *options]


@contextmanager
def started(
    command: Sequence[str | Path],
    scratch: Path,
    variables: Mapping[str, str] = {},
    patience: float = PATIENCE,
) -> Iterator[Server]:
    """Run a command until it prints Jupyter's address. Jupyter's own folders go under `scratch`."""
    private = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    env = os.environ | {name: str(scratch / name.lower()) for name in private} | {"PYTHONIOENCODING": "utf-8"}
    env.pop("MATCH3_HOME", None)
    pipe = subprocess.PIPE
    process = subprocess.Popen(
        command, env=env | dict(variables), stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT
    )
    server = Server(process)
    Thread(target=server.lines.extend, args=[process.stdout], daemon=True).start()
    try:
        server.host, server.token = server.wait_for(ADDRESS, patience).groups()
        yield server
    finally:
        with suppress(OSError, subprocess.TimeoutExpired):
            if server.host:
                server.request("api/shutdown", b"")
                process.wait(PATIENCE)
        process.terminate()
        process.wait(PATIENCE)
