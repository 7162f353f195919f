"""Runs the stages of an install into a log, and names the cause when one fails."""

import contextlib
import errno
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from installer.computer import this_computer
from installer.messages import Problem

Command = Sequence[str | Path]

# The first of these found in pip's output names the cause.
CAUSES = {
    "No space left": "disk_full",
    "Errno 28": "disk_full",
    "Long Path": "long_path",
    "WinError 206": "long_path",
    "certificate has expired": "clock",
    "certificate is not yet valid": "clock",
    "CERTIFICATE_VERIFY_FAILED": "certificate",
    "ProxyError": "proxy",
    "Retrying": "network",
    "Could not fetch URL": "network",
    "timed out": "network",
    "Connection": "network",
    "ResolutionImpossible": "no_wheel",
    "No matching distribution": "no_wheel",
}


class Commands:
    """`python` is the environment's, and `folder` takes the log."""

    def __init__(self, python: Path, folder: Path, variables: dict[str, str]) -> None:
        self.pip: Command = [python, "-m", "pip"]
        self.folder, self.log = folder, folder / "log.txt"
        self.trust: Command = []  # pip's arguments for certificates, once its own list has failed
        # pip must not take packages found elsewhere as installed.
        self.variables = {name: value for name, value in variables.items() if name != "PYTHONPATH"}
        self.variables |= {"PYTHONUTF8": "1", "PYTHONUNBUFFERED": "1", "PIP_USER": "0"}
        self.variables |= {"PIP_DISABLE_PIP_VERSION_CHECK": "1", "PIP_NO_INPUT": "1"}

    def succeeds(self, command: Command) -> bool:
        return subprocess.run(command, capture_output=True, env=self.variables).returncode == 0

    def run(self, command: Command, label: str, count: Callable[[], int] | None = None) -> None:
        """Run one stage into the log, with a line of progress. A failure is raised as its cause."""
        start = time.monotonic()
        with self.log.open("wb") as log:
            process = subprocess.Popen(command, stdout=log, stderr=log, env=self.variables)
        try:
            while True:
                with contextlib.suppress(subprocess.TimeoutExpired):
                    process.wait(0.5)
                done = f": {count()}" if count else ""
                shown = f"  {label}{done} ({time.monotonic() - start:.0f} s)"
                if process.returncode is not None:
                    break
                if sys.stderr.isatty():
                    print(shown, end="\r", file=sys.stderr, flush=True)
        finally:
            process.kill()
            process.wait()
        print(shown, file=sys.stderr, flush=True)
        if process.returncode:
            output = self.log.read_text(encoding="utf-8", errors="replace")
            problem = self.cause(output)
            problem.output = output
            raise problem

    def fetch(self, arguments: Command, label: str) -> None:
        """Run pip with the network, counting the packages as they come."""
        try:
            self.run(
                [*self.pip, *arguments, "--retries", "2", *self.trust],
                label,
                lambda: sum(map(self.log.read_bytes().count, [b"Collecting ", b"Processing "])),
            )
        except Problem as problem:
            if problem.args[0] != "certificate" or self.trust or not (roots := system_certificates()):
                raise
            # pip before 24.2 knows only its own list, which lacks a root that the school has installed.
            (self.folder / "roots.pem").write_text(roots, encoding="ascii")
            self.trust = ["--cert", self.folder / "roots.pem"]
            self.fetch(arguments, label)

    def cause(self, output: str) -> Problem:
        if "No module named venv" in output:
            return Problem("no_venv")
        if any(f"[Errno {number}]" in output for number in (errno.EACCES, errno.EPERM, errno.EROFS)):
            return Problem("read_only", self.folder.parent)
        for sign, key in CAUSES.items():
            if sign in output:
                return Problem(key, this_computer())
        return Problem("failed", self.log)


def system_certificates() -> str:
    """The root certificates that this computer trusts, as PEM."""
    import ssl  # a Python built without it can still install from a bundle

    roots = ssl.create_default_context().get_ca_certs(binary_form=True)
    return "".join(map(ssl.DER_cert_to_PEM_cert, roots))
