"""The live board: one widget that plays the scenes it is sent and reports gestures."""

from collections.abc import Callable

import anywidget
import traitlets

from match3.game.board import format_board
from match3.gameplay import web_files
from match3.gameplay.design import Design
from match3.gameplay.scene import Gesture, Scene
from match3.text import Texts


class LiveGrid(anywidget.AnyWidget):
    """An animated board, played by click, drag, touch or keyboard."""

    _esm = web_files.joined(*web_files.LIVE_BOARD, "live_widget.js")
    _css = web_files.joined("live.css")

    scene = traitlets.Dict().tag(sync=True)
    design = traitlets.Dict().tag(sync=True)
    texts = traitlets.Dict().tag(sync=True)

    def __init__(
        self, texts: Texts, on_gesture: Callable[[Gesture], None], design: Design | None = None
    ) -> None:
        super().__init__(texts=web_files.texts(texts.lang), design=(design or Design()).for_board(texts))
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
