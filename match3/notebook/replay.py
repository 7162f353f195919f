"""A recorded run, to step through. It is sent once, and the browser does the rest."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import anywidget
import traitlets

from match3.draw.card import Card
from match3.draw.gems import GEMS
from match3.notebook.lifetime import close_all, close_on_rerun
from match3.notebook.live_grid import joined_files
from match3.text import Texts, subject


class Replay(anywidget.AnyWidget):
    _esm = joined_files("keys.js", "listing.js", "replay_board.js", "replay.js")
    _css = joined_files("listing.css", "replay.css")

    run = traitlets.Dict().tag(sync=True)
    gems = traitlets.List([asdict(gem) for gem in GEMS]).tag(sync=True)
    texts = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        texts: Texts,
        call: str,
        remark: str,
        lines: Sequence[tuple[int, str]],
        frames: Sequence[dict[str, Any]],
        printed: str,
        ending: Card,
    ) -> None:
        self._text = f"{texts('watch.title')}: {call}\n{ending}"
        run = {"call": call, "remark": remark, "lines": lines, "frames": frames, "printed": printed}
        super().__init__(run=run | {"ending": ending._repr_html_()}, texts=subject(texts.lang, "watch"))
        close_on_rerun(lambda: close_all(self))

    def __repr__(self) -> str:
        return self._text
