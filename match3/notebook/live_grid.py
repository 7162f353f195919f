"""The live board: one widget that plays the scenes it is sent and reports gestures."""

from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

import anywidget
import traitlets

from match3.draw.gems import GEMS
from match3.game.board import format_board
from match3.gameplay.scene import Gesture, Scene
from match3.text import Texts, subject


def joined_files(*names: str) -> str:
    """Scripts or style sheets, each from the `web` folder of `gameplay` or of this package."""
    paths = (next(Path(__file__).parents[1].glob(f"*/web/{name}")) for name in names)
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


class LiveGrid(anywidget.AnyWidget):
    """An animated board, played by click, drag, touch or keyboard."""

    # A widget is sent as one module, so the scripts are joined: each may use those before it.
    _esm = joined_files(
        "keys.js", "live_art.js", "live_board.js", "live_motion.js", "live_input.js", "live.js"
    )
    _css = joined_files("live.css")

    scene = traitlets.Dict().tag(sync=True)
    gems = traitlets.List([asdict(gem) for gem in GEMS]).tag(sync=True)
    texts = traitlets.Dict().tag(sync=True)

    def __init__(self, texts: Texts, on_gesture: Callable[[Gesture], None]) -> None:
        super().__init__(texts=subject(texts.lang, "gems") | subject(texts.lang, "grid"))
        self.layout.max_width = "100%"
        self.on_msg(lambda _widget, gesture, _buffers: on_gesture(gesture))

    def __repr__(self) -> str:
        return format_board(self.scene["board"]) if self.scene else ""

    def show(self, scene: Scene) -> None:
        """Send a whole scene, frames and all, in one message."""
        self.scene = dict(scene)

    def close(self) -> None:
        self.layout.close()
        super().close()
