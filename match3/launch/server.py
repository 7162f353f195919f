"""JupyterLab with a console that speaks the learner's language. `lab.start` runs it, with its log in a file."""

import os
import signal
import sys
from time import monotonic
from typing import Any

from jupyterlab.labapp import LabApp
from tornado.httputil import url_concat
from tornado.ioloop import PeriodicCallback

from match3.text import Texts
from match3.text.console import adapt

_SECOND_PRESS = 5  # seconds


def serve(arguments: list[str], texts: Texts) -> None:
    server = LabApp.initialize_server(arguments)
    address = url_concat(server.connection_url, {"token": server.identity_provider.token})
    # Callbacks run in order, so by now the port is open.
    server.io_loop.add_callback(print, texts("cli.greeting", address=address))
    _stop_on_second_interrupt(server, texts)
    server.start()


def _stop_on_second_interrupt(server: Any, texts: Texts) -> None:
    """One Ctrl+C may be someone copying the address."""
    deadline = 0.0

    def interrupted(*_: object) -> None:
        nonlocal deadline
        if monotonic() < deadline:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            server.stop(from_signal=True)
        else:
            deadline = monotonic() + _SECOND_PRESS
            print(texts("cli.press_again", seconds=_SECOND_PRESS))

    signal.signal(signal.SIGINT, interrupted)
    # On Windows a signal does not wake the loop.
    PeriodicCallback(lambda: None, 200).start()


if __name__ == "__main__":
    adapt(sys.stdout, os.environ.pop("MATCH3_CONSOLE"))
    serve(sys.argv[1:], Texts(os.environ["MATCH3_LANG"]))
