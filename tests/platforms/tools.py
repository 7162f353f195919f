"""The programs that these tests need. `.ci/run` installs Debian's; conda-forge's are fetched on first use."""

import os
import shutil
import socket
import subprocess
from pathlib import Path

import pytest
from filelock import FileLock
from platformdirs import user_cache_path

ROOT = Path(__file__).parents[2]
INSTALL_PATIENCE = 900  # seconds


def lacking(what):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"Needs {what}: see docs/testing.md")


def program(name):
    return shutil.which(name) or lacking(name)


def call(*command, variables=None, cwd=None):
    """The output of a command that must succeed."""
    env = {name: value for name, value in os.environ.items() if name != "MATCH3_HOME"} | (variables or {})
    done = subprocess.run(command, input=b"", capture_output=True, env=env, cwd=cwd, timeout=INSTALL_PATIENCE)
    output = (done.stdout + done.stderr).decode("utf-8", "replace")
    assert done.returncode == 0, output[-8000:]
    return output


def conda_forge(package, platform="linux-64"):
    """The folder of an environment that holds this package."""
    cache = user_cache_path("match3-tests", ensure_exists=True)
    folder = cache / f"{package.replace('=', '-')}-{platform}"
    with FileLock(cache / "lock"):
        if not (folder / "complete").exists():
            shutil.rmtree(folder, ignore_errors=True)
            options = ["--override-channels", "-c", "conda-forge", "--platform", platform]
            call(program("micromamba"), "create", "-qy", "-p", folder, *options, package)
            (folder / "complete").touch()
    return folder


def fresh_copy(folder):
    """What a clone would hold."""
    ignored = [".*", "__pycache__", "workshop", "dist", "node_modules"]
    return Path(shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(*ignored)))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def certificate(stem):
    """Write stem.crt and stem.key for 127.0.0.1. The certificate is its own root."""
    files = stem.with_suffix(".crt"), stem.with_suffix(".key")
    names = ["-subj", "/CN=School", "-addext", "subjectAltName=IP:127.0.0.1"]
    make = [program("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "2"]
    call(*make, *names, "-out", files[0], "-keyout", files[1])
    return files
