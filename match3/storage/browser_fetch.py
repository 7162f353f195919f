"""Fetches a file from a browser's Python, which cannot await in the middle of an import or a request."""

from contextlib import suppress
from importlib import import_module
from urllib.parse import urljoin


def beside_python(name: str) -> str:
    """The address of a file in the folder that Python itself came from. A whole address stays as it is."""
    return urljoin(str(import_module("pyodide_js")._api.config.indexURL), name)


def fetch(url: str) -> bytes:
    """Nothing, if it fails."""
    request = import_module("js").XMLHttpRequest.new()
    request.open("GET", url, False)
    request.responseType, request.timeout = "arraybuffer", 300_000
    with suppress(import_module("pyodide.ffi").JsException):
        request.send()
        return bytes(request.response.to_bytes())
    return b""
