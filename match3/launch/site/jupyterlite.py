"""JupyterLite with our extension and settings. Its own pages and its loader are left out: ours take their place."""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

from jupyterlab_server.translation_utils import get_language_pack

from match3.launch import lab
from match3.storage import files
from match3.text import Texts, languages, subject

_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_THEIR_EXTENSIONS = [_KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget"]
_KEPT = ["api", "build", "extensions", "files", "service-worker.js", "lab/favicon.ico"]
_UNUSED = ["opener", "share-file", "logo"]


class JupyterLite:
    def __init__(self, scratch: Path, texts: Texts) -> None:
        """Builds in `scratch`, whose folder `files` holds what every visitor's drive starts with."""
        installed = Path(sys.prefix, "share", "jupyter", "labextensions")
        extensions = [
            *(installed / name for name in _THEIR_EXTENSIONS),
            *sorted(lab.EXTENSIONS.glob("[!.]*")),
        ]
        options = {
            "federated_extensions": list(map(str, extensions)),
            "ignore_sys_prefix": True,
            "apps": ["lab"],
            "no_sourcemaps": True,
            "no_unused_shared_packages": True,
        }
        files.write(scratch / "jupyter_lite_config.json", json.dumps({"LiteBuildConfig": options}))
        command = [sys.executable, "-P", "-m", "jupyterlite_core", "build", "--output-dir", "lite"]
        done = subprocess.run(command, cwd=scratch, capture_output=True, text=True, errors="replace")
        if done.returncode:
            raise ValueError(texts("site.not_built", said=(done.stdout + done.stderr)[-1500:]))
        self._built = scratch / "lite"
        self.kernel_wheels = self._built / "extensions" / _KERNEL / "static" / "pypi"

    def script(self) -> str:
        """The address of the application's code, from the workshop's page."""
        (found,) = re.findall(
            r'"(\.\./build/lab/bundle\.js[^"]*)"', files.read(self._built / "lab/index.html")
        )
        return str(found)

    def config(self, kernel: dict[str, Any]) -> dict[str, Any]:
        """What all languages share."""
        config: dict[str, Any] = {}
        for name in ("jupyter-lite.json", "lab/jupyter-lite.json"):
            config |= json.loads(files.read(self._built / name))["jupyter-config-data"]
        return config | {
            "showLoadingIndicator": False,
            "contentsStorageDrivers": ["asyncStorage"],  # IndexedDB, with no quiet falling back on memory
            "litePluginSettings": {f"{_KERNEL}:kernel": kernel},
        }

    def move_into(self, site: Path) -> None:
        for name in _KEPT:
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            (self._built / name).rename(site / name)
        for lang in languages():
            pack = json.dumps({"data": _language_pack(lang), "message": ""}, ensure_ascii=False)
            files.write(site / "api" / "translations" / f"{_locale(lang)}.json", pack)


def config_in(lang: str) -> dict[str, Any]:
    page: dict[str, Any] = lab.page_config(lang, is_site=True)
    page["disabledExtensions"] += [f"@jupyterlite/application-extension:{name}" for name in _UNUSED]
    locale = {"@jupyterlab/translation-extension:plugin": {"locale": _locale(lang)}}
    return page | {
        "appName": Texts(lang)("page.title"),
        "settingsOverrides": lab.default_settings(lang) | locale,
    }


def _locale(lang: str) -> str:
    return str(subject(lang, "language")["jupyterlab_locale"])


def _language_pack(lang: str) -> dict[str, Any]:
    pack: dict[str, Any] = get_language_pack(_locale(lang))[0] if _locale(lang) != "en" else {}
    if "jupyterlab" in pack:
        pack["jupyterlab"] |= {english: [own] for english, own in subject(lang, "page")["jupyterlab"].items()}
    return pack
