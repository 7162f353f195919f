"""A project with the real installer, whose one dependency is a wheel made on the spot."""

import os
import shutil
import socket
import subprocess
import sys
import zipfile

from installer.project import ROOT

TOY_CLI = (
    "import json, sys, toy\ndef main():\n    print(json.dumps([toy.VERSION, __file__, *sys.argv[1:]]))\n"
)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def write_wheel(folder, name, version="1", requires=(), tag="py3-none-any"):
    folder.mkdir(parents=True, exist_ok=True)
    info = f"{name}-{version}.dist-info"
    headers = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
    with zipfile.ZipFile(folder / f"{name}-{version}-{tag}.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", f"VERSION = {version}\n")
        wheel.writestr(f"{info}/METADATA", "\n".join(headers + [f"Requires-Dist: {r}" for r in requires]))
        wheel.writestr(f"{info}/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n")
        wheel.writestr(f"{info}/RECORD", "")


def write_project(folder):
    files = {
        "requirements/workshop.txt": "# pins\ntoy==1\n",
        "match3/__init__.py": "",
        "match3/__main__.py": "from match3.cli import main\nmain()\n",
        "match3/cli.py": TOY_CLI,
    }
    write(folder, files)
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    shutil.copytree(ROOT / "installer", folder / "installer")
    return folder


def start(project, *arguments, source=None):
    """Run a project's run.py. The package index refuses every connection; `source` stands in for it."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        variables = {
            name: value for name, value in os.environ.items() if not name.startswith(("PIP_", "MATCH3_"))
        }
        variables |= {
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_INDEX_URL": f"http://127.0.0.1:{closed.getsockname()[1]}/",
            "no_proxy": "127.0.0.1",
            "PYTHONIOENCODING": "ascii",
        }
        if source:
            variables |= {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": source.as_uri()}
        command = [sys.executable, project / "run.py", *arguments]
        return subprocess.run(command, env=variables, capture_output=True, encoding="ascii")
