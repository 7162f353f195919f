"""A class on a real JupyterHub, on Linux: python benchmarks/hub.py [--learners 30] [--venv DIR]

JupyterHub, its proxy and this checkout are installed into a venv of their own. The hub runs from
docs/jupyterhub_config.py, except that, for a throw-away run without system accounts:

- it listens on free ports of 127.0.0.1, without TLS;
- nobody can sign in: the allow list holds the made-up learners, and this script acts with a random API token;
- every server runs under the present account, with a temporary folder as its home.

tests/platforms has PAM, TLS and the change of account. No browser is used here: each learner's home page is asked
for, and step 10 opened, run, played and saved, through the hub's proxy and with the messages that JupyterLab sends.
Memory is the proportional set size (PSS) of a learner's server and both kernels, the home page's and the step's.
"""

import argparse
import json
import os
import secrets
import socket
import subprocess
import sys
import time
from base64 import b64encode
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

import psutil
import websocket

import match3
from match3.course.loader import COURSE
from match3.launch.lab import FIRST_PAGE
from match3.runner.source import model_source

ROOT = Path(__file__).resolve().parents[1]
PATIENCE = 400  # seconds; only a failure waits this long
AT_ONCE = 10
NOTEBOOK = f"tr/{COURSE.lesson(10, 'tr').file_name}"
OVERRIDES = """
load_subconfig({example!r})
c.JupyterHub.bind_url = "http://127.0.0.1:{ports[0]}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
c.JupyterHub.ssl_cert = c.JupyterHub.ssl_key = ""
c.JupyterHub.authenticator_class = "null"
c.Authenticator.allowed_users, c.Authenticator.admin_users = set({names!r}), set()
c.JupyterHub.services = [dict(name="benchmark", api_token={token!r})]
c.JupyterHub.load_roles = [
    dict(name="benchmark", services=["benchmark"], scopes=["admin:users", "servers", "access:servers"])
]
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r} + "/{{username}}"
"""


@dataclass(frozen=True)
class Hub:
    host: str
    token: str
    process: psutil.Process

    def request(self, method: str, path: str, body: object = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        request = Request(f"http://{self.host}{path}", data, {"Authorization": f"token {self.token}"})
        request.method = method
        return build_opener(ProxyHandler({})).open(request, timeout=PATIENCE)

    def ask(self, method: str, path: str, body: object = None) -> Any:
        with self.request(method, path, body) as response:
            return json.loads(response.read() or "null")

    def wait_for(self, condition: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline and self.process.status() != psutil.STATUS_ZOMBIE:
            with suppress(OSError):
                if condition():
                    return
            time.sleep(1)
        raise TimeoutError(f"Gave up waiting for {what}")


def install(venv: Path) -> None:
    if not venv.exists():
        subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    pip = [str(venv / "bin/python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    pins = str(ROOT / "requirements/workshop.txt")
    subprocess.run([*pip, "-r", pins, "jupyterhub", str(ROOT)], check=True)
    subprocess.run(["npm", "install", "--global", "--prefix", venv, "configurable-http-proxy"], check=True)


@contextmanager
def running_hub(venv: Path, scratch: Path, names: list[str]) -> Iterator[Hub]:
    with ExitStack() as stack:
        ports = [
            stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(3)
        ]
    token, example = secrets.token_hex(), str(ROOT / "docs/jupyterhub_config.py")
    config = OVERRIDES.format(example=example, ports=ports, names=names, token=token, homes=str(scratch))
    (scratch / "config.py").write_text(config, encoding="utf-8")
    environment = {
        "PATH": f"{venv / 'bin'}{os.pathsep}{os.environ['PATH']}",
        "HOME": str(scratch),
        "LANG": "C.UTF-8",
    }
    with (scratch / "hub.log").open("wb") as log:
        command = [str(venv / "bin/jupyterhub"), "-f", "config.py"]
        process = psutil.Popen(command, cwd=scratch, env=environment, stdout=log, stderr=log)
    try:
        hub = Hub(f"127.0.0.1:{ports[0]}", token, process)
        hub.wait_for(lambda: hub.ask("GET", "/hub/api/"), "the hub")
        yield hub
    except Exception:
        print((scratch / "hub.log").read_text("utf-8", "replace")[-5000:], file=sys.stderr)
        raise
    finally:
        started = [process, *process.children(recursive=True)]
        process.terminate()
        for left in psutil.wait_procs(started, timeout=30)[1]:
            with suppress(psutil.NoSuchProcess):
                left.kill()


def send(channel: websocket.WebSocket, kind: str, content: dict[str, Any]) -> list[dict[str, Any]]:
    """The contents of what the kernel publishes in answer to one message."""
    header = {
        "msg_id": secrets.token_hex(8),
        "msg_type": kind,
        "session": "",
        "username": "",
        "version": "5.3",
    }
    message = {"header": header, "parent_header": {}, "metadata": {}, "content": content, "channel": "shell"}
    channel.send(json.dumps(message))
    answers: list[dict[str, Any]] = []
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        answer = json.loads(channel.recv())
        if answer["channel"] == "iopub" and answer["parent_header"].get("msg_id") == header["msg_id"]:
            require(answer["msg_type"] != "error", f"a cell failed: {answer['content']}")
            if answer["content"].get("execution_state") == "idle":
                return answers
            answers.append(answer["content"])
    raise TimeoutError(f"No answer to {kind}")


def last_scene(answers: list[dict[str, Any]]) -> tuple[str, dict[str, Any]]:
    states = [(answer.get("comm_id", ""), answer.get("data", {}).get("state", {})) for answer in answers]
    return [(comm, state["scene"]) for comm, state in states if state.get("scene")][-1]


def new_kernel(hub: Hub, name: str, path: str) -> closing[websocket.WebSocket]:
    api = f"/user/{name}/api"
    session = hub.ask("POST", f"{api}/sessions", {"path": path, "type": "notebook", "kernel": {}})
    url = f"ws://{hub.host}{api}/kernels/{session['kernel']['id']}/channels"
    key = [f"Authorization: token {hub.token}"]
    return closing(websocket.create_connection(url, PATIENCE, header=key, http_no_proxy=["*"]))


def open_home_page(hub: Hub, name: str) -> None:
    hub.ask("POST", f"/hub/api/users/{name}/server")
    hub.wait_for(lambda: hub.ask("GET", f"/hub/api/users/{name}")["server"], f"the server of {name}")
    with hub.request("GET", f"/user/{name}/") as landing:
        require(FIRST_PAGE in landing.url, f"{name} lands on {landing.url}")
    locale = hub.ask("GET", f"/user/{name}/lab/api/settings/@jupyterlab/translation-extension:plugin")
    require("tr_TR" in locale["raw"], f"{name} does not get the workshop's settings")
    request = b64encode(json.dumps({"action": "home"}).encode()).decode()
    code = f"from match3.notebook.page import answer; answer({request!r})"
    with new_kernel(hub, name, "match3-page") as channel:
        answers = send(channel, "execute_request", {"code": code, "silent": False})
    require(NOTEBOOK in json.dumps(answers), f"the home page of {name} does not list step 10")


def take_lesson(hub: Hub, name: str) -> None:
    open_home_page(hub, name)
    api = f"/user/{name}/api"
    notebook = hub.ask("GET", f"{api}/contents/{NOTEBOOK}")["content"]
    with new_kernel(hub, name, NOTEBOOK) as channel:
        answers = {}
        for cell in (cell for cell in notebook["cells"] if cell["cell_type"] == "code"):
            tag = "".join(cell["metadata"].get("tags", []))
            if tag == "starter":
                own = model_source(match3.find_matches).text.replace(" matches", f" found_by_{name}")
                cell["source"] = own
            answers[tag] = send(channel, "execute_request", {"code": cell["source"], "silent": False})
        require("match3-good" in json.dumps(answers["check"]), f"{name} did not pass")
        comm, scene = last_scene(answers["play"])
        board = scene["board"]
        a, b = match3.legal_moves(board)[0]
        for row, col in (a, b):
            click = {"kind": "click", "number": row * len(board[0]) + col, "turn": scene["turn"]}
            gesture = {"comm_id": comm, "data": {"method": "custom", "content": click}}
            scene = last_scene(send(channel, "comm_msg", gesture))[1]
        match3.swap(board, a, b)
        lit = {tuple(cell) for cell in scene["lit"]}
        require(scene["board"] == board and lit == match3.find_matches(board), f"the move of {name} failed")
    hub.ask("PUT", f"{api}/contents/{NOTEBOOK}", {"type": "notebook", "content": notebook})


def verify(scratch: Path, names: list[str]) -> None:
    ids = set()
    for name in names:
        folder = scratch / name / "workshop"
        for path in (folder / NOTEBOOK, folder / "my_game/find_matches.py"):
            text = path.read_text(encoding="utf-8")
            require([one for one in names if f"found_by_{one}" in text] == [name], f"{path} is lost or mixed")
        progress = json.loads((folder / "my_game/progress.json").read_text(encoding="utf-8"))
        require(progress["steps"]["10"]["attempts"] == 1, f"the attempts of {name} are lost or mixed")
        ids.add(progress["learner"])
    require(len(ids) == len(names), "two learners share an id")


def require(condition: bool, otherwise: str) -> None:
    if not condition:
        raise RuntimeError(otherwise)


def megabytes(process: psutil.Process) -> float:
    return float(
        sum(one.memory_full_info().pss for one in [process, *process.children(recursive=True)]) / 1e6
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--learners", type=int, default=30, choices=range(1, 100), metavar="1..99")
    parser.add_argument("--venv", type=Path, help="keep the hub's venv here, to use again")
    args = parser.parse_args()
    names = [f"pupil{number:02}" for number in range(1, args.learners + 1)]
    with TemporaryDirectory(prefix="match3-hub-") as temporary:
        scratch = Path(temporary)
        venv = (args.venv or scratch / "venv").absolute()
        install(venv)
        with running_hub(venv, scratch, names) as hub, ThreadPoolExecutor(AT_ONCE) as pool:
            list(pool.map(lambda name: take_lesson(hub, name), names))
            servers = [one for one in hub.process.children() if "jupyterhub.singleuser" in one.cmdline()]
            require(len(servers) == len(names), "a server has stopped")
            each, everything = [megabytes(server) for server in servers], megabytes(hub.process)
            version = hub.ask("GET", "/hub/api/")["version"]
        verify(scratch, names)
    print(
        f"JupyterHub {version}: {len(names)} learners passed step 10 and made a move; no work lost or mixed"
    )
    print(f"Memory a learner: median {median(each):.0f} MB, most {max(each):.0f} MB")
    print(f"Hub and proxy: {everything - sum(each):.0f} MB. Everything: {everything:.0f} MB")


if __name__ == "__main__":
    main()
