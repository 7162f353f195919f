"""A recorded run, to step through. It is sent once, and the browser does the rest."""

from dataclasses import asdict

import anywidget
import traitlets

from match3.course.watching import Recording
from match3.draw.gems import GEMS
from match3.gameplay import web_files
from match3.notebook.lifetime import close_all, close_on_rerun
from match3.text import Texts, subject


class Replay(anywidget.AnyWidget):
    _esm = web_files.joined("keys.js", "listing.js", "replay_board.js", "replay.js")
    _css = web_files.joined("listing.css", "replay.css")

    run = traitlets.Dict().tag(sync=True)
    gems = traitlets.List([asdict(gem) for gem in GEMS]).tag(sync=True)
    texts = traitlets.Dict().tag(sync=True)

    def __init__(self, texts: Texts, recording: Recording) -> None:
        self._text = f"{texts('watch.title')}: {recording.call}\n{recording.ending}"
        run = vars(recording) | {"ending": recording.ending._repr_html_()}
        super().__init__(run=run, texts=subject(texts.lang, "watch"))
        close_on_rerun(lambda: close_all(self))

    def __repr__(self) -> str:
        return self._text
