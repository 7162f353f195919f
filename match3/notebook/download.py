"""Hands a file to the browser at the moment that it is made, so no link is left to go stale."""

import anywidget

from match3.gameplay import web_files


class Download(anywidget.AnyWidget):
    _esm = web_files.joined("download.js")

    def start(self, name: str, content: bytes) -> None:
        self.send({"name": name}, [content])
