# -*- coding: utf-8 -*-  # noqa: UP009
"""Install the workshop into .venv, once, and start it. Needs the standard library only.

python3 run.py [DIR] [--lang tr|en] [--no-browser] [--port N]    open the workshop
python3 run.py init|reset|hand-in|restore|handouts|report ...   any other match3 command
python3 run.py site --out DIR [--serve]                         the workshop as a web site
python3 run.py bundle DIR --platform windows                    a folder for a lab without internet
python3 run.py test [PYTEST ARGUMENTS]                          run the tests
python3 run.py test-platforms [PYTEST ARGUMENTS]                the slower tests, on other systems
python3 run.py lint                                             check style, types and imports
"""

# Old Pythons must get as far as the version check, so this file keeps to the syntax of 3.6.
# Python 2 stops at the first annotation and shows that line, so the advice stands there too.
import argparse
import os
import platform
import signal
import subprocess
import sys
from pathlib import Path

if tuple(sys.version_info) < (3, 11):
    sys.exit(
        "Bu Python cok eski: 3.11 ya da daha yenisi gerekiyor. https://www.python.org/downloads/\n"
        "This Python is too old: the workshop needs 3.11 or newer. (" + platform.python_version() + ")"
    )
if not Path(__file__).resolve().with_name("installer").is_dir():  # Windows runs a file from inside a ZIP
    sys.exit(
        "run.py tek basina calismaz. Atolyenin tamamini indir; ZIP dosyasiysa once klasore cikar.\n"
        "run.py cannot run alone. Download the whole workshop; if it is a ZIP file, extract it first."
    )

from installer.computer import WINDOWS
from installer.environment import Environment
from installer.messages import explained
from installer.project import ROOT

COMMANDS = (
    "start",
    "init",
    "reset",
    "hand-in",
    "restore",
    "export",
    "handouts",
    "slides",
    "exam",
    "report",
    "site",
    "build",
    "bundle",
    "test",
    "test-platforms",
    "lint",
)
ON_ALL_CORES = ["-n", "auto", "--dist", "loadgroup", "--no-loadscope-reorder"]
ALL_TESTS = [*ON_ALL_CORES, "--nbval", "tests", "notebooks/solved"]
PLATFORM_TESTS = [*ON_ALL_CORES, "tests/platforms"]
LINTERS = [
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    ["mypy"],
    ["lint-imports"],
    ["python", "extension/lint.py"],
]


def with_default_folder(command: str, arguments: list[str]) -> list[str]:  # Python 3.11+ gerekli / needed
    """Name the learner's folder beside this file, unless the arguments or MATCH3_HOME name one."""
    folder = os.environ.get("MATCH3_HOME") or str(ROOT / "workshop")
    if command == "reset":
        return ["--dir", folder, *arguments]  # A later --dir wins.
    if command in ("start", "init", "hand-in", "restore", "export"):
        parser = argparse.ArgumentParser(add_help=False)
        for option in ("--lang", "--port", "--name", "--out"):
            parser.add_argument(option, nargs="?")
        paths = [word for word in parser.parse_known_args(arguments)[1] if not word.startswith("-")]
        if command == "restore" and len(paths) == 1:
            after_file = arguments.index(paths[0]) + 1
            return [*arguments[:after_file], folder, *arguments[after_file:]]
        if command != "restore" and not paths:
            return [folder, *arguments]
    return arguments


def plan(arguments: list[str]) -> tuple[str, list[list[str]]]:
    """Which pins a command line needs, and the programs it runs in .venv."""
    command = "start"
    if arguments and arguments[0] in COMMANDS:
        command, *arguments = arguments
    if command == "lint":
        return "lint", LINTERS
    if command == "test":
        return "test", [["python", "-m", "pytest", *(arguments or ALL_TESTS)]]
    if command == "test-platforms":
        return "platforms", [["python", "-m", "pytest", *(arguments or PLATFORM_TESTS)]]
    if command == "bundle":
        return "workshop", [["python", "-P", "-m", "installer.bundle", *arguments]]
    # -P: a learner's random.py in the working directory must not stand in for Python's own.
    program = ["python", "-P", "-m", "match3", command, *with_default_folder(command, arguments)]
    return "site" if command == "site" else "workshop", [program]


def launch(environment: Environment, programs: list[list[str]]) -> int:
    """Run the programs, which handle Ctrl+C themselves, and give the worst exit status."""
    commands = [[str(environment.scripts / name), *rest] for name, *rest in programs]
    if len(commands) == 1 and not WINDOWS:  # On Windows, exec returns to the prompt at once.
        os.execve(commands[0][0], commands[0], environment.variables())
    signal.signal(signal.SIGINT, lambda *_: None)
    return max(abs(subprocess.call(command, env=environment.variables())) for command in commands)


def main() -> int:
    arguments = sys.argv[1:]
    if arguments in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    group, programs = plan(arguments)
    environment = Environment(ROOT)
    environment.prepare(group)
    if group == "lint" or arguments in (["test"], ["test-platforms"]):
        os.chdir(ROOT)
    return launch(environment, programs)


if __name__ == "__main__":
    sys.exit(explained(main))
