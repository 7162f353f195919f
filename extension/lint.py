"""Type-checks and lints the extension, for `run.py lint`. Installs its tools when the lock file has changed."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
LOCK = HERE / "package-lock.json"
INSTALLED = HERE / "node_modules" / ".installed-lock.json"


def main() -> int:
    npm = shutil.which("npm")
    if npm is None:
        print("The extension was not linted: that needs Node.js and npm.", file=sys.stderr)
        return 1 if os.environ.get("CI") == "true" else 0
    if not INSTALLED.exists() or INSTALLED.read_bytes() != LOCK.read_bytes():
        if status := subprocess.call([npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"], cwd=HERE):
            return status
        shutil.copyfile(LOCK, INSTALLED)
    return subprocess.call([npm, "run", "--silent", "lint"], cwd=HERE)


if __name__ == "__main__":
    sys.exit(main())
